//! Move numbers say nothing that the moves don't, unless moves are missing.

use oakboard_rules::{Color, Position};

use crate::{fault::Cause, spelling::Number};

/// Follows the numbers of one line. Whatever is odd about them is a slip if a later number is right, and one that is
/// only too low always is.
#[derive(Clone, Copy)]
pub(super) struct Numbering {
    /// How far the written numbers are ahead of the position's. A game from a set-up position may begin with any.
    offset: Option<i64>,
    /// The first since the last number that was right.
    mismatch: Option<Mismatch>,
    /// The number that has no move yet, and whether it is the one that is due.
    waiting: Option<(Number, bool)>,
    pub(super) has_numbers: bool,
}

#[derive(Clone, Copy)]
enum Mismatch {
    TooHigh {
        written: u32,
        expected: u32,
    },
    /// A bare digit or a sign stands where a move should, and may be what is left of one.
    NoMove(u32),
}

impl Numbering {
    pub(super) fn new(is_set_up: bool) -> Self {
        Self { offset: (!is_set_up).then_some(0), mismatch: None, waiting: None, has_numbers: false }
    }

    /// Returns the numbering of a variation on this line.
    pub(super) fn branch(&self) -> Self {
        Self { offset: if self.mismatch.is_none() { self.offset } else { None }, ..Self::new(true) }
    }

    pub(super) fn number(&mut self, number: Number, position: &Position) {
        let actual = i64::from(position.move_number());
        let expected = actual + *self.offset.get_or_insert(i64::from(number.value) - actual);
        let expected = u32::try_from(expected).unwrap_or(0);
        if number.dots == 0 && (number.value != expected || self.waiting.is_some()) {
            self.mismatch.get_or_insert(Mismatch::NoMove(number.value));
        } else if number.value > expected {
            self.mismatch.get_or_insert(Mismatch::TooHigh { written: number.value, expected });
        } else if number.value == expected {
            self.mismatch = None;
        }
        let fits_the_turn = number.dots > 1 || number.dots == 1 && position.turn() == Color::White;
        self.waiting = Some((number, number.value == expected && fits_the_turn));
        self.has_numbers = true;
    }

    pub(super) fn awaits_a_move(&self) -> bool {
        self.waiting.is_some()
    }

    pub(super) fn sign(&mut self) {
        if let Some((number, _)) = self.waiting {
            self.mismatch.get_or_insert(Mismatch::NoMove(number.value));
        }
    }

    pub(super) fn played(&mut self) {
        self.waiting = None;
    }

    /// Returns what suggests, at the end of the line, that moves are missing. People do write the next number early.
    pub(super) fn doubt(&self) -> Option<Cause> {
        match (self.mismatch, self.waiting) {
            (Some(Mismatch::TooHigh { written, expected }), _) => Some(Cause::SkippedNumber { written, expected }),
            (Some(Mismatch::NoMove(value)), _) | (None, Some((Number { value, .. }, false))) => {
                Some(Cause::LoneNumber(value))
            }
            (None, _) => None,
        }
    }
}
