//! Hands each shape that is drawn to the board's owner, or else shows it until the next press.

use leptos::prelude::*;
use oakboard_protocol::DrawnShape;
use oakboard_rules::Square;

use super::{Shape, ShapeHandlers, drawing::Drawing};

#[derive(Clone, Copy)]
pub(super) struct Pen {
    drawing: RwSignal<Drawing>,
    owner: Option<ShapeHandlers>,
}

impl Pen {
    pub(super) fn new(owner: Option<ShapeHandlers>) -> Self {
        Self { drawing: RwSignal::default(), owner }
    }

    /// Returns the owner, while it keeps what is drawn.
    fn keeper(self) -> Option<ShapeHandlers> {
        self.owner.filter(|owner| owner.kept.read().is_some())
    }

    /// Returns the shapes that nobody keeps, with the one that is being drawn if it will be such a one.
    pub(super) fn shapes(self) -> Vec<Shape> {
        let drawing = self.drawing.read();
        let current = drawing.current.filter(|_| self.keeper().is_none());
        drawing.drawn().iter().copied().chain(current.map(|(from, to)| Shape::between(from, to))).collect()
    }

    /// Returns the shapes that the owner keeps, with the one that is being drawn.
    pub(super) fn kept(self) -> Vec<DrawnShape> {
        let Some(keeper) = self.keeper() else { return Vec::new() };
        let current = self.drawing.read().current.map(|(from, to)| DrawnShape { from, to, color: keeper.color.get() });
        keeper.kept.get().into_iter().flatten().chain(current).collect()
    }

    /// Returns whether the owner wants every press to draw.
    pub(super) fn takes_every_press(self) -> bool {
        self.owner.is_some_and(|owner| owner.is_drawing.get())
    }

    /// Returns whether a shape has been begun.
    pub(super) fn has_begun(self) -> bool {
        self.drawing.read_untracked().current.is_some()
    }

    pub(super) fn begin(self, square: Square) {
        self.drawing.write().begin(square);
    }

    pub(super) fn move_to(self, square: Square) {
        self.drawing.maybe_update(|drawing| drawing.move_to(square));
    }

    pub(super) fn finish(self) {
        let Some((from, to)) = self.drawing.write().current.take() else { return };
        match untrack(|| self.keeper()) {
            Some(keeper) => keeper.draw.run(DrawnShape { from, to, color: keeper.color.get_untracked() }),
            None => self.drawing.write().toggle(Shape::between(from, to)),
        }
    }

    pub(super) fn cancel(self) {
        self.drawing.write().current = None;
    }

    /// Rubs out all that nobody keeps.
    pub(super) fn wipe(self) {
        self.drawing.set(Drawing::default());
    }
}
