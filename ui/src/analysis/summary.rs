//! A review as a whole: its progress, and then its graph and accuracy.

use leptos::prelude::*;
use oakboard_protocol::{AnalysisRequest, SideSummary, Topic};
use oakboard_rules::Color;
use oakboard_text::text;

use super::{Analysis, graph::Graph};
use crate::{backend::Backend, route, task::Tasks, widgets::Button, words};

#[component]
pub(super) fn ReviewProgress(analysis: Analysis) -> impl IntoView {
    let tasks = Tasks::get();
    // The task ends a moment before its review is fetched, and the bar should not fall back meanwhile.
    let percent = Memo::new(move |before| tasks.review_percent().or(before.copied()).unwrap_or(0));
    let cancel = move || {
        analysis.ask(AnalysisRequest::CancelReview);
        analysis.show_moves();
    };
    view! {
        <div class="reviewing">
            <p>
                {text!(review_running)}
                <progress
                    max="100"
                    aria-label=text!(review_progress)
                    value=percent
                ></progress>
            </p>
            <Button label=text!(button_cancel) press=cancel />
        </div>
    }
}

#[component]
pub(super) fn Summary(analysis: Analysis) -> impl IntoView {
    move || {
        analysis.review.get().map(|review| {
            view! {
                <div class="summary" role="group" aria-label=text!(analysis_summary)>
                    <Graph analysis review=review.clone() />
                    <Accuracy analysis sides=review.sides />
                    <p class="opening">{move || analysis.summary.get().map(|it| words::openings::coded(&it.eco, &it.opening))}</p>
                    <Practise analysis sides=review.sides />
                </div>
            }
        })
    }
}

#[component]
fn Accuracy(analysis: Analysis, sides: [SideSummary; 2]) -> impl IntoView {
    let backend = Backend::get();
    let player = move |side: Color| {
        let name = move || Some(words::games::name(analysis.summary.read().as_ref()?, side, backend.names()));
        view! { <th scope="col">{name}</th> }
    };
    let row = |name: String, class: &'static str, figures: [String; 2]| {
        view! {
            <tr>
                <th scope="row" class=class>
                    {name}
                </th>
                {figures.map(|figure| view! { <td>{figure}</td> })}
            </tr>
        }
    };
    let accuracies = sides.map(|side| side.accuracy.map_or("–".into(), |percent| text!(review_percent, percent)));
    view! {
        <table>
            <thead>
                <tr>
                    <td></td>
                    {Color::ALL.map(player)}
                </tr>
            </thead>
            <tbody>
                {row(text!(review_accuracy), "", accuracies)}
                {row(text!(review_inaccuracies), "inaccuracy", sides.map(|side| side.inaccuracies.to_string()))}
                {row(text!(review_mistakes), "mistake", sides.map(|side| side.mistakes.to_string()))}
                {row(text!(review_blunders), "blunder", sides.map(|side| side.blunders.to_string()))}
            </tbody>
        </table>
    }
}

/// The buttons that make cards of this game's mistakes, and lead to them. There is one for each side that may be the
/// player's.
#[component]
fn Practise(analysis: Analysis, sides: [SideSummary; 2]) -> impl IntoView {
    let backend = Backend::get();
    let own_side = untrack(|| analysis.own_side());
    let offer = move |side: Color| {
        let open = || route::go_to(&route::link_to_topic(Topic::Mistakes));
        let label = Signal::derive(move || match own_side {
            Some(_) => text!(practice_mistakes),
            None => text!(review_practise_side, side = backend.names().side(side)),
        });
        view! { <Button label press=move || analysis.ask_and_then(AnalysisRequest::Practise(side), open) /> }
    };
    let has_some = |side: &Color| sides[side.index()].mistakes + sides[side.index()].blunders > 0;
    let offers = Color::ALL.into_iter().filter(|side| own_side.is_none_or(|own| own == *side)).filter(has_some);
    view! { <div class="actions">{offers.map(offer).collect_view()}</div> }
}
