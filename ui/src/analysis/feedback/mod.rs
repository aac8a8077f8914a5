//! What the coach says about one move, and the ways to see it played out or to try again.

mod card;

use std::time::Duration;

pub(super) use card::shapes;
use card::{Action, Card};
use leptos::prelude::*;
use oakboard_coach::Voice;
use oakboard_protocol::{AnalysisRequest, Feedback};
use oakboard_text::text;

use super::Analysis;
use crate::{
    backend::Backend,
    route,
    widgets::{Button, after, learn_more},
};

/// The pause between the moves of a demonstration.
const BETWEEN_MOVES: Duration = Duration::from_millis(1100);

#[component]
pub(super) fn FeedbackCard(analysis: Analysis, feedback: Memo<Option<Feedback>>) -> impl IntoView {
    let backend = Backend::get();
    let card = Memo::new(move |_| {
        let names = backend.names();
        let voice = analysis.own_side().map_or(Voice::to_onlooker(names), |side| Voice::to_player(side, names));
        feedback.read().as_ref().map(|feedback| Card::new(feedback, voice, names)).unwrap_or_default()
    });
    let lacks = move |action| Signal::derive(move || !card.read().actions.contains(&action));
    let ask_at_ply = move |request: fn(usize) -> AnalysisRequest| {
        move || {
            if let Some(feedback) = &*feedback.read_untracked() {
                analysis.ask(request(feedback.ply));
            }
        }
    };
    // Any other request ends the demonstration, and with it this timer.
    Effect::new(move || {
        if let Some(next) = feedback.read().as_ref().and_then(card::next_to_show) {
            after(BETWEEN_MOVES, move || analysis.ask(AnalysisRequest::ShowMe(next)));
        }
    });
    view! {
        <p class="feedback-card">
            <strong class=move || card.read().class>{move || card.read().heading.clone()}</strong>
            " "
            {move || card.read().sentences.clone()}
            " "
            {move || card.read().reading.as_ref().map(route::link_to).map(learn_more)}
        </p>
        <div class="actions">
            <Button
                label=text!(review_show_me)
                press=move || analysis.ask(AnalysisRequest::ShowMe(0))
                hidden=lacks(Action::ShowMe)
            />
            <Button
                label=text!(button_try_again)
                press=ask_at_ply(AnalysisRequest::TryAgain)
                hidden=lacks(Action::TryAgain)
            />
            <Button
                label=text!(review_show_answer)
                press=ask_at_ply(AnalysisRequest::GoToPly)
                hidden=lacks(Action::ShowAnswer)
            />
            <Button label=text!(review_back) press=ask_at_ply(AnalysisRequest::GoToPly) hidden=lacks(Action::Back) />
        </div>
    }
}
