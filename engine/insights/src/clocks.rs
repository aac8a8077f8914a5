//! How much time a move was made with, where a game has its clocks.

use oakboard_pgn::{
    PgnGame,
    internals::{Place, Remark},
};

/// Returns 0, 1 or 2 for a move that left over a half, a quarter or a tenth of the player's time, and 3 for less.
pub(crate) fn band(pgn: &PgnGame, index: usize) -> Option<usize> {
    // The clock after a side's first move is what it began with, which a tag may not say or may say for the other side.
    let at_first = seconds_left(pgn, index % 2).filter(|&seconds| seconds > 0.0)?;
    let share = seconds_left(pgn, index)? / at_first;
    Some([0.5, 0.25, 0.1].into_iter().filter(|&limit| share <= limit).count())
}

fn seconds_left(pgn: &PgnGame, index: usize) -> Option<f64> {
    let remark = Remark::of(pgn.comments(&Place::on_main_line(index + 1)));
    remark.command("clk")?.split(':').try_fold(0.0, |sum, part| Some(60.0 * sum + part.trim().parse::<f64>().ok()?))
}
