//! What is said and offered under the status.

use oakboard_protocol::{GameView, Note, OpponentId, Status, Step};
use oakboard_text::text;

use crate::{backend::State, words};

/// The one thing to do next, other than to move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Next {
    Nothing,
    Confirm,
    TakeBack,
    ReturnToPresent,
    PlayAgain,
}

pub(super) fn next(game: &GameView) -> Next {
    match game.status {
        _ if game.notes == [Note::LookingBack] => Next::ReturnToPresent,
        Status::Confirming => Next::Confirm,
        Status::Halted => Next::TakeBack,
        Status::Over(_) => Next::PlayAgain,
        _ => Next::Nothing,
    }
}

pub(super) fn note(State { game, settings, .. }: &State) -> String {
    if game.notes.is_empty() && game.settings_wait {
        return text!(note_next_game);
    }
    let names = words::names(settings.theme);
    words::paragraph(game.notes.iter().flat_map(|note| words::game::note(note, game.computer, names)))
}

/// Returns whether the rules are offered to a newcomer.
pub(super) fn welcomes(state: &State) -> bool {
    !state.settings.welcomed && state.record.marks.is_empty() && note(state).is_empty()
}

/// Returns the game's opponent and the step to try instead, between games.
pub(super) fn suggestion(State { game, record, .. }: &State) -> Option<(OpponentId, Step)> {
    if game.in_progress {
        return None;
    }
    let opponent = game.computer?.opponent;
    Some((opponent, record.suggestion(opponent)?))
}

#[cfg(test)]
mod tests {
    use oakboard_protocol::{Computer, Ending, GameResult, Mark};
    use oakboard_rules::Color;

    use super::*;
    use crate::testing::state;

    #[test]
    fn what_comes_next_follows_the_status_unless_the_player_looks_back() {
        for (status, expected) in [
            (Status::ToMove(Color::White), Next::Nothing),
            (Status::Thinking, Next::Nothing),
            (Status::Confirming, Next::Confirm),
            (Status::Halted, Next::TakeBack),
            (Status::Over(Ending::Agreement), Next::PlayAgain),
        ] {
            let game = GameView { status, ..state().game };
            assert_eq!(next(&game), expected);
            assert_eq!(next(&GameView { notes: vec![Note::LookingBack], ..game }), Next::ReturnToPresent);
        }
    }

    #[test]
    fn the_welcome_gives_way_to_a_note_and_is_offered_once() {
        let mut state = state();
        assert!(welcomes(&state));
        state.game.settings_wait = true;
        assert_eq!(note(&state), text!(note_next_game));
        assert!(!welcomes(&state));
        state.game.settings_wait = false;
        state.settings.welcomed = true;
        assert!(!welcomes(&state));
    }

    #[test]
    fn a_step_is_suggested_between_games_by_the_games_own_opponent() {
        let opponent = OpponentId::from(Step::HARD);
        let mut state = state();
        state.record.marks = vec![Mark { opponent, result: GameResult::Won }; 3];
        assert_eq!(suggestion(&state), None);
        state.game.computer = Some(Computer { opponent, color: Color::Black });
        assert_eq!(suggestion(&state), Some((opponent, Step::new(13).unwrap())));
        state.game.in_progress = true;
        assert_eq!(suggestion(&state), None);
    }
}
