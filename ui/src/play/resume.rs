//! Taking up a kept game from another page.

use leptos::prelude::*;
use oakboard_protocol::{GameId, PlayRequest};
use oakboard_text::{message, text};

use crate::{backend::Backend, route, widgets::Question, words};

/// It belongs to the whole page, since the question outlasts the menu that it may be asked from.
#[derive(Clone, Copy)]
pub(crate) struct Resuming {
    backend: Backend,
    asked_about: RwSignal<Option<GameId>>,
}

impl Resuming {
    pub(crate) fn provide(backend: Backend) -> Self {
        let resuming = Self { backend, asked_about: RwSignal::new(None) };
        provide_context(resuming);
        resuming
    }

    pub(crate) fn get() -> Self {
        expect_context()
    }

    /// Takes a game up and turns to it. It asks first if that would leave a rated game.
    pub(crate) fn resume(self, game: GameId) {
        let leaves_a_rated_game = self
            .backend
            .peek(|state| state.game.id != game && state.game.in_progress && words::new_game::is_at_stake(&state.game));
        if leaves_a_rated_game { self.asked_about.set(Some(game)) } else { self.take_up(game) }
    }

    fn take_up(self, game: GameId) {
        self.backend.play(PlayRequest::Resume(game));
        route::go_to(route::PLAY);
    }

    /// Returns the question, while it is being asked.
    pub(crate) fn question(self) -> Option<AnyView> {
        let game = self.asked_about.get()?;
        let text = self.backend.peek(|state| words::new_game::keeping(message!(learn_play_keeps), &state.game));
        let agree = Callback::new(move |()| self.take_up(game));
        let close = Callback::new(move |()| self.asked_about.set(None));
        Some(view! { <Question title=text!(rated_leave_title) text yes=text!(button_resume) agree close /> }.into_any())
    }
}
