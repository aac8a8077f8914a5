//! Picking up and putting down, the same for a click, a drag, a tap and a key. It knows only what the scene says.

use oakboard_protocol::{Editing, Scene};
use oakboard_rules::{Piece, Square};

/// A press becomes a drag after this many squares of travel.
const DRAG_THRESHOLD: f64 = 0.12;

pub(super) type Point = (f64, f64);

/// What the board's owner is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gesture {
    /// A piece that cannot be picked up is reported with `from` equal to `to`, so that the owner can say why.
    Move {
        from: Square,
        to: Square,
    },
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Grip {
    pressed_at: Point,
    /// Where the chip is, once it has been dragged.
    carried_to: Option<Point>,
    /// Letting go without dragging puts the chip down again.
    was_selected: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Hand {
    pub(super) selected: Option<Square>,
    grip: Option<Grip>,
}

pub(super) fn piece_at(scene: &Scene, square: Square) -> Option<Piece> {
    scene.chips.iter().find(|chip| chip.square == Some(square)).map(|chip| chip.piece)
}

pub(super) fn can_pick_up(scene: &Scene, square: Square) -> bool {
    piece_at(scene, square)
        .is_some_and(|piece| Some(piece.color) == scene.movable || scene.editing == Some(Editing::Carry))
}

impl Hand {
    pub(super) fn carrying(&self) -> Option<(Square, Point)> {
        self.selected.zip(self.grip?.carried_to)
    }

    pub(super) fn press(&mut self, scene: &Scene, square: Square, point: Point) -> Option<Gesture> {
        let selected = std::mem::take(self).selected;
        let own = can_pick_up(scene, square);
        match selected {
            _ if scene.editing == Some(Editing::Stamp) => Some(Gesture::Move { from: square, to: square }),
            Some(from) if scene.editing.is_some() && from != square => Some(Gesture::Move { from, to: square }),
            Some(from) if !own || scene.targets.contains(&(from, square)) => Some(Gesture::Move { from, to: square }),
            _ if own => {
                let grip = Grip { pressed_at: point, carried_to: None, was_selected: selected == Some(square) };
                *self = Self { selected: Some(square), grip: Some(grip) };
                None
            }
            _ if piece_at(scene, square).is_some() => Some(Gesture::Move { from: square, to: square }),
            _ => Some(Gesture::Cancel),
        }
    }

    /// Returns whether the chip has moved.
    pub(super) fn drag(&mut self, point: Point) -> bool {
        let Some(grip) = &mut self.grip else { return false };
        let travel = (point.0 - grip.pressed_at.0).hypot(point.1 - grip.pressed_at.1);
        grip.carried_to = (grip.carried_to.is_some() || travel > DRAG_THRESHOLD).then_some(point);
        grip.carried_to.is_some()
    }

    /// `square` is nothing off the board.
    pub(super) fn release(&mut self, square: Option<Square>) -> Option<Gesture> {
        let (grip, from) = self.grip.take().zip(self.selected)?;
        let stays_put = grip.carried_to.is_none() || square == Some(from);
        self.selected = Some(from).filter(|_| stays_put && !grip.was_selected);
        square.filter(|_| !stays_put).map(|to| Gesture::Move { from, to })
    }

    pub(super) fn tap(&mut self, scene: &Scene, square: Square) -> Option<Gesture> {
        self.press(scene, square, (0.0, 0.0)).or_else(|| self.release(Some(square)))
    }
}
