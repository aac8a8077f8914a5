//! The button that starts a game from a page.

use leptos::prelude::*;
use oakboard_protocol::{Change, GameConfig, Leaving, PlayRequest, Start, Step};
use oakboard_rules::{Color, Variant};
use oakboard_text::{message, text};

use crate::{
    backend::Backend,
    route,
    widgets::{Button, Question},
    words,
};

/// It asks first if a game is in progress, and leaves the choices of New game as they are.
#[component]
pub(super) fn PlayButton(label: &'static str, step: Step) -> impl IntoView {
    let backend = Backend::get();
    let is_asking = RwSignal::new(false);
    let press = move || {
        if backend.peek(|state| state.game.in_progress) { is_asking.set(true) } else { start_game(backend, step) }
    };
    let question = move || {
        let title = text!(learn_play_title);
        let text = backend.peek(|state| words::new_game::keeping(message!(learn_play_keeps), &state.game));
        let agree = Callback::new(move |()| start_game(backend, step));
        let close = Callback::new(move |()| is_asking.set(false));
        is_asking.get().then(|| view! { <Question title text yes=text!(learn_play_agree) agree close /> })
    };
    view! {
        <div>
            <Button label=label.to_owned() class="primary" press />
            {question}
        </div>
    }
}

/// Starts a plain game with the player on white. One that is in progress is kept for later.
fn start_game(backend: Backend, step: Step) {
    let config = GameConfig {
        opponent: Some(step.into()),
        color: Some(Color::White),
        clock: None,
        start: Start::Variant(Variant::Standard),
        is_blindfold: false,
    };
    // Whoever has come this way needs no offer to learn the moves.
    backend.send(Change::Welcomed(true));
    let request = PlayRequest::NewGame { config: Some(config), leaving: Leaving::Keep };
    backend.play_and_then(request, || route::go_to(route::PLAY));
}
