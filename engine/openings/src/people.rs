//! What people play in the opening, as counted in their games.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashSet},
    sync::LazyLock,
};

use oakboard_human::{MoveChance, Rating, predict_at_a_glance};
use oakboard_rules::{Game, Move, Position, Variant};
use serde::{Deserialize, Serialize};

use crate::{Band, Tally};

/// A move that a band has played less often is left out, since its score would mean nothing.
const FEWEST_GAMES: u32 = 10;
/// Hardly any longer line is played often enough.
const MOST_HALF_MOVES: usize = 24;

/// Part of a position's key, which is plenty to tell these positions from any other.
type ShortKey = [u8; 6];
type ByBand = [Tally; 3];

/// The moves played in each common position.
#[derive(Default, Serialize, Deserialize)]
pub struct People(BTreeMap<ShortKey, Counts>);

#[derive(Default, Serialize, Deserialize)]
struct Counts {
    /// Of the games that went on from here, by any move.
    all: ByBand,
    /// By the move's bits.
    moves: BTreeMap<u16, ByBand>,
}

/// What has been played in one position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Played {
    /// Of all the games, those with a move that is not listed too.
    pub all: Tally,
    /// The commonest first.
    pub moves: Vec<(Move, Tally)>,
}

fn short_key(position: &Position) -> ShortKey {
    let [key @ .., _, _] = position.key().to_le_bytes();
    key
}

impl People {
    /// Returns the counts that ship. They are unpacked at their first use.
    pub fn built_in() -> &'static Self {
        static PEOPLE: LazyLock<People> =
            LazyLock::new(|| postcard::from_bytes(include_bytes!("../people.bin")).expect("the lab wrote it"));
        &PEOPLE
    }

    /// Counts a game, which has this result.
    pub fn add(&mut self, game: &Game, band: Band, result: Tally) {
        let mut seen = HashSet::new();
        for (position, mv) in game.turns().take(MOST_HALF_MOVES).filter(|(position, _)| seen.insert(position.key())) {
            let counts = self.0.entry(short_key(position)).or_default();
            counts.all[band as usize] += result;
            counts.moves.entry(mv.bits()).or_default()[band as usize] += result;
        }
    }

    /// Returns the file that ships, without what rests on too few games.
    pub fn into_bytes(mut self) -> Vec<u8> {
        self.0.retain(|_, counts| {
            counts.moves.retain(|_, tallies| tallies.iter().copied().sum::<Tally>().games() >= FEWEST_GAMES);
            !counts.moves.is_empty()
        });
        postcard::to_stdvec(&self).expect("maps of numbers can be written")
    }

    /// Returns what a band has played in a position, or with none, what all have.
    pub fn played(&self, position: &Position, band: Option<Band>) -> Played {
        let Some(counts) = self.0.get(&short_key(position)).filter(|_| position.variant() == Variant::Standard) else {
            return Played::default();
        };
        let pick = |tallies: &ByBand| band.map_or_else(|| tallies.iter().copied().sum(), |band| tallies[band as usize]);
        let tallied = |mv: Move| Some((mv, pick(counts.moves.get(&mv.bits())?)));
        let mut moves: Vec<_> = position.legal_moves().into_iter().filter_map(tallied).collect();
        moves.retain(|(_, tally)| tally.games() >= FEWEST_GAMES);
        moves.sort_by_key(|(_, tally)| Reverse(tally.games()));
        if moves.is_empty() { Played::default() } else { Played { all: pick(&counts.all), moves } }
    }

    /// Returns every legal move at the end of a game, with the chance that somebody of this rating plays it.
    ///
    /// The counts decide where there are any, and the model of people's moves shares out the rest.
    pub fn replies(&self, game: &Game, rating: Rating) -> Vec<MoveChance> {
        let Played { all, moves: counted } = self.played(game.position(), Some(Band::of(rating.points())));
        // One game more than was seen leaves every move some chance.
        let games = (all.games() + 1) as f32;
        let mut replies: Vec<_> =
            counted.iter().map(|&(mv, tally)| MoveChance { mv, chance: tally.games() as f32 / games }).collect();
        let rest = 1.0 - replies.iter().map(|reply| reply.chance).sum::<f32>();

        let mut others = predict_at_a_glance(game, rating);
        others.retain(|other| counted.iter().all(|(mv, _)| *mv != other.mv));
        let predicted: f32 = others.iter().map(|other| other.chance).sum();
        replies.extend(others.iter().map(|&other| MoveChance { chance: other.chance / predicted * rest, ..other }));
        replies
    }
}
