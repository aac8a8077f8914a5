//! What the coach says about one move, and the ways to see it played out, try it again or go on to the next moment.

mod card;
mod moments;

use std::time::Duration;

pub(super) use card::shapes;
use card::{Action, Card};
use leptos::prelude::*;
use moments::Moments;
use oakboard_coach::Voice;
use oakboard_protocol::{AnalysisRequest, Token};
use oakboard_text::text;

use super::Analysis;
use crate::{
    backend::Backend,
    route,
    speech::read_aloud,
    widgets::{Button, Icon, after, learn_more},
    words,
};

/// The pause between the moves of a demonstration.
const BETWEEN_MOVES: Duration = Duration::from_millis(1100);

#[component]
pub(super) fn FeedbackCard(analysis: Analysis) -> impl IntoView {
    let backend = Backend::get();
    let feedback = analysis.feedback;
    let moments = Memo::new(move |_| {
        let review = analysis.review.read();
        review.as_ref().map(|review| Moments::new(&review.marked, analysis.own_side())).unwrap_or_default()
    });
    let card = Memo::new(move |_| {
        let names = backend.names();
        let voice = analysis.own_side().map_or(Voice::to_onlooker(names), |side| Voice::to_player(side, names));
        if let Some(feedback) = &*feedback.read() {
            return Card::new(feedback, voice, names);
        }
        let given_moves = analysis.summary.read().as_ref().map_or(0, |summary| summary.given_moves);
        let story =
            analysis.review.read().as_ref().map(|review| voice.story_messages(&review.story)).unwrap_or_default();
        Card::without_feedback(analysis.view.read().ply, given_moves, moments.read().count(), &story)
    });
    // Any other request ends the demonstration, and with it this timer.
    Effect::new(move || {
        if let Some(next) = feedback.read().as_ref().and_then(card::next_to_show) {
            after(BETWEEN_MOVES, move || analysis.ask(AnalysisRequest::ShowMe(next)));
        }
    });
    read_aloud(move || if feedback.read().is_some() { card.read().sentences.clone() } else { String::new() });
    let lacks = move |action| !card.read().actions.contains(&action);
    let way_back =
        Signal::derive(move || if lacks(Action::Back) { text!(review_show_answer) } else { text!(review_back) });
    let words = move || match analysis.news() {
        Some(news) => view! { <span data-note>{news}</span> }.into_any(),
        None => card
            .with(|card| (card.sentences.clone(), " ", card.reading.as_ref().map(route::link_to).map(learn_more)))
            .into_any(),
    };
    view! {
        <section class="moment">
            <div class="feedback-card" aria-live="polite">
                <MoveHeading analysis card />
                " "
                <p>
                    {words}
                    " "
                    <Button
                        label=way_back
                        class="link"
                        press=move || analysis.ask(AnalysisRequest::GoToPly(analysis.ply.get_untracked()))
                        hidden=Signal::derive(move || lacks(Action::ShowAnswer) && lacks(Action::Back))
                    />
                </p>
            </div>
            <MomentButtons analysis card moments />
        </section>
    }
}

/// The move, its verdict, and what it did to its player's chances.
#[component]
fn MoveHeading(analysis: Analysis, card: Memo<Card>) -> impl IntoView {
    let backend = Backend::get();
    let played = Memo::new(move |_| {
        let at = analysis.view.read().at?;
        if analysis.feedback.read().as_ref()?.retry.is_some() {
            return None;
        }
        match analysis.move_text.read().as_ref()?.tokens.get(at)? {
            Token::Move { played, .. } => Some(played.clone()),
            _ => None,
        }
    });
    let chances = move || {
        let side = played.read().as_ref()?.color;
        let review = analysis.review.read();
        let review = review.as_ref()?;
        let ply = review.marked.iter().find(|marked| marked.ply == analysis.ply.get())?.ply;
        let &[before, after] = review.chances.get(ply - 1..=ply)? else { return None };
        Some(words::analysis::chances([before, after], side, analysis.own_side(), backend.names()))
    };
    view! {
        <header>
            <h2>
                {move || played.get().map(|played| (played.label(false), " ", words::moves(&played.san), " "))}
                <strong class=move || card.read().class>{move || card.read().heading.clone()}</strong>
            </h2>
            <span class="aside">{chances}</span>
        </header>
    }
}

/// The buttons keep their places and the focus, whichever of them can be used.
#[component]
fn MomentButtons(analysis: Analysis, card: Memo<Card>, moments: Memo<Moments>) -> impl IntoView {
    let ply = analysis.ply;
    let number = Memo::new(move |_| moments.read().number_of(analysis.feedback.read().as_ref()?.ply));
    let offers = move |action| card.read().actions.contains(&action);
    let previous = Memo::new(move |_| moments.read().before(ply.get()).map(AnalysisRequest::GoToPly));
    let next = Memo::new(move |_| moments.read().after(ply.get()).map(AnalysisRequest::GoToPly));
    let show_me = Memo::new(move |_| offers(Action::ShowMe).then_some(AnalysisRequest::ShowMe(0)));
    let try_again = Memo::new(move |_| offers(Action::TryAgain).then(|| AnalysisRequest::TryAgain(ply.get())));
    let button = move |request: Memo<Option<AnalysisRequest>>, name: Option<String>, content: AnyView| {
        let press = move |_| {
            if let Some(request) = request.get_untracked() {
                analysis.ask(request);
            }
        };
        let is_the_way_on = move || request == next && request.read().is_some() && card.read().leads_on;
        view! {
            <button
                type="button"
                class:square=name.is_some()
                class:primary=is_the_way_on
                aria-label=name.clone()
                title=name.clone()
                aria-disabled=move || request.read().is_none().to_string()
                on:click=press
            >
                {content}
            </button>
        }
    };
    view! {
        <div class="moment-buttons">
            {button(show_me, None, text!(review_show_me).into_any())}
            {button(try_again, None, text!(button_try_again).into_any())}
            {button(previous, Some(text!(review_previous_moment)), Icon::Previous.view().into_any())}
            <span class="moment-number">{move || words::analysis::moment(number.get(), moments.read().count())}</span>
            {button(next, Some(text!(review_next_moment)), Icon::Next.view().into_any())}
        </div>
    }
}
