//! What is said and offered under the status.

use oakboard_human::Estimate;
use oakboard_protocol::{GameResult, GameView, Mark, Note, Opponent, OpponentId, Status};
use oakboard_rules::Refusal;
use oakboard_text::{Message, message, text};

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

/// Returns whether the game is played blindfold. Its end shows the pieces.
pub(super) fn hides_pieces(game: &GameView) -> bool {
    game.is_blindfold && !matches!(game.status, Status::Over(_))
}

/// Returns the sentence that counts a win which has just entered the record.
pub(super) fn tally_of_wins(State { game, record, .. }: &State) -> Option<Message> {
    let computer = game.computer?;
    let Status::Over(ending) = game.status else { return None };
    let latest = Mark { opponent: computer.opponent, result: game.recorded? };
    let is_won = ending.winner() == Some(!computer.color) && latest.result == GameResult::Won;
    if !is_won || record.marks.last() != Some(&latest) {
        return None;
    }
    let count = record.totals.iter().find(|total| total.opponent == computer.opponent)?.won;
    Some(message!(note_wins, count, level = words::players::opponent(computer.opponent)))
}

pub(super) fn note(state: &State) -> String {
    let State { game, settings, .. } = state;
    let names = words::names(settings.pieces);
    if game.notes.is_empty() && hides_pieces(game) {
        return game.scene.last_move.map(|facts| words::board::announcement(&facts, names)).unwrap_or_default();
    }
    let notes = game.notes.iter().flat_map(|note| words::game::note(note, game.computer, names));
    let tally = if game.notes == [Note::LookingBack] { None } else { tally_of_wins(state) };
    words::paragraph(notes.chain(tally))
}

/// Returns whether the game is rated, while there is nothing else to say.
pub(super) fn stakes(state: &State) -> Option<String> {
    let State { game, settings, .. } = state;
    if !game.counts || !note(state).is_empty() {
        return None;
    }
    Some(match (game.is_rated, settings.stop_after_blunder) {
        (true, true) => text!(rated_game_watched),
        (true, false) => text!(rated_game),
        (false, _) => text!(rated_no_more),
    })
}

pub(super) fn offers_coach_switch(state: &State) -> bool {
    let game = &state.game;
    game.computer.is_some()
        && game.in_progress
        && !game.is_blindfold
        && matches!(game.notes[..], [] | [Note::Coach(..)])
}

/// Returns the rating that the game has just led to.
pub(super) fn new_rating(State { game, record, .. }: &State) -> Option<String> {
    let rating = record.rating?;
    let (rated_game, change) = rating.last_change?;
    let has_just_ended = rated_game == game.id && next(game) == Next::PlayAgain;
    has_just_ended.then(|| words::progress::changed(rating.estimate.rating, change))
}

/// Returns whether Undo and Hint ask first. They do where the player has chosen to play by rating. Against a level, the
/// line under the status says enough, and a learner is not held up.
pub(super) fn asks_before_help(State { game, settings, .. }: &State) -> bool {
    let is_by_rating = |opponent| settings.opponent == Opponent::Matched || !matches!(opponent, OpponentId::Ladder(_));
    words::new_game::is_at_stake(game) && game.computer.is_some_and(|computer| is_by_rating(computer.opponent))
}

/// Returns whether Undo would take back a move that has been made, and not one that waits to be completed.
pub(super) fn undo_takes_back(game: &GameView) -> bool {
    let is_promoting = matches!(game.notes[..], [Note::Refused(Refusal::PromotionMissing { .. })]);
    game.can_undo && game.status != Status::Confirming && !is_promoting
}

/// Returns whether the plan for today is shown, which is between games.
pub(super) fn shows_today(state: &State) -> bool {
    !state.game.in_progress && !welcomes(state)
}

/// Returns whether nothing else is said or offered under the status.
pub(super) fn has_room_for_today(state: &State) -> bool {
    shows_today(state) && note(state).is_empty() && suggestion(state).is_none() && !state.game.offers_to_stop
}

/// Returns whether a newcomer is asked how much they know.
pub(super) fn welcomes(state: &State) -> bool {
    let may_be_new =
        state.record.marks.is_empty() && state.record.rating.is_none_or(|it| it.estimate == Estimate::NEWCOMER);
    !state.settings.welcomed && may_be_new && note(state).is_empty()
}

