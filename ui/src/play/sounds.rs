//! What is heard when the game moves on.

use leptos::prelude::*;
use oakboard_protocol::{Ending, GameId, GameView, Status};
use oakboard_rules::MoveFacts;

use crate::{backend::Backend, sound::Sound};

/// How far a game has come.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Stage {
    game: GameId,
    plies: usize,
    is_over: bool,
    /// It has a winner who is not the computer.
    is_won: bool,
}

impl Stage {
    pub(super) fn of(game: &GameView) -> Self {
        let ending = if let Status::Over(ending) = game.status { Some(ending) } else { None };
        let winner = ending.and_then(Ending::winner);
        let is_won = winner.is_some() && winner != game.computer.map(|computer| computer.color);
        Self { game: game.id, plies: game.moves.len(), is_over: ending.is_some(), is_won }
    }

    /// Returns whether a person has just won the game that was under way.
    pub(super) fn is_won_since(self, before: Self) -> bool {
        self.game == before.game && self.is_won && !before.is_over
    }
}

fn sound(before: Stage, now: Stage, last_move: Option<MoveFacts>) -> Option<Sound> {
    if now.game != before.game {
        None
    } else if now.is_won_since(before) {
        Some(Sound::Win)
    } else if now.is_over && !before.is_over {
        Some(Sound::End)
    } else if now.plies > before.plies {
        last_move.as_ref().map(Sound::of)
    } else {
        None
    }
}

pub(super) fn play_sounds(backend: Backend) {
    let stage = backend.select(|state| Stage::of(&state.game));
    let react = move |&now: &Stage, before: Option<&Stage>, _| {
        let last_move = backend.peek(|state| state.game.scene.last_move);
        if backend.peek(|state| state.settings.sound)
            && let Some(&before) = before
            && let Some(sound) = sound(before, now, last_move)
        {
            sound.play_on_landing();
        }
    };
    Effect::watch(move || stage.get(), react, false);
}

#[cfg(test)]
mod tests {
    use oakboard_protocol::{Computer, Step};
    use oakboard_rules::Color;

    use super::*;
    use crate::testing::{last_move, state};

    const BEFORE: Stage = Stage { game: GameId(1), plies: 4, is_over: false, is_won: false };
    const NEXT: Stage = Stage { plies: 5, ..BEFORE };

    #[test]
    fn a_move_sounds_as_what_it_does() {
        for (moves, expected) in
            [("e4", Sound::Move), ("e4 d5 exd5", Sound::Capture), ("e4 e5 Bc4 Nc6 Bxf7+", Sound::Check)]
        {
            assert_eq!(sound(BEFORE, NEXT, Some(last_move(moves))), Some(expected));
        }
    }

    #[test]
    fn the_end_is_heard_with_or_without_a_move() {
        assert_eq!(sound(BEFORE, Stage { is_over: true, ..NEXT }, Some(last_move("e4"))), Some(Sound::End));
        assert_eq!(sound(BEFORE, Stage { is_over: true, ..BEFORE }, None), Some(Sound::End));
    }

    #[test]
    fn only_a_persons_win_is_celebrated_and_only_as_it_happens() {
        let computer = Some(Computer { opponent: Step::EASY.into(), color: Color::Black });
        let mated = |loser| {
            Stage::of(&GameView { computer, status: Status::Over(Ending::Checkmate { loser }), ..state().game })
        };
        assert_eq!(
            [Color::White, Color::Black].map(|loser| sound(BEFORE, mated(loser), None)),
            [Sound::End, Sound::Win].map(Some)
        );
        assert!(!mated(Color::Black).is_won_since(mated(Color::Black)));
        assert!(!mated(Color::Black).is_won_since(Stage { game: GameId(2), ..BEFORE }));
    }

    #[test]
    fn an_undo_and_another_game_are_silent() {
        assert_eq!(sound(NEXT, BEFORE, Some(last_move("e4"))), None);
        assert_eq!(sound(BEFORE, Stage { game: GameId(2), ..NEXT }, Some(last_move("e4"))), None);
    }
}
