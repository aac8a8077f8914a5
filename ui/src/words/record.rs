//! The player's results against the computer.

use oakboard_protocol::{GameResult, Mark, Step};
use oakboard_text::text;

use super::players::level;

pub(crate) fn result(result: GameResult) -> String {
    match result {
        GameResult::Won => text!(result_won),
        GameResult::Drawn => text!(result_drawn),
        GameResult::Lost => text!(result_lost),
    }
}

pub(crate) fn mark(mark: Mark) -> String {
    let level = level(mark.step);
    match mark.result {
        GameResult::Won => text!(record_won_against, level),
        GameResult::Drawn => text!(record_drawn_against, level),
        GameResult::Lost => text!(record_lost_against, level),
    }
}

pub(crate) fn suggestion(current: Step, next: Step) -> String {
    if next > current { text!(suggestion_step_up) } else { text!(suggestion_step_down) }
}
