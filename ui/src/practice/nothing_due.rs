//! What "Practise your mistakes" leads to while no card is due.

use leptos::prelude::*;
use oakboard_protocol::{GetOverview, Overview, Topic};
use oakboard_text::text;

use super::topics;
use crate::{backend::Backend, route, words};

#[component]
pub(super) fn NothingDue() -> impl IntoView {
    let overview = Backend::get().query(|| GetOverview);
    let word = |overview: Overview| {
        let offer = match overview.cards {
            0 => view! { <a class="button" href=route::GAMES>{text!(practice_choose_game)}</a> }.into_any(),
            _ => topics::button(Topic::AllMistakes, text!(practice_all_mistakes)),
        };
        view! {
            <section class="next" role="status">
                {topics::thumbnail(Topic::Mistakes)}
                <div>
                    <h2>{text!(practice_nothing_due)}</h2>
                    <p>{words::practice::cards_to_come(&overview)}</p>
                </div>
                {offer}
            </section>
        }
    };
    view! {
        <main class="practice">
            <header>
                <h1>{text!(topic_mistakes)}</h1>
            </header>
            {move || overview.get().map(word)}
            <a class="way-back" href=route::PRACTICE>
                {text!(exercise_back)}
            </a>
        </main>
    }
}
