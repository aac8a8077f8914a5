//! What to work on, and where the points go. The Progress page shows both.

mod bars;
mod charts;
mod finding;
mod reviewing;

pub(crate) use charts::Charts;
use leptos::prelude::*;
use oakboard_insights::Insights;
use oakboard_protocol::{GetInsights, StoredGameId};
use oakboard_text::text;
pub(crate) use reviewing::ReviewOffer;
use reviewing::{Reviewing, follow_own_games};

use crate::{backend::Backend, widgets::depend_on, words};

/// While games are reviewed, the findings are renewed after so many, so that they can be read meanwhile.
const GAMES_BETWEEN_UPDATES: usize = 20;

pub(crate) type LatestInsights = Memo<Option<Insights<StoredGameId>>>;

pub(crate) fn follow_insights() -> LatestInsights {
    let backend = Backend::get();
    let own_games = follow_own_games();
    let is_reviewing = backend.select(|state| state.settings.reviews_own_games);
    let stage = Memo::new(move |_| {
        own_games.get().map(|games| {
            let is_under_way = is_reviewing.get() && games.done < games.all;
            (games.all, if is_under_way { games.done - games.done % GAMES_BETWEEN_UPDATES } else { games.done })
        })
    });
    let insights = backend.query(move || {
        depend_on(stage);
        GetInsights
    });
    Memo::new(move |_| insights.get())
}

#[component]
pub(crate) fn WorkOn(insights: LatestInsights) -> impl IntoView {
    let own_games = follow_own_games();
    // Until all are reviewed, the games that are missing may well be there.
    let is_complete = Memo::new(move |_| own_games.get().is_some_and(|games| games.all > 0 && games.done == games.all));
    let findings = move || {
        let insights = insights.get().filter(|it| it.games_needed == 0 || is_complete.get())?;
        let basis = view! { <p class="aside">{words::paragraph(insights.messages())}</p> };
        Some((basis, insights.findings.iter().map(finding::card).collect_view()))
    };
    view! {
        <section class="work-on">
            <h2>{text!(habits_title)}</h2>
            <Reviewing own_games />
            {findings}
        </section>
    }
}
