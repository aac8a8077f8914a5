//! The unfinished games that can be taken up again.

use leptos::prelude::*;
use oakboard_protocol::{KeptGame, PlayRequest};
use oakboard_text::text;

use crate::{backend::Backend, widgets::Button, words};

#[component]
pub(super) fn KeptGames(close: Callback<()>) -> impl IntoView {
    let backend = Backend::get();
    let kept = backend.select(|state| state.kept.clone());
    let row = move |game: KeptGame| {
        let now = (js_sys::Date::now() / 1000.0) as u64;
        let id = game.id;
        let resume = move || {
            backend.play(PlayRequest::Resume(id));
            close.run(());
        };
        view! {
            <li>
                <p>
                    <strong>{words::new_game::kept_players(&game, backend.names())}</strong>
                    <span class="aside">{words::new_game::kept_particulars(&game, now)}</span>
                </p>
                <Button label=text!(button_resume) press=resume />
            </li>
        }
    };
    view! {
        <section class="kept" hidden=move || kept.read().is_empty()>
            <h3>{text!(new_game_kept)}</h3>
            <ul>{move || kept.get().into_iter().map(row).collect_view()}</ul>
        </section>
    }
}
