//! A review as a whole: its progress, and then its moments, graph and accuracy.

use leptos::prelude::*;
use oakboard_protocol::{Course, MarkedMove, ReviewSummary, SideSummary, StudyRequest};
use oakboard_rules::Color;
use oakboard_text::text;

use super::{Desk, graph::Graph};
use crate::{
    backend::Backend,
    classes,
    library::Library,
    route,
    widgets::Button,
    words::{self, library as said},
};

#[component]
pub(super) fn Reviewing(desk: Desk) -> impl IntoView {
    let library = Library::get();
    view! {
        <div class="reviewing" hidden=move || !desk.view.read().reviewing>
            <p>
                {text!(review_running)}
                <progress
                    max="100"
                    aria-label=text!(review_progress)
                    value=move || library.news.read().review_percent.unwrap_or(0)
                ></progress>
            </p>
            <Button label=text!(button_cancel) press=move || desk.ask(StudyRequest::CancelReview) />
        </div>
    }
}

#[component]
pub(super) fn Summary(desk: Desk) -> impl IntoView {
    let review = Memo::new(move |_| desk.review());
    move || {
        review.get().map(|review| {
            view! {
                <div class="summary" tabindex="0" role="group" aria-label=text!(analysis_summary)>
                    <Moments desk review=review.clone() />
                    <Graph desk review=review.clone() />
                    <Accuracy desk sides=review.sides />
                    <p class="opening">{move || desk.listing().map(|listing| listing.opening)}</p>
                    <Practise desk sides=review.sides />
                </div>
            }
        })
    }
}

#[component]
fn Moments(desk: Desk, review: ReviewSummary) -> impl IntoView {
    let backend = Backend::get();
    let current = desk.select(|view| view.lesson.as_ref().map(|lesson| lesson.ply));
    let moment = |MarkedMove { ply, played, verdict, .. }: MarkedMove| {
        let side = played.color;
        let [before, after] =
            [ply - 1, ply].map(|ply| review.chances.get(ply).map_or(50, |&white| side.choose(white, 100 - white)));
        let chances = move || {
            if desk.own_side() == Some(side) {
                return text!(review_your_chances, before, after);
            }
            let computer = desk.listing().and_then(|listing| listing.computer);
            text!(
                review_player_chances,
                player = words::players::player(side, computer, backend.names()),
                before,
                after
            )
        };
        view! {
            <li>
                <button
                    type="button"
                    class="moment"
                    aria-current=move || (current.get() == Some(ply)).then_some("step")
                    on:click=move |_| desk.ask_and_look(StudyRequest::GoToPly(ply))
                >
                    <b>{played.label(false)} " " {played.san.clone()}</b>
                    " "
                    <strong class=classes::verdict(verdict)>{words::analysis::verdict(verdict).text()}</strong>
                    <span class="aside">{chances}</span>
                </button>
                <Button label=text!(button_try_again) press=move || desk.ask_and_look(StudyRequest::TryAgain(ply)) />
            </li>
        }
    };
    let moments: Vec<_> = review.marked.iter().filter(|marked| marked.decisive).cloned().map(moment).collect();
    view! {
        <h2>{if moments.is_empty() { text!(review_no_slip) } else { text!(review_moments) }}</h2>
        <ol class="moments">{moments}</ol>
    }
}

#[component]
fn Accuracy(desk: Desk, sides: [SideSummary; 2]) -> impl IntoView {
    let backend = Backend::get();
    let row = move |side: Color| {
        let SideSummary { accuracy, inaccuracies, mistakes, blunders } = sides[side.index()];
        view! {
            <tr>
                <th scope="row">{move || desk.listing().map(|listing| said::name(&listing, side, backend.names()))}</th>
                <td>
                    <b>{accuracy.map_or("–".into(), |percent| text!(review_percent, percent))}</b>
                </td>
                {[inaccuracies, mistakes, blunders].map(|count| view! { <td>{count}</td> })}
            </tr>
        }
    };
    let heading = |(name, class): (String, &'static str)| {
        view! {
            <th scope="col" class=class>
                {name}
            </th>
        }
    };
    view! {
        <table>
            <thead>
                <tr>
                    <td></td>
                    {[
                        (text!(review_accuracy), ""),
                        (text!(review_inaccuracies), "inaccuracy"),
                        (text!(review_mistakes), "mistake"),
                        (text!(review_blunders), "blunder"),
                    ]
                        .map(heading)}
                </tr>
            </thead>
            <tbody>{Color::ALL.map(row)}</tbody>
        </table>
    }
}

/// A game against the computer has given its cards already. Of any other, the player says which side they had.
#[component]
fn Practise(desk: Desk, sides: [SideSummary; 2]) -> impl IntoView {
    let backend = Backend::get();
    let own_side = untrack(|| desk.own_side());
    let offer = move |side: Color| {
        let open = || route::go_to(&route::link_to_course(Course::Mistakes));
        let press =
            move || if own_side.is_some() { open() } else { desk.ask_and_then(StudyRequest::Practise(side), open) };
        let label = Signal::derive(move || match own_side {
            Some(_) => text!(practice_mistakes),
            None => text!(review_practise_side, side = backend.names().side(side)),
        });
        view! { <Button label press /> }
    };
    let has_some = |side: &Color| sides[side.index()].mistakes + sides[side.index()].blunders > 0;
    let offers = Color::ALL.into_iter().filter(|side| own_side.is_none_or(|own| own == *side)).filter(has_some);
    view! { <div class="actions">{offers.map(offer).collect_view()}</div> }
}
