//! The games that are ticked in the list.

use std::collections::BTreeSet;

use oakboard_protocol::{Filter, Selection, StoredGameId};

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Ticked {
    /// Every game that passes the filter began as ticked, on whichever page it is.
    is_all: bool,
    /// The games that have been ticked since, or unticked.
    toggled: BTreeSet<StoredGameId>,
}

impl Ticked {
    /// Returns all the games that pass the filter, or none.
    pub(super) fn all(is_all: bool) -> Self {
        Self { is_all, toggled: BTreeSet::new() }
    }

    pub(super) fn has(&self, id: StoredGameId) -> bool {
        self.is_all != self.toggled.contains(&id)
    }

    /// Returns how many are ticked, when `matching` games pass the filter.
    pub(super) fn count(&self, matching: usize) -> usize {
        if self.is_all { matching.saturating_sub(self.toggled.len()) } else { self.toggled.len() }
    }

    pub(super) fn toggle(&mut self, id: StoredGameId) {
        if !self.toggled.remove(&id) {
            self.toggled.insert(id);
        }
    }

    /// Unticks all, and returns the games that were ticked.
    pub(super) fn take(&mut self, filter: Filter) -> Option<Selection> {
        let Self { is_all, toggled } = std::mem::take(self);
        let toggled: Vec<_> = toggled.into_iter().collect();
        match is_all {
            true => Some(Selection::MatchingExcept(filter, toggled)),
            false if toggled.is_empty() => None,
            false => Some(Selection::These(toggled)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PAGE: [StoredGameId; 3] = [StoredGameId(1), StoredGameId(2), StoredGameId(3)];

    #[test]
    fn a_second_tick_unticks() {
        let mut ticked = Ticked::default();
        ticked.toggle(PAGE[1]);
        assert_eq!((PAGE.map(|id| ticked.has(id)), ticked.count(90)), ([false, true, false], 1));
        ticked.toggle(PAGE[1]);
        assert_eq!(ticked.take(Filter::default()), None);
    }

    #[test]
    fn unticking_one_of_all_leaves_the_rest_on_every_page() {
        let filter = Filter { words: "gambit".into(), ..Filter::default() };
        let mut ticked = Ticked::all(true);
        ticked.toggle(PAGE[1]);
        assert_eq!((PAGE.map(|id| ticked.has(id)), ticked.count(118)), ([true, false, true], 117));
        assert_eq!(ticked.take(filter.clone()), Some(Selection::MatchingExcept(filter, vec![PAGE[1]])));
        assert_eq!(ticked, Ticked::default());
    }
}
