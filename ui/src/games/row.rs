//! One game in the list.

use leptos::prelude::*;
use oakboard_protocol::{GameSummary, StoredGameId, Subject};
use oakboard_rules::Names;
use oakboard_text::text;

use super::ticked::Ticked;
use crate::{classes, play::Resuming, route, widgets::Button, words};

pub(super) fn row(
    id: StoredGameId,
    summary: &GameSummary,
    is_reviewed: bool,
    names: Names,
    ticked: RwSignal<Ticked>,
) -> impl IntoView + use<> {
    let resuming = Resuming::get();
    let title = words::games::title(summary, names);
    let resume = summary.resumable.map(|game| {
        let press = move || resuming.resume(game);
        view! { <Button label=text!(button_resume) press /> }
    });
    let review = (resume.is_none() && summary.half_moves > 0).then(|| {
        let press = move || route::go_to(&route::link_to_review(id));
        view! { <Button label=text!(button_review) class="review" press /> }
    });
    let mark = |result| view! { <span class=format!("mark {}", classes::result(result))></span> };
    view! {
        <li>
            <label>
                <input
                    type="checkbox"
                    aria-label=text!(games_select, title = &title)
                    prop:checked=move || ticked.read().has(id)
                    on:change=move |_| ticked.write().toggle(id)
                />
            </label>
            <a href=route::link_to_analysis(&Subject::Stored(id))>
                <strong>{title}</strong>
                <span class="score">
                    {summary.own_result().map(mark)} {resume.is_none().then(|| words::games::score(summary))}
                </span>
                <span class="aside">{words::games::particulars(summary)}</span>
                <span class="aside date">{words::games::date(&summary.date)}</span>
                {extras(summary, is_reviewed)}
            </a>
            {resume}
            {review}
        </li>
    }
}

/// Returns the line for what only some games have.
fn extras(summary: &GameSummary, is_reviewed: bool) -> Option<AnyView> {
    let badges = [summary.has_notes.then(|| text!(games_has_notes)), is_reviewed.then(|| text!(games_has_review))];
    let undone = words::games::undone_result(summary);
    if undone.is_none() && badges.iter().all(Option::is_none) {
        return None;
    }
    let badge = |label| view! { <span class="game-badge">{label}</span> };
    let line = view! {
        <span class="aside extras">{badges.into_iter().flatten().map(badge).collect_view()} {undone}</span>
    };
    Some(line.into_any())
}
