//! The part of the Practice page that leads to the two repertoires.

use leptos::prelude::*;
use oakboard_protocol::{CardCounts, CountCards, Topic};
use oakboard_rules::Color;
use oakboard_text::text;

use super::topics;
use crate::{backend::Backend, route, widgets::depend_on, words};

#[component]
pub(super) fn Openings() -> impl IntoView {
    let backend = Backend::get();
    let changes = backend.select(|state| (state.counts.repertoire_changed, state.counts.games_changed));
    let counts = backend.query(move || {
        depend_on(changes);
        CountCards
    });
    let cards = move |side: Color| counts.get().map(|counts| counts[side.index()]);
    let row = move |side: Color| {
        let drill = move || {
            let CardCounts { due: 1.., .. } = cards(side)? else { return None };
            let label = text!(repertoire_drill_named, side = backend.names().side(side));
            Some(topics::button(Topic::Lines(side), text!(repertoire_drill)).attr("aria-label", label))
        };
        view! {
            <li>
                {topics::thumbnail(Topic::Lines(side))}
                <a href=route::link_to_repertoire(side)>
                    <strong>{move || words::openings::repertoire(side, backend.names())}</strong>
                    <span class="aside">{move || cards(side).map(|cards| words::openings::cards_in_short(&cards))}</span>
                </a>
                {drill}
            </li>
        }
    };
    view! {
        <section class="repertoires">
            <div class="introduction">
                <h2>{text!(practice_openings)}</h2>
                <p>{text!(practice_openings_about)}</p>
            </div>
            <ul class="rows">{Color::ALL.map(row)}</ul>
        </section>
    }
}
