//! A review as a whole: its progress, and then its moments, graph and accuracy.

use leptos::prelude::*;
use oakboard_protocol::{AnalysisRequest, MarkedMove, ReviewSummary, SideSummary, Topic};
use oakboard_rules::Color;
use oakboard_text::text;

use super::{Analysis, graph::Graph};
use crate::{backend::Backend, classes, route, task::Tasks, widgets::Button, words};

#[component]
pub(super) fn ReviewProgress(analysis: Analysis) -> impl IntoView {
    let tasks = Tasks::get();
    let is_reviewing = analysis.select(|view| view.reviewing);
    // The task ends a moment before its review is fetched, and the bar should not fall back meanwhile.
    let percent = Memo::new(move |before| match tasks.review_percent() {
        _ if !is_reviewing.get() => 0,
        Some(percent) => percent,
        None => before.copied().unwrap_or(0),
    });
    view! {
        <div class="reviewing" hidden=move || !is_reviewing.get()>
            <p>
                {text!(review_running)}
                <progress
                    max="100"
                    aria-label=text!(review_progress)
                    value=percent
                ></progress>
            </p>
            <Button label=text!(button_cancel) press=move || analysis.ask(AnalysisRequest::CancelReview) />
        </div>
    }
}

#[component]
pub(super) fn Summary(analysis: Analysis) -> impl IntoView {
    move || {
        analysis.review.get().map(|review| {
            view! {
                <div class="summary" tabindex="0" role="group" aria-label=text!(analysis_summary)>
                    <Moments analysis review=review.clone() />
                    <Graph analysis review=review.clone() />
                    <Accuracy analysis sides=review.sides />
                    <p class="opening">{move || analysis.summary.get().map(|summary| summary.opening)}</p>
                    <Practise analysis sides=review.sides />
                </div>
            }
        })
    }
}

#[component]
fn Moments(analysis: Analysis, review: ReviewSummary) -> impl IntoView {
    let backend = Backend::get();
    let current = analysis.select(|view| view.feedback.as_ref().map(|feedback| feedback.ply));
    let moment = |MarkedMove { ply, played, verdict, .. }: MarkedMove| {
        let side = played.color;
        let [before, after] =
            [ply - 1, ply].map(|ply| review.chances.get(ply).map_or(50, |&white| side.choose(white, 100 - white)));
        let chances = move || {
            if analysis.own_side() == Some(side) {
                return text!(review_your_chances, before, after);
            }
            let computer = analysis.summary.read().as_ref().and_then(|summary| summary.computer);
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
                    on:click=move |_| analysis.ask_and_show_board(AnalysisRequest::GoToPly(ply))
                >
                    <b>{played.label(false)} " " {played.san.clone()}</b>
                    " "
                    <strong class=classes::verdict(verdict)>{words::analysis::verdict(verdict).text()}</strong>
                    <span class="aside">{chances}</span>
                </button>
                <Button label=text!(button_try_again) press=move || analysis.ask_and_show_board(AnalysisRequest::TryAgain(ply)) />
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
fn Accuracy(analysis: Analysis, sides: [SideSummary; 2]) -> impl IntoView {
    let backend = Backend::get();
    let row = move |side: Color| {
        let SideSummary { accuracy, inaccuracies, mistakes, blunders } = sides[side.index()];
        let name = move || Some(words::games::name(analysis.summary.read().as_ref()?, side, backend.names()));
        view! {
            <tr>
                <th scope="row">{name}</th>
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

/// The buttons that lead to the cards of this game's mistakes.
///
/// A game against the computer has given its cards already. Of any other, the player says which side they had.
#[component]
fn Practise(analysis: Analysis, sides: [SideSummary; 2]) -> impl IntoView {
    let backend = Backend::get();
    let own_side = untrack(|| analysis.own_side());
    let offer = move |side: Color| {
        let open = || route::go_to(&route::link_to_topic(Topic::Mistakes));
        let press = move || {
            if own_side.is_some() { open() } else { analysis.ask_and_then(AnalysisRequest::Practise(side), open) }
        };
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
