//! `go perft`, which is finished before the next command is obeyed, unless that asks for an end.

use std::time::Instant;

use oakboard_rules::{Position, perft};

use super::{input::Input, say};

/// The input is looked at between subtrees of this depth, which take some milliseconds.
const UNBROKEN_DEPTH: u8 = 4;
/// Not even a script waits for more nodes than this, which take about half a minute.
const MOST_AWAITED: f64 = 1e10;

/// Prints the count after each move, and the total.
pub(super) fn divide(position: &Position, depth: u8, asked: Instant, input: &mut Input) {
    let is_worth_awaiting = estimate(position, depth) <= MOST_AWAITED;
    let mut is_called_off = || input.has_cancellation(asked, is_worth_awaiting);
    let Some(below) = depth.checked_sub(1) else { return say("\nNodes searched: 1") };
    let mut total = 0;
    for mv in position.legal_moves() {
        let Some(nodes) = count(&position.after(mv), below, &mut is_called_off) else {
            return say("info string perft was stopped");
        };
        say(&format!("{}: {nodes}", position.uci(mv)));
        total += nodes;
    }
    say(&format!("\nNodes searched: {total}"));
}

fn count(position: &Position, depth: u8, is_called_off: &mut impl FnMut() -> bool) -> Option<u64> {
    if depth < UNBROKEN_DEPTH {
        return Some(perft(position, depth));
    }
    if is_called_off() {
        return None;
    }
    position.legal_moves().iter().map(|&mv| count(&position.after(mv), depth - 1, is_called_off)).sum()
}

/// Supposes that the tree goes on growing as its first levels do.
fn estimate(position: &Position, depth: u8) -> f64 {
    let sampled = depth.clamp(1, UNBROKEN_DEPTH);
    (perft(position, sampled) as f64).powf(f64::from(depth) / f64::from(sampled))
}
