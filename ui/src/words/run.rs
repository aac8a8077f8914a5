//! What is said during the three-minute run, when there is no time to read much.

use oakboard_protocol::{ExerciseView, Phase, RunInfo};
use oakboard_rules::Names;
use oakboard_text::{Message, message, text};

use super::exercise::goal_of_a_puzzle;

pub(super) fn standing(RunInfo { solved, seconds_left, .. }: RunInfo) -> String {
    text!(run_standing, time = format!("{}:{:02}", seconds_left / 60, seconds_left % 60), count = solved)
}

pub(super) fn note(run: RunInfo, view: &ExerciseView, names: Names) -> Vec<Message> {
    let solved = message!(run_solved, count = run.solved);
    match view.phase {
        _ if run.is_over() && run.solved > run.best => vec![solved, message!(done_personal_best)],
        _ if run.is_over() => vec![solved, message!(run_best, count = run.best)],
        Phase::Wrong(_) => vec![message!(run_penalty)],
        _ => vec![message!(task_side, side = names.side(view.side)), goal_of_a_puzzle(&view.info)],
    }
}
