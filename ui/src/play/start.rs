//! Starting a game from another page. It leaves the choices of New game as they are.

use leptos::prelude::*;
use oakboard_protocol::{Change, GameConfig, Leaving, OpponentId, PlayRequest, Start};
use oakboard_rules::{Color, Variant};
use oakboard_text::{message, text};

use crate::{
    backend::Backend,
    route,
    widgets::{Button, Question},
    words,
};

/// It asks first if a game is in progress.
#[component]
pub(crate) fn PlayButton(
    label: String,
    opponent: OpponentId,
    #[prop(default = "primary")] class: &'static str,
) -> impl IntoView {
    let backend = Backend::get();
    let is_asking = RwSignal::new(false);
    let start = move || start_game(backend, opponent, Some(Color::White));
    let press = move || if backend.peek(|state| state.game.in_progress) { is_asking.set(true) } else { start() };
    let question = move || {
        let title = text!(learn_play_title);
        let text = backend.peek(|state| words::new_game::keeping(message!(learn_play_keeps), &state.game));
        let agree = Callback::new(move |()| start());
        let close = Callback::new(move |()| is_asking.set(false));
        is_asking.get().then(|| view! { <Question title text yes=text!(learn_play_agree) agree close /> })
    };
    view! {
        <div>
            <Button label class press />
            {question}
        </div>
    }
}

/// Starts a plain game, with the player's colour drawn by lot unless it is given. One in progress is kept for later.
pub(crate) fn start_game(backend: Backend, opponent: OpponentId, color: Option<Color>) {
    let start = Start::Variant(Variant::Standard);
    let config = GameConfig { opponent: Some(opponent), partner: None, color, clock: None, start, is_blindfold: false };
    // Whoever has come this way needs no offer to learn the moves.
    backend.send(Change::Welcomed(true));
    let request = PlayRequest::NewGame { config: Some(config), leaving: Leaving::Keep };
    backend.play_and_then(request, || route::go_to(route::PLAY));
}
