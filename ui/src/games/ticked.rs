//! The games that are ticked in the list.

use std::collections::BTreeSet;

use oakboard_protocol::{Filter, Selection, StoredGameId};

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum Ticked {
    #[default]
    Nothing,
    These(BTreeSet<StoredGameId>),
    AllMatching,
}

impl Ticked {
    pub(super) fn has(&self, id: StoredGameId) -> bool {
        match self {
            Self::Nothing => false,
            Self::These(ids) => ids.contains(&id),
            Self::AllMatching => true,
        }
    }

    /// Returns how many are ticked, when `matching` games pass the filter.
    pub(super) fn count(&self, matching: usize) -> usize {
        match self {
            Self::Nothing => 0,
            Self::These(ids) => ids.len(),
            Self::AllMatching => matching,
        }
    }

    /// Ticks or unticks a game. Unticking one of all leaves only the rest of its page ticked.
    pub(super) fn toggle(&mut self, id: StoredGameId, page: impl IntoIterator<Item = StoredGameId>) {
        let mut ids = match std::mem::take(self) {
            Self::Nothing => BTreeSet::new(),
            Self::These(ids) => ids,
            Self::AllMatching => page.into_iter().collect(),
        };
        if !ids.remove(&id) {
            ids.insert(id);
        }
        *self = if ids.is_empty() { Self::Nothing } else { Self::These(ids) };
    }

    /// Unticks all, and returns the games that were ticked.
    pub(super) fn take(&mut self, filter: Filter) -> Option<Selection> {
        match std::mem::take(self) {
            Self::Nothing => None,
            Self::These(ids) => Some(Selection::These(ids.into_iter().collect())),
            Self::AllMatching => Some(Selection::Matching(filter)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PAGE: [StoredGameId; 3] = [StoredGameId(1), StoredGameId(2), StoredGameId(3)];

    #[test]
    fn a_second_tick_unticks() {
        let mut ticked = Ticked::Nothing;
        ticked.toggle(PAGE[1], PAGE);
        assert_eq!((PAGE.map(|id| ticked.has(id)), ticked.count(90)), ([false, true, false], 1));
        ticked.toggle(PAGE[1], PAGE);
        assert_eq!(ticked.take(Filter::default()), None);
    }

    #[test]
    fn all_means_every_page_until_one_is_unticked() {
        let filter = Filter { words: "gambit".into(), ..Filter::default() };
        let mut ticked = Ticked::AllMatching;
        assert_eq!(ticked.count(90), 90);
        assert_eq!(ticked.clone().take(filter.clone()), Some(Selection::Matching(filter.clone())));
        ticked.toggle(PAGE[1], PAGE);
        assert_eq!(ticked.take(filter), Some(Selection::These(vec![PAGE[0], PAGE[2]])));
        assert_eq!(ticked, Ticked::Nothing);
    }
}