/// Returns the game's opponent and the one to try instead, between games.
pub(super) fn suggestion(State { game, record, settings, .. }: &State) -> Option<(OpponentId, OpponentId)> {
    if game.in_progress || settings.opponent == Opponent::Matched {
        return None;
    }
    let opponent = game.computer?.opponent;
    Some((opponent, record.suggestion(opponent)?))
}

#[cfg(test)]
mod tests {
    use oakboard_protocol::{Computer, Ending, RatingView, Step, Total};
    use oakboard_rules::Color;

    use super::*;
    use crate::testing::{last_move, state};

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
        state.game.notes = vec![Note::RepeatedOnce];
        assert!(!welcomes(&state));
        state.game.notes.clear();
        state.settings.welcomed = true;
        assert!(!welcomes(&state));
    }

    #[test]
    fn a_blindfold_game_says_the_last_move_and_shows_its_end() {
        let mut state = state();
        state.game.scene.last_move = Some(last_move("Nf3"));
        assert_eq!(note(&state), "");
        state.game.is_blindfold = true;
        assert_eq!(note(&state), "White: knight from g1 to f3.");
        state.game.status = Status::Over(Ending::Agreement);
        assert!(!hides_pieces(&state.game));
    }

    #[test]
    fn a_win_is_counted_only_if_the_record_has_it() {
        let opponent = OpponentId::from(Step::HARD);
        let mut state = state();
        state.game.computer = Some(Computer { opponent, color: Color::Black });
        state.game.status = Status::Over(Ending::Checkmate { loser: Color::Black });
        state.record.marks = vec![Mark { opponent, result: GameResult::Won }];
        for (recorded, won, said) in [
            (Some(GameResult::Won), 1, "Your first win against Hard!"),
            (Some(GameResult::Won), 4, "That makes 4 wins against Hard."),
            (Some(GameResult::Lost), 4, ""),
            (None, 4, ""),
        ] {
            state.game.recorded = recorded;
            state.record.totals = vec![Total { opponent, won, drawn: 0, lost: 0 }];
            assert_eq!(note(&state), said);
        }
    }

    #[test]
    fn a_step_is_suggested_between_games_by_the_games_own_opponent() {
        let opponent = OpponentId::from(Step::HARD);
        let mut state = state();
        state.record.marks = vec![Mark { opponent, result: GameResult::Won }; 3];
        assert_eq!(suggestion(&state), None);
        state.game.computer = Some(Computer { opponent, color: Color::Black });
        assert_eq!(suggestion(&state), Some((opponent, Step::new(13).unwrap().into())));
        state.game.in_progress = true;
        assert_eq!(suggestion(&state), None);
    }

    #[test]
    fn a_rated_game_says_so_and_asks_before_help_unless_it_is_against_a_level() {
        let mut state = state();
        (state.game.counts, state.game.is_rated) = (true, true);
        for (opponent, asks) in [("ladder-4", false), ("character-fox", true), ("rated-900", true)] {
            state.game.computer = Some(Computer { opponent: opponent.parse().unwrap(), color: Color::Black });
            assert_eq!(
                (stakes(&state).unwrap(), asks_before_help(&state)),
                ("Rated, until you use Undo or Hint.".into(), asks)
            );
        }
        state.game.is_rated = false;
        assert_eq!((stakes(&state).unwrap(), asks_before_help(&state)), ("This game is not rated.".into(), false));
    }

    #[test]
    fn only_the_game_that_changed_the_rating_shows_the_change() {
        let mut state = state();
        let estimate = Estimate::NEWCOMER;
        let last_change = Some((state.game.id, 9));
        state.record.rating =
            Some(RatingView { estimate, games: 1, set_aside: 0, is_provisional: true, has_start: true, last_change });
        assert_eq!(new_rating(&state), None);
        state.game.status = Status::Over(Ending::Agreement);
        assert_eq!(new_rating(&state).unwrap(), "Your rating: 400 (+9)");
        state.game.id.0 += 1;
        assert_eq!(new_rating(&state), None);
    }
}
