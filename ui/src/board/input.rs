//! Turns pointers and keys into gestures.

use std::time::Duration;

use leptos::{
    ev::{KeyboardEvent, PointerEvent, TouchEvent},
    html,
    prelude::*,
};
use oakboard_protocol::{Editing, Scene};
use oakboard_rules::{Attempt, Square};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{
    MoveHandlers,
    drag::{DragState, Gesture, Point, can_pick_up},
    geometry::Geometry,
    pen::Pen,
};
use crate::widgets::focus;

const MAIN_BUTTON: i16 = 0;
const RIGHT_BUTTON: i16 = 2;
const LONG_PRESS: Duration = Duration::from_millis(400);

/// A finger on a square with nothing to pick up. It is a tap if it lifts soon, and begins a shape if it stays.
#[derive(Clone, Copy)]
struct Hold {
    square: Square,
    timer: TimeoutHandle,
}

#[derive(Clone, Copy)]
pub(super) struct Input {
    moves: MoveHandlers,
    scene: Signal<Scene>,
    geometry: Memo<Geometry>,
    surface: NodeRef<html::Div>,
    pub(super) drag: RwSignal<DragState>,
    /// The column and row of the square that Tab lands on.
    pub(super) cursor: RwSignal<(u8, u8)>,
    pen: Pen,
    hold: StoredValue<Option<Hold>>,
    /// The one pointer that the board is following.
    pointer: StoredValue<Option<i32>>,
}

impl Input {
    pub(super) fn new(
        moves: MoveHandlers,
        pen: Pen,
        scene: Signal<Scene>,
        geometry: Memo<Geometry>,
        surface: NodeRef<html::Div>,
    ) -> Self {
        let drag = RwSignal::new(DragState::default());
        // A piece that was picked up while waiting stays selected when the other side moves.
        Effect::watch(
            move || scene.get(),
            move |now, before, _| {
                let changed = before.is_some_and(|before| before.chips != now.chips);
                let was_waiting = before.is_some_and(|before| before.targets.is_empty());
                let still_there = drag.read_untracked().selected.is_none_or(|square| can_pick_up(now, square));
                if changed && !was_waiting || !still_there {
                    drag.set(DragState::default());
                }
                if changed {
                    pen.wipe();
                }
            },
            false,
        );
        Effect::watch(
            move || pen.takes_every_press(),
            move |_, _, _| {
                drag.set(DragState::default());
                pen.cancel();
            },
            false,
        );
        Self {
            moves,
            scene,
            geometry,
            surface,
            drag,
            cursor: RwSignal::new((4, 6)),
            pen,
            hold: StoredValue::new(None),
            pointer: StoredValue::new(None),
        }
    }

    fn act(self, action: impl FnOnce(&mut DragState, &Scene) -> Option<Gesture>) {
        match self.drag.try_update(|drag| action(drag, &self.scene.read_untracked())).flatten() {
            Some(Gesture::Move { from, to }) => self.moves.attempt.run(Attempt { from, to, promotion: None }),
            Some(Gesture::Cancel) => self.moves.cancel.run(()),
            None => {}
        }
    }

    /// Returns the pointer's place in squares, and the square under it.
    fn locate(self, event: &PointerEvent) -> (Point, Option<Square>) {
        let Some(area) = self.surface.get_untracked().map(|surface| surface.get_bounding_client_rect()) else {
            return ((0.0, 0.0), None);
        };
        let size = area.width() / 8.0;
        let point = ((f64::from(event.client_x()) - area.x()) / size, (f64::from(event.client_y()) - area.y()) / size);
        (point, self.geometry.get_untracked().square_at(point))
    }

    fn follows(self, event: &PointerEvent) -> bool {
        self.pointer.get_value() == Some(event.pointer_id())
    }

    /// Begins a press. A second finger is ignored, and a first one always starts afresh, so that a lost release cannot
    /// freeze the board.
    pub(super) fn pointer_down(self, event: &PointerEvent) {
        let (point, Some(square)) = self.locate(event) else { return };
        if !event.is_primary() && self.pointer.get_value().is_some() {
            return;
        }
        self.pointer.set_value(Some(event.pointer_id()));
        if let Some(surface) = self.surface.get_untracked() {
            // Without capture, a drag only ends early when it leaves the board.
            let _ = surface.set_pointer_capture(event.pointer_id());
        }
        if let Some(focused) = document().active_element().and_then(|element| element.dyn_into::<HtmlElement>().ok()) {
            // With no square in focus, the arrow keys step through the game.
            let _ = focused.blur();
        }
        self.end_hold();
        self.pen.cancel();
        match event.button() {
            MAIN_BUTTON if untrack(|| self.pen.takes_every_press()) => self.pen.begin(square),
            MAIN_BUTTON if event.pointer_type() != "mouse" && self.is_idle_at(square) => self.begin_hold(square),
            MAIN_BUTTON => {
                self.pen.wipe();
                self.act(|drag, scene| drag.press(scene, square, point));
            }
            RIGHT_BUTTON => {
                self.drag.set(DragState::default());
                self.pen.begin(square);
            }
            _ => {}
        }
    }

