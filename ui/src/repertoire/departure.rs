//! Where games have left the repertoire.

use leptos::prelude::*;
use oakboard_protocol::{Departure, GameSummary, GetDeparture, RepertoireView, StoredGameId, Subject, Topic};
use oakboard_rules::Color;
use oakboard_text::text;

use crate::{backend::Backend, practice, route, widgets::depend_on, words};

/// Says who left the repertoire in one game, if the player has one, and leads to what can be done about it.
#[component]
pub(crate) fn DepartureNote(game: GetDeparture) -> impl IntoView {
    let backend = Backend::get();
    let changes = backend.select(|state| state.counts.repertoire_changed);
    let departure = backend.query(move || {
        depend_on(changes);
        game
    });
    move || {
        let departure = departure.get()??;
        Some(view! { <p class="departure">{words::openings::departure(&departure)} " " {remedy(departure)}</p> })
    }
}

fn remedy(Departure { side, is_due, gap, .. }: Departure) -> Option<AnyView> {
    if is_due {
        return Some(practice::link(Topic::Lines(side), "", text!(departure_drill).into_any()));
    }
    let link = route::link_to_analysis(&Subject::OwnLines(side, gap?));
    Some(view! { <a href=link>{text!(departure_add)}</a> }.into_any())
}

/// Returns the section on the player's latest games.
pub(super) fn latest(_: Color, repertoire: &RepertoireView) -> Option<AnyView> {
    let names = Backend::get().names();
    let row = |(id, summary, departure): &(StoredGameId, GameSummary, Departure)| {
        let game = words::joined([words::games::title(summary, names), words::games::date(&summary.date)]);
        view! {
            <li>
                <a href=route::link_to_move(*id, departure.ply)>
                    <strong>{words::openings::departure(departure)}</strong>
                    <span class="aside">{game}</span>
                </a>
            </li>
        }
    };
    let section = view! {
        <section>
            <h2>{text!(departures_title)}</h2>
            <ul class="rows departures">{repertoire.departures.iter().map(row).collect_view()}</ul>
        </section>
    };
    (!repertoire.departures.is_empty()).then(|| section.into_any())
}
