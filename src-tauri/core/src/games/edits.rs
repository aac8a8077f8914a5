//! Which edits a game's text has had, so that of two versions it is known whether one comes from the other.
//!
//! Times could not tell that: a comment made on one device is not replaced by a later one made on another.

use std::collections::BTreeMap;

use rand::{Rng, SeedableRng, rngs::StdRng};
use serde::{Deserialize, Serialize};

use crate::digest::Digest;

/// A version vector. It counts the edits by where they come from: a run of the app, or a text that was taken in.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Edits(BTreeMap<u64, u32>);

impl Edits {
    /// Returns those of a text whose past is not known, which only that same text shares.
    pub(crate) fn of_text(text: &str) -> Self {
        Self(BTreeMap::from([(Digest::of(text).short(), 1)]))
    }

    /// Returns these, unless they lack an annotated text's edits, which the first release did not count.
    pub(super) fn or_uncounted(self, is_annotated: bool, text: &str) -> Self {
        if self.is_empty() && is_annotated { Self::of_text(text) } else { self }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn includes(&self, other: &Self) -> bool {
        other.0.iter().all(|(source, count)| self.0.get(source) >= Some(count))
    }

    pub(crate) fn and_one_more(mut self, run: u64) -> Self {
        let count = self.0.entry(run).or_default();
        *count = count.saturating_add(1);
        self
    }

    /// Returns these with a mark that no earlier text has, for one that takes the name of another that was removed.
    pub(crate) fn begun_afresh(self) -> Self {
        self.and_one_more(StdRng::from_os_rng().random())
    }

    pub(crate) fn without(&self, run: u64) -> Self {
        let mut others = self.clone();
        others.0.remove(&run);
        others
    }

    pub(crate) fn joined_with(&self, other: &Self) -> Self {
        let mut joined = self.clone();
        for (&source, &theirs) in &other.0 {
            let ours = joined.0.entry(source).or_default();
            *ours = theirs.max(*ours);
        }
        joined
    }
}