    /// Returns whether a press on the square would neither pick a piece up nor put one down.
    fn is_idle_at(self, square: Square) -> bool {
        let scene = self.scene.read_untracked();
        self.drag.read_untracked().selected.is_none()
            && !can_pick_up(&scene, square)
            && scene.editing != Some(Editing::Place)
    }

    fn begin_hold(self, square: Square) {
        let begin_shape = move || {
            if self.end_hold().is_some() {
                self.pen.begin(square);
            }
        };
        let timer = set_timeout_with_handle(begin_shape, LONG_PRESS).ok();
        self.hold.set_value(timer.map(|timer| Hold { square, timer }));
    }

    /// Returns the square that was held, if one was and the board is still there.
    fn end_hold(self) -> Option<Square> {
        let Hold { square, timer } = self.hold.try_update_value(Option::take)??;
        timer.clear();
        Some(square)
    }

    pub(super) fn pointer_move(self, event: &PointerEvent) {
        if !self.follows(event) {
            return;
        }
        let (point, square) = self.locate(event);
        self.drag.maybe_update(|drag| drag.move_to(point));
        if let Some(square) = square {
            self.pen.move_to(square);
        }
        if let Some(hold) = self.hold.get_value().filter(|hold| Some(hold.square) != square) {
            hold.timer.clear();
        }
    }

    /// Keeps a drag from scrolling. Chromium takes a quick one for a fling, whatever `touch-action` says, and spends
    /// the next tap on stopping it.
    pub(super) fn touch_move(self, event: &TouchEvent) {
        let is_dragging = self.drag.read_untracked().dragged().is_some();
        if is_dragging || self.pen.has_begun() || self.never_scrolls() == Some(true) {
            event.prevent_default();
        }
    }

    fn never_scrolls(self) -> Option<bool> {
        let style = window().get_computed_style(&self.surface.get_untracked()?.into()).ok()??;
        Some(style.get_property_value("touch-action").ok()? == "none")
    }

    pub(super) fn pointer_up(self, event: &PointerEvent) {
        if !self.follows(event) {
            return;
        }
        self.pointer_move(event);
        self.pointer.set_value(None);
        let (_, square) = self.locate(event);
        self.act(|drag, _| drag.release(square));
        self.pen.finish();
        if let Some(square) = self.end_hold() {
            self.pen.wipe();
            // A piece that has just become movable is not picked up by a swipe.
            self.act(|drag, scene| if can_pick_up(scene, square) { None } else { drag.tap(scene, square) });
        }
    }

    pub(super) fn pointer_cancel(self, event: &PointerEvent) {
        if self.follows(event) {
            self.pointer.set_value(None);
            self.drag.set(DragState::default());
            self.end_hold();
            self.pen.cancel();
        }
    }

    /// Takes a key's or a screen reader's press. While drawing, one begins a shape and the next ends it.
    pub(super) fn tap(self, square: Square) {
        if self.pen.has_begun() {
            self.pen.move_to(square);
            self.pen.finish();
        } else if untrack(|| self.pen.takes_every_press()) {
            self.pen.begin(square);
        } else {
            self.act(|drag, scene| drag.tap(scene, square));
        }
    }

    pub(super) fn key_down(self, event: &KeyboardEvent) {
        let (column, row) = self.cursor.get_untracked();
        match event.key().as_str() {
            "ArrowLeft" => self.move_cursor(column.saturating_sub(1), row),
            "ArrowRight" => self.move_cursor(column + 1, row),
            "ArrowUp" => self.move_cursor(column, row.saturating_sub(1)),
            "ArrowDown" => self.move_cursor(column, row + 1),
            "Home" => self.move_cursor(0, row),
            "End" => self.move_cursor(7, row),
            "Enter" | " " if event.repeat() => {}
            "Enter" | " " => self.tap(self.geometry.get_untracked().square(column, row)),
            "Escape" if self.pen.has_begun() => self.pen.cancel(),
            "Escape" => self.act(|drag, _| std::mem::take(drag).selected.is_none().then_some(Gesture::Cancel)),
            _ => return,
        }
        event.prevent_default();
        event.stop_propagation();
    }

    fn move_cursor(self, column: u8, row: u8) {
        let square = self.geometry.get_untracked().square(column.min(7), row.min(7));
        self.pen.move_to(square);
        let selector = format!("[data-square={square}]");
        focus(self.surface.get_untracked().and_then(|surface| surface.query_selector(&selector).ok()?));
    }
}
