//! What is heard when the game moves on.

use leptos::prelude::*;
use oakboard_protocol::{GameId, GameView, Status};
use oakboard_rules::MoveFacts;

use crate::{backend::Backend, sound::Sound};

/// How far a game has come.
#[derive(Clone, Copy, PartialEq)]
struct Stage {
    game: GameId,
    plies: usize,
    is_over: bool,
}

impl Stage {
    fn of(game: &GameView) -> Self {
        Self { game: game.id, plies: game.moves.len(), is_over: matches!(game.status, Status::Over(_)) }
    }
}

fn sound(before: Stage, now: Stage, last_move: Option<MoveFacts>) -> Option<Sound> {
    if now.game != before.game {
        None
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
    use super::*;
    use crate::testing::last_move;

    const BEFORE: Stage = Stage { game: GameId(1), plies: 4, is_over: false };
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
    fn an_undo_and_another_game_are_silent() {
        assert_eq!(sound(NEXT, BEFORE, Some(last_move("e4"))), None);
        assert_eq!(sound(BEFORE, Stage { game: GameId(2), ..NEXT }, Some(last_move("e4"))), None);
    }
}
