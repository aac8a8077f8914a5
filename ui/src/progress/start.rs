//! The one question that gives the rating its start.

use leptos::prelude::*;
use oakboard_human::{Estimate, Rating};
use oakboard_protocol::EstimateFromGames;
use oakboard_text::text;

use crate::{
    backend::Backend,
    widgets::{Segment, Slider, segments},
    words,
};

const USUAL_ONLINE_RATING: u16 = 1200;
const ONLINE_STEP: u16 = 50;

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    New,
    KnowsTheMoves,
    Online,
    FromGames,
}

/// Keeps `start` at what the answer comes to. Somebody who has imported their own games is offered those first.
#[component]
pub(crate) fn StartQuestion(start: RwSignal<Estimate>) -> impl IntoView {
    let from_games = Backend::get().query(|| EstimateFromGames);
    let from_games = Memo::new(move |_| from_games.get().flatten());
    let chosen = RwSignal::new(None);
    let answer = Memo::new(move |_| {
        chosen.get().unwrap_or(if from_games.get().is_some() { Answer::FromGames } else { Answer::KnowsTheMoves })
    });
    let online = RwSignal::new(USUAL_ONLINE_RATING);
    Effect::new(move || {
        start.set(match (answer.get(), from_games.get()) {
            (Answer::New, _) => Estimate::NEWCOMER,
            (Answer::Online, _) => Estimate::online(Rating::nearest(online.get().into())),
            (Answer::FromGames, Some(found)) => found.estimate,
            (Answer::KnowsTheMoves | Answer::FromGames, _) => Estimate::KNOWS_THE_MOVES,
        });
    });

    let answers = move || {
        let segment = |label: String, this: Answer| Segment {
            label: label.into(),
            chosen: Memo::new(move |_| answer.get() == this),
            choose: Callback::new(move |()| chosen.set(Some(this))),
        };
        let mut options = vec![
            segment(text!(start_new), Answer::New),
            segment(text!(start_knows_the_moves), Answer::KnowsTheMoves),
            segment(text!(start_online), Answer::Online),
        ];
        options.extend(from_games.get().map(|_| segment(text!(start_from_games), Answer::FromGames)));
        segments("start", text!(start_question), options)
    };
    let particulars = move || match answer.get() {
        Answer::Online => Some(
            view! {
                <Slider
                    label=Signal::derive(move || text!(start_online_rating, rating = online.get()))
                    range=Rating::LOWEST.points()..=Rating::HIGHEST.points()
                    step=ONLINE_STEP
                    value=online
                    slide=move |rating| online.set(rating)
                />
            }
            .into_any(),
        ),
        Answer::FromGames => {
            from_games.get().map(|found| view! { <p class="aside">{words::progress::suggested(found)}</p> }.into_any())
        }
        Answer::New | Answer::KnowsTheMoves => None,
    };
    view! { <div class="start-question">{answers} {particulars}</div> }
}
