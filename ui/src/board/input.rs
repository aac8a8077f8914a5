//! Turns pointers and keys into gestures.

use leptos::{
    ev::{KeyboardEvent, PointerEvent, TouchEvent},
    html,
    prelude::*,
};
use oakboard_protocol::Scene;
use oakboard_rules::{Attempt, Square};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{
    Chalk, MoveHandlers,
    geometry::Geometry,
    hand::{Gesture, Hand, Point, can_pick_up},
};
use crate::widgets::focus;

const MAIN_BUTTON: i16 = 0;
const RIGHT_BUTTON: i16 = 2;

/// The player's own chalk.
#[derive(Default)]
struct Drawing {
    drawn: Vec<Chalk>,
    current: Option<(Square, Square)>,
}

#[derive(Clone, Copy)]
pub(super) struct Input {
    moves: MoveHandlers,
    scene: Signal<Scene>,
    geometry: Memo<Geometry>,
    surface: NodeRef<html::Div>,
    pub(super) hand: RwSignal<Hand>,
    /// The column and row of the square that Tab lands on.
    pub(super) cursor: RwSignal<(u8, u8)>,
    drawing: RwSignal<Drawing>,
    /// The one pointer that the board is following.
    pointer: StoredValue<Option<i32>>,
}

fn shape((from, to): (Square, Square)) -> Chalk {
    if from == to { Chalk::Ring(from) } else { Chalk::Arrow(from, to) }
}

impl Input {
    pub(super) fn new(
        moves: MoveHandlers,
        scene: Signal<Scene>,
        geometry: Memo<Geometry>,
        surface: NodeRef<html::Div>,
    ) -> Self {
        let hand = RwSignal::new(Hand::default());
        let drawing = RwSignal::default();
        // A chip that was picked up while waiting stays in the hand when the other side moves.
        Effect::watch(
            move || scene.get(),
            move |now, before, _| {
                let changed = before.is_some_and(|before| before.chips != now.chips);
                let was_waiting = before.is_some_and(|before| before.targets.is_empty());
                let still_there = hand.read_untracked().selected.is_none_or(|square| can_pick_up(now, square));
                if changed && !was_waiting || !still_there {
                    hand.set(Hand::default());
                }
                if changed {
                    drawing.set(Drawing::default());
                }
            },
            false,
        );
        Self {
            moves,
            scene,
            geometry,
            surface,
            hand,
            cursor: RwSignal::new((4, 6)),
            drawing,
            pointer: StoredValue::new(None),
        }
    }

    pub(super) fn own_chalk(self) -> Vec<Chalk> {
        self.drawing.with(|Drawing { drawn, current }| drawn.iter().copied().chain(current.map(shape)).collect())
    }

    fn act(self, action: impl FnOnce(&mut Hand, &Scene) -> Option<Gesture>) {
        match self.hand.try_update(|hand| action(hand, &self.scene.read_untracked())).flatten() {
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
        match event.button() {
            MAIN_BUTTON => {
                self.drawing.set(Drawing::default());
                self.act(|hand, scene| hand.press(scene, square, point));
            }
            RIGHT_BUTTON => {
                self.hand.set(Hand::default());
                self.drawing.write().current = Some((square, square));
            }
            _ => {}
        }
    }

    pub(super) fn pointer_move(self, event: &PointerEvent) {
        if !self.follows(event) {
            return;
        }
        let (point, square) = self.locate(event);
        self.hand.maybe_update(|hand| hand.drag(point));
        self.drawing.maybe_update(|Drawing { current, .. }| match (current, square) {
            (Some((_, to)), Some(square)) => std::mem::replace(to, square) != square,
            _ => false,
        });
    }

    /// Keeps a drag from scrolling. Chromium takes a quick one for a fling, whatever `touch-action` says, and spends
    /// the next tap on stopping it.
    pub(super) fn touch_move(self, event: &TouchEvent) {
        if self.hand.read_untracked().dragged().is_some() || self.never_scrolls() == Some(true) {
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
        self.act(|hand, _| hand.release(square));
        self.drawing.update(|Drawing { drawn, current }| {
            // Drawing the same mark again rubs it out.
            let Some(mark) = current.take().map(shape) else { return };
            if drawn.contains(&mark) {
                drawn.retain(|&other| other != mark);
            } else {
                drawn.push(mark);
            }
        });
    }

    pub(super) fn pointer_cancel(self, event: &PointerEvent) {
        if self.follows(event) {
            self.pointer.set_value(None);
            self.hand.set(Hand::default());
            self.drawing.write().current = None;
        }
    }

    pub(super) fn tap(self, square: Square) {
        self.act(|hand, scene| hand.tap(scene, square));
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
            "Escape" => self.act(|hand, _| std::mem::take(hand).selected.is_none().then_some(Gesture::Cancel)),
            _ => return,
        }
        event.prevent_default();
        event.stop_propagation();
    }

    fn move_cursor(self, column: u8, row: u8) {
        let square = self.geometry.get_untracked().square(column.min(7), row.min(7));
        let selector = format!("[data-square={square}]");
        focus(self.surface.get_untracked().and_then(|surface| surface.query_selector(&selector).ok()?));
    }
}
