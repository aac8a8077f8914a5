//! An arrangement, and those before it.

use std::collections::VecDeque;

use super::Arrangement;

const UNDO_DEPTH: usize = 200;

#[derive(Clone)]
pub(super) struct History {
    now: Arrangement,
    earlier: VecDeque<Arrangement>,
}

impl History {
    pub(super) fn new(now: Arrangement) -> Self {
        Self { now, earlier: VecDeque::new() }
    }

    pub(super) fn now(&self) -> &Arrangement {
        &self.now
    }

    /// Makes a change. One that changes nothing is no step for Undo.
    pub(super) fn change(&mut self, change: impl FnOnce(&mut Arrangement)) {
        let before = self.now.clone();
        change(&mut self.now);
        if self.now != before {
            self.earlier.truncate(UNDO_DEPTH - 1);
            self.earlier.push_front(before);
        }
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(super) fn undo(&mut self) {
        if let Some(before) = self.earlier.pop_front() {
            self.now = before;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::square;

    #[test]
    fn undo_takes_back_each_change_that_was_one() {
        let fen = "4k3/8/8/8/8/8/8/4K2R w K - 3 9";
        let mut history = History::new(Arrangement::of_fen(fen));
        history.change(|now| now.move_piece(square("h1"), square("h5")));
        history.change(|now| now.put(square("a1"), None));
        history.change(|now| *now = Arrangement::empty());
        history.undo();
        assert_eq!(history.now().fen(), "4k3/8/8/7R/8/8/8/4K3 w - - 0 1");
        history.undo();
        assert_eq!((history.now().fen().as_str(), history.can_undo()), (fen, false));
    }
}
