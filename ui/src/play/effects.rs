//! What is heard when the game moves on.

use leptos::prelude::*;
use oakboard_protocol::Status;

use crate::{backend::Backend, sound::Sound, words};

pub(super) fn play_sounds(backend: Backend) {
    let progress =
        backend.select(|view| (view.game.id, view.game.moves.len(), matches!(view.game.status, Status::Over(_))));
    let react = move |&(game, length, over): &_, before: Option<&_>, _| {
        let (enabled, last_move) = backend.peek(|view| (view.settings.sound, view.game.scene.last_move));
        let &(_, earlier_length, was_over) = before.filter(|before: &&(_, usize, bool)| enabled && before.0 == game)?;
        let sound = match last_move {
            _ if over && !was_over => Sound::End,
            _ if length <= earlier_length => return None,
            last_move => Sound::of(&last_move?),
        };
        sound.play_on_landing();
        Some(())
    };
    Effect::watch(move || progress.get(), react, false);
}

/// The move that led to the position on the board, for a screen reader.
pub(super) fn announcement(backend: Backend) -> Memo<Option<String>> {
    backend.select(move |view| {
        Some(words::board::announcement(&view.game.scene.last_move?, words::names(view.settings.theme)))
    })
}
