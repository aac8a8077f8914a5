//! The weights, and the text file that holds them.

use std::{
    fmt,
    str::FromStr,
    sync::{Arc, LazyLock},
};

use thiserror::Error;

use super::terms::{self, SLOTS, TERMS};

/// A middlegame and an endgame value in one integer, so that one addition sums both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct PackedScore(pub(super) i32);

impl PackedScore {
    fn new([middle, end]: [i16; 2]) -> Self {
        Self((i32::from(end) << 16).wrapping_add(i32::from(middle)))
    }

    #[inline]
    pub(super) fn split(self) -> [i16; 2] {
        [self.0 as i16, (self.0.wrapping_add(0x8000) >> 16) as i16]
    }
}

/// A middlegame and an endgame weight, in centipawns, for every entry of every term.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights(pub(super) [PackedScore; SLOTS]);

/// The reason why a text is not a file of weights.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum WeightsError {
    /// The term with this name is missing or out of order.
    #[error("the term {0} is missing or out of order")]
    Term(&'static str),
    /// The term with this name has too few weights, or one that cannot be read.
    #[error("the term {0} has too few weights, or one that is not written as middlegame/endgame")]
    Weight(&'static str),
    /// This word follows the last term.
    #[error("{0:?} follows the last term")]
    Surplus(String),
}

impl Weights {
    /// The number of entries in all terms together.
    pub const SLOTS: usize = SLOTS;

    /// Returns the tuned weights that are compiled into the crate.
    pub fn built_in() -> Arc<Self> {
        static BUILT_IN: LazyLock<Arc<Weights>> =
            LazyLock::new(|| Arc::new(include_str!("weights.txt").parse().expect("the built-in weights are valid")));
        Arc::clone(&BUILT_IN)
    }

    /// Returns the built-in weights without the terms that notice attacks, which would show a level what it has missed.
    pub(crate) fn without_threats() -> Arc<Self> {
        static WITHOUT_THREATS: LazyLock<Arc<Weights>> = LazyLock::new(|| {
            let mut weights = Weights::clone(&Weights::built_in());
            for term in [terms::THREAT, terms::PAWN_PUSH_THREAT, terms::CHECKS, terms::PINNED] {
                weights.0[term.slots()].fill(PackedScore::default());
            }
            Arc::new(weights)
        });
        Arc::clone(&WITHOUT_THREATS)
    }

    /// Builds weights from the middlegame and endgame value that `weight` gives for each slot.
    pub fn from_fn(mut weight: impl FnMut(usize) -> [i16; 2]) -> Self {
        Self(std::array::from_fn(|slot| PackedScore::new(weight(slot))))
    }

    /// Returns a slot's middlegame and endgame weight. It panics unless `slot` is below [`SLOTS`](Self::SLOTS).
    pub fn get(&self, slot: usize) -> [i16; 2] {
        self.0[slot].split()
    }
}

impl FromStr for Weights {
    type Err = WeightsError;

    fn from_str(text: &str) -> Result<Self, WeightsError> {
        let mut words = text.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace);
        let mut weights = Self::from_fn(|_| [0, 0]);
        let read_pair = |word: &str| {
            let (middle, end) = word.split_once('/')?;
            Some(PackedScore::new([middle.parse().ok()?, end.parse().ok()?]))
        };
        for term in TERMS {
            if words.next() != Some(term.name) {
                return Err(WeightsError::Term(term.name));
            }
            for slot in term.slots() {
                weights.0[slot] = words.next().and_then(read_pair).ok_or(WeightsError::Weight(term.name))?;
            }
        }
        match words.next() {
            Some(word) => Err(WeightsError::Surplus(word.into())),
            None => Ok(weights),
        }
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "# Written by `oakboard-lab tune`, as middlegame/endgame centipawns. terms.rs explains each table."
        )?;
        for term in TERMS {
            writeln!(f, "\n{}", term.name)?;
            for row in self.0[term.slots()].chunks(term.columns) {
                for [middle, end] in row.iter().map(|pair| pair.split()) {
                    write!(f, " {:>9}", format!("{middle}/{end}"))?;
                }
                writeln!(f)?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weights_survive_their_file_and_a_damaged_one_names_the_term() {
        let weights = Weights::from_fn(|slot| [slot as i16 - 900, 700 - slot as i16]);
        let text = weights.to_string();
        assert_eq!(weights.get(3), [-897, 697]);
        assert!(text.parse() == Ok(weights));
        assert_eq!(text.replace("TEMPO", "TIME").parse::<Weights>(), Err(WeightsError::Term("TEMPO")));
        assert_eq!(text.replace("-895/695", "x").parse::<Weights>(), Err(WeightsError::Weight("TEMPO")));
    }
}
