//! The player's results against the computer.

use oakboard_protocol::{GameResult, Mark, OpponentId};
use oakboard_text::text;

use super::players::opponent;

pub(crate) fn result(result: GameResult) -> String {
    match result {
        GameResult::Won => text!(result_won),
        GameResult::Drawn => text!(result_drawn),
        GameResult::Lost => text!(result_lost),
    }
}

/// Returns the letter on a result's mark.
pub(crate) fn letter(result: GameResult) -> String {
    match result {
        GameResult::Won => text!(result_won_letter),
        GameResult::Drawn => text!(result_drawn_letter),
        GameResult::Lost => text!(result_lost_letter),
    }
}

pub(crate) fn mark(mark: Mark) -> String {
    let level = opponent(mark.opponent);
    match mark.result {
        GameResult::Won => text!(record_won_against, level),
        GameResult::Drawn => text!(record_drawn_against, level),
        GameResult::Lost => text!(record_lost_against, level),
    }
}

pub(crate) fn suggestion(current: OpponentId, next: OpponentId) -> String {
    if next > current { text!(suggestion_step_up) } else { text!(suggestion_step_down) }
}

#[cfg(test)]
mod tests {
    use oakboard_protocol::{GameResult, Mark, Step};

    use super::{mark, suggestion};

    #[test]
    fn a_mark_names_the_result_and_the_opponent() {
        let results = [GameResult::Won, GameResult::Drawn, GameResult::Lost];
        let said = results.map(|result| mark(Mark { opponent: Step::HARD.into(), result }));
        assert_eq!(said, ["Won against Hard", "Drawn against Hard", "Lost against Hard"]);
    }

    #[test]
    fn a_suggestion_says_which_way_it_goes() {
        assert_eq!(suggestion(Step::EASY.into(), Step::MEDIUM.into()), "Three wins in a row. Ready for a step up?");
        assert_eq!(
            suggestion(Step::EASY.into(), Step::BEGINNER.into()),
            "Three losses in a row. How about a step down?"
        );
    }
}
