//! The Progress page.

mod graph;
mod opponents;
mod start;

use leptos::prelude::*;
use oakboard_human::Estimate;
use oakboard_protocol::{
    Change, Changes, EstimateFromGames, Leaving, ListRatings, Opponent, PlayRequest, RatingView, SetStart,
};
use oakboard_rules::Variant;
use oakboard_text::text;
pub(crate) use start::StartQuestion;

use crate::{
    backend::Backend,
    habits::{Charts, WorkOn, follow_insights},
    route, today,
    widgets::{Button, depend_on},
    words,
};

#[component]
pub(crate) fn Progress() -> impl IntoView {
    let backend = Backend::get();
    let rating = backend.select(|state| state.record.rating);
    let totals = backend.select(|state| state.record.totals.clone());
    let history = backend.query(move || {
        depend_on(rating);
        ListRatings
    });
    let insights = follow_insights();
    let calendar = today::follow_calendar();
    let wants_start = backend.select(|state| state.record.wants_start());
    let summary = move || {
        let wants_start = wants_start.get();
        let standing = rating.get().map(|rating| view! { <Standing rating wants_start /> });
        (standing, wants_start.then(Invitation))
    };
    view! {
        <main class="progress">
            <header>
                <h1>{text!(tab_progress)}</h1>
            </header>
            <div class="stacked">
                {summary}
                <WorkOn insights />
                {move || graph::graph(history.read().as_ref()?)}
                {move || calendar.read().as_ref().map(today::milestones)}
            </div>
            <div class="stacked">
                {move || opponents::results(totals.get())}
                <Charts insights />
                {move || calendar.read().as_ref().map(today::days)}
                <p class="aside">{text!(progress_scale)}</p>
            </div>
        </main>
    }
}

#[component]
fn Standing(rating: RatingView, wants_start: bool) -> impl IntoView {
    view! {
        <section class="standing">
            <h2>{text!(progress_rating)}</h2>
            <p class="figure">
                <b>{rating.estimate.rating}</b>
                " "
                {text!(progress_margin, margin = words::progress::margin(rating.estimate))}
            </p>
            <p>{words::progress::standing(rating)}</p>
            {(!wants_start).then(|| view! { <MatchMe start=None /> {rating.is_provisional.then(StartFromGames)} })}
        </section>
    }
}

#[component]
fn Invitation() -> impl IntoView {
    let start = RwSignal::new(Estimate::KNOWS_THE_MOVES);
    view! {
        <section class="standing">
            <h2>{text!(progress_unrated_title)}</h2>
            <p>{text!(progress_unrated)}</p>
            <StartQuestion start />
            <MatchMe start=Some(start) />
        </section>
    }
}

/// Starts a rated game at the player's strength, or leads back to the game in progress.
#[component]
fn MatchMe(start: Option<RwSignal<Estimate>>) -> impl IntoView {
    let backend = Backend::get();
    let in_progress = backend.select(|state| state.game.in_progress);
    let press = move || {
        if let Some(start) = start {
            backend.send(SetStart(start.get_untracked()));
        }
        if in_progress.get_untracked() {
            return route::go_to(route::PLAY);
        }
        let choices = [Change::Opponent(Opponent::Matched), Change::Variant(Variant::Standard)];
        backend.send(Changes(choices.into()));
        backend
            .play_and_then(PlayRequest::NewGame { config: None, leaving: Leaving::Keep }, || route::go_to(route::PLAY));
    };
    let label =
        Signal::derive(move || if in_progress.get() { text!(progress_back_to_game) } else { text!(opponent_matched) });
    view! { <Button label class="primary" press /> }
}

/// Offers the estimate from imported games as the rating's start, unless it is that already.
#[component]
fn StartFromGames() -> impl IntoView {
    let backend = Backend::get();
    let found = backend.query(|| EstimateFromGames);
    let history = backend.query(|| ListRatings);
    move || {
        let found = found.get()??;
        let is_taken = history.read().as_ref()?.first()?.rating == found.estimate.rating;
        (!is_taken).then(|| {
            view! {
                <div class="offer suggestion">
                    <p>{words::progress::suggested(found)}</p>
                    <Button label=text!(start_use_estimate) press=move || backend.send(SetStart(found.estimate)) />
                </div>
            }
        })
    }
}
