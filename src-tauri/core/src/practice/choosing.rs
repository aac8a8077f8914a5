//! What comes next.

use std::{collections::HashMap, sync::LazyLock};

use oakboard_practice::{Drill, Pattern, Puzzle};
use oakboard_protocol::{Course, EntryId, Suggestion};
use rand::{rngs::StdRng, seq::IndexedRandom};

use super::{
    exercise::Exercise,
    history::{DAY, History},
};
use crate::digest::puzzle_key;

/// The next puzzle is any of this many that are nearest to the player's rating.
const NEAREST: usize = 12;
/// After this many in a day, an endgame is suggested for a change.
const PUZZLES_A_DAY: usize = 5;

/// One that has not been tried if there is one, and otherwise one of those that were tried longest ago.
pub(super) fn puzzle(
    history: &History,
    pattern: Option<Pattern>,
    imported: &[Puzzle],
    rng: &mut StdRng,
) -> Option<Exercise> {
    static KEYS: LazyLock<Vec<i64>> = LazyLock::new(|| Puzzle::built_in().iter().map(puzzle_key).collect());
    let last_tried: HashMap<_, _> =
        history.puzzles().map(|(attempt, key, _)| (key, (attempt.at, attempt.number))).collect();
    let built_in = Puzzle::built_in().iter().zip(KEYS.iter()).map(|(puzzle, &key)| (puzzle, key, true));
    let all = built_in.chain(imported.iter().map(|puzzle| (puzzle, puzzle_key(puzzle), false)));
    let mut fitting: Vec<_> = all.filter(|(puzzle, ..)| pattern.is_none_or(|it| puzzle.has(it))).collect();
    if fitting.iter().any(|(_, key, _)| !last_tried.contains_key(key)) {
        fitting.retain(|(_, key, _)| !last_tried.contains_key(key));
    }
    let rating = history.rating();
    fitting.sort_by_cached_key(|(puzzle, key, _)| (last_tried.get(key).copied(), puzzle.rating.abs_diff(rating)));
    fitting.truncate(NEAREST);
    fitting.choose(rng).map(|&(puzzle, _, is_built_in)| Exercise::puzzle(puzzle.clone(), is_built_in))
}

/// `unreviewed` is the last game against the computer, if it is over and has had no review.
pub(super) fn suggestion(history: &History, unreviewed: Option<EntryId>, now: u32) -> Suggestion {
    if !history.due(now).is_empty() {
        return Suggestion::Practise(Course::Mistakes);
    }
    if let Some(game) = unreviewed {
        return Suggestion::Review(game);
    }
    let puzzles_today = history.puzzles().filter(|(attempt, ..)| attempt.at.abs_diff(now) < DAY / 2).count();
    let undone = Drill::ALL.into_iter().find(|&drill| history.drill_record(drill).done == 0);
    Suggestion::Practise(match undone {
        _ if puzzles_today < PUZZLES_A_DAY => Course::Puzzles(history.costs().first().map(|cost| cost.pattern)),
        Some(drill) => Course::Drill(drill),
        None => Course::Puzzles(None),
    })
}
