//! What comes next.

use std::sync::LazyLock;

use oakboard_practice::{Drill, Pattern, Puzzle};
use oakboard_protocol::{StoredGameId, Suggestion, Topic};
use rand::{rngs::StdRng, seq::IndexedRandom};

use super::{
    Journal,
    deck::{DAY, Deck},
    totals::{PUZZLES_A_DAY, Totals},
};
use crate::digest::puzzle_key;

/// The next puzzle is any of this many that are nearest to the player's rating.
const NEAREST: usize = 12;

/// Returns a puzzle that has not been tried if there is one, and otherwise one of those that were tried longest ago.
/// It also says whether the puzzle is built in.
pub(super) fn puzzle(
    journal: &Journal,
    rating: u16,
    pattern: Option<Pattern>,
    imported: &[Puzzle],
    rng: &mut StdRng,
) -> Option<(Puzzle, bool)> {
    static KEYS: LazyLock<Vec<i64>> = LazyLock::new(|| Puzzle::built_in().iter().map(puzzle_key).collect());
    let built_in = Puzzle::built_in().iter().zip(KEYS.iter()).map(|(puzzle, &key)| (key, (puzzle, true)));
    let all = built_in.chain(imported.iter().map(|puzzle| (puzzle_key(puzzle), (puzzle, false))));
    let (keys, puzzles): (Vec<_>, Vec<_>) =
        all.filter(|(_, (puzzle, _))| pattern.is_none_or(|pattern| puzzle.has(pattern))).unzip();

    let mut fitting: Vec<_> = journal.last_tried(&keys).into_iter().zip(puzzles).collect();
    let choices = if fitting.iter().any(|(last_tried, _)| last_tried.is_none()) {
        fitting.retain(|(last_tried, _)| last_tried.is_none());
        NEAREST
    } else {
        // Of a few, the half that was seen last must wait.
        NEAREST.min(fitting.len().div_ceil(2))
    };
    fitting.sort_by_key(|&(last_tried, (puzzle, _))| (last_tried, puzzle.rating.abs_diff(rating)));
    fitting.truncate(choices);
    fitting.choose(rng).map(|&(_, (puzzle, is_built_in))| (puzzle.clone(), is_built_in))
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
