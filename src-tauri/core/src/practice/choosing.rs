//! What comes next.

use std::sync::LazyLock;

use oakboard_practice::{Drill, Pattern, Puzzle};
use oakboard_protocol::{Difficulty, StoredGameId, Suggestion, Topic};
use rand::{
    rngs::StdRng,
    seq::{IndexedRandom, SliceRandom},
};

use super::{
    Card, Journal, Practice,
    deck::Deck,
    totals::{PUZZLES_A_DAY, Totals},
};
use crate::{context::time::DAY, digest::puzzle_key};

/// The next puzzle is any of this many that are nearest to the player's rating.
const NEAREST: usize = 12;
/// How many imported puzzles are read at first, on either side of the rating.
const FIRST_REACH: usize = 20;

/// Easier and harder puzzles are so far from the rating. Of those, about four in five and one in five are solved.
const SHIFT: u16 = 250;

/// Of the built-in puzzles.
static KEYS: LazyLock<Vec<i64>> = LazyLock::new(|| Puzzle::built_in().iter().map(puzzle_key).collect());

pub(super) fn rating_to_ask(rating: u16, difficulty: Difficulty) -> u16 {
    match difficulty {
        Difficulty::Easier => rating.saturating_sub(SHIFT),
        Difficulty::Usual => rating,
        Difficulty::Harder => rating.saturating_add(SHIFT),
    }
}

/// Returns the built-in puzzles whose last try failed, each with its key. The longest ago comes first.
pub(super) fn failed(journal: &Journal) -> Vec<(i64, &'static Puzzle)> {
    let mut tried: Vec<_> =
        journal.last_tried(&KEYS).into_iter().zip(KEYS.iter().copied().zip(Puzzle::built_in())).collect();
    tried.retain(|(last, _)| matches!(last, Some((.., true))));
    tried.sort_by_key(|&(last, _)| last);
    tried.into_iter().map(|(_, puzzle)| puzzle).collect()
}

/// The puzzles to choose from.
#[derive(Clone, Copy)]
pub(super) struct Wanted {
    pub(super) rating: u16,
    pub(super) pattern: Option<Pattern>,
    pub(super) only_imported: bool,
    /// The key of the puzzle that was on the board, which comes again only if there is no other.
    pub(super) last: Option<i64>,
}

/// Returns a puzzle that has not been tried if there is one, and otherwise one of those that were tried longest ago.
/// It also says whether the puzzle is built in.
pub(super) fn puzzle(practice: &Practice, wanted: Wanted, rng: &mut StdRng) -> Option<(Puzzle, bool)> {
    let built_in = if wanted.only_imported { &[] } else { Puzzle::built_in() };
    let built_in = built_in.iter().zip(KEYS.iter()).map(|(puzzle, &key)| (key, (puzzle, true)));
    let imported = imported(practice, wanted, rng);
    let mut all: Vec<_> = built_in.chain(imported.iter().map(|puzzle| (puzzle_key(puzzle), (puzzle, false)))).collect();
    all.retain(|(_, (puzzle, _))| wanted.pattern.is_none_or(|pattern| puzzle.has(pattern)));
    if all.iter().any(|&(key, _)| Some(key) != wanted.last) {
        all.retain(|&(key, _)| Some(key) != wanted.last);
    }
    let (keys, puzzles): (Vec<_>, Vec<_>) = all.into_iter().unzip();

    let mut fitting: Vec<_> = practice.journal.last_tried(&keys).into_iter().zip(puzzles).collect();
    let choices = if fitting.iter().any(|(last_tried, _)| last_tried.is_none()) {
        fitting.retain(|(last_tried, _)| last_tried.is_none());
        NEAREST
    } else {
        // Of a few, the half that was seen last must wait.
        NEAREST.min(fitting.len().div_ceil(2))
    };
    // Many have the same rating, and the built-in ones should not always come first.
    fitting.shuffle(rng);
    fitting.sort_by_key(|&(last_tried, (puzzle, _))| (last_tried, puzzle.rating.abs_diff(wanted.rating)));
    fitting.truncate(choices);
    fitting.choose(rng).map(|&(_, (puzzle, is_built_in))| (puzzle.clone(), is_built_in))
}

/// Returns the imported puzzles near the rating, and looks further out for as long as all of those have been tried.
fn imported(practice: &Practice, wanted: Wanted, rng: &mut StdRng) -> Vec<Puzzle> {
    let mut reach = FIRST_REACH;
    loop {
        // The overview says so if this fails.
        let near = practice.imported().near(wanted.rating, wanted.pattern, reach, rng).unwrap_or_default();
        let keys: Vec<_> = near.iter().map(puzzle_key).filter(|&key| Some(key) != wanted.last).collect();
        if near.len() < reach || practice.journal.last_tried(&keys).contains(&None) {
            return near;
        }
        reach *= 4;
    }
}

/// Returns the first card that is due. One that was skipped, and has the key `last`, gives way to the one after it.
pub(super) fn due_card(deck: &Deck, last: Option<i64>, now: u32) -> Option<&Card> {
    let due = deck.due(now);
    cards_after(&due, last).first().or(due.first()).copied()
}

/// Returns the cards that follow the one with the key `last`, or all of them if it is not among them.
pub(super) fn cards_after<'a, 'b>(cards: &'a [&'b Card], last: Option<i64>) -> &'a [&'b Card] {
    cards.iter().position(|card| Some(card.key) == last).map_or(cards, |index| &cards[index + 1..])
}

/// Returns what to do next. `unreviewed` is the last game against the computer, if it is over and has had no review.
pub(super) fn suggestion(deck: &Deck, totals: &Totals, unreviewed: Option<StoredGameId>, now: u32) -> Suggestion {
    if !deck.due(now).is_empty() {
        return Suggestion::Practise(Topic::Mistakes);
    }
    if let Some(game) = unreviewed {
        return Suggestion::Review(game);
    }
    let puzzles_today = totals.latest_puzzles.iter().filter(|at| at.abs_diff(now) < DAY / 2).count();
    let undone = Drill::ALL.into_iter().find(|&drill| totals.drill_record(drill).done == 0);
    Suggestion::Practise(match undone {
        _ if puzzles_today < PUZZLES_A_DAY => Topic::Puzzles(deck.costs().first().map(|cost| cost.pattern)),
        Some(drill) => Topic::Drill(drill),
        None => Topic::Puzzles(None),
    })
}
