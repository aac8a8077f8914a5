//! The analysis board, which also replays the games of the library.

mod actions;
mod desk;
mod engine;
mod graph;
mod lesson;
mod play_on;
mod script;
mod summary;

use actions::Actions;
pub(crate) use desk::Desk;
use engine::{EngineLines, EvaluationBar};
use leptos::prelude::*;
use lesson::LessonCard;
use oakboard_protocol::{Cue, Note, Source, Stride, StudyRequest, Subject};
use oakboard_rules::Color;
use oakboard_text::text;
pub(crate) use play_on::PlayOnDialog;
use script::ScriptView;
use summary::{Reviewing, Summary};

use crate::{
    backend::Backend,
    board::{Board, Chalk, Moves},
    explain,
    system::on_cue,
    widgets::{BenchHeading, on_free_key, plain_key, stepping},
    words::{self, library as said},
};

#[component]
pub(crate) fn Study(subject: Subject, reviews: bool) -> impl IntoView {
    let backend = Backend::get();
    let offers_play = matches!(subject, Subject::Opening(_));
    let desk = Desk::open(subject, reviews);
    let own_side = Memo::new(move |_| desk.own_side().unwrap_or(Color::White));
    let bottom = Memo::new(move |_| if desk.flipped.get() { !own_side.get() } else { own_side.get() });
    let scene = desk.select(|view| view.scene.clone());
    let refusal = desk.select(|view| view.refusal);
    let lesson = desk.select(|view| view.lesson.clone());
    let chalk = Signal::derive(move || {
        let taught = lesson.read().as_ref().map(lesson::chalk).filter(|chalk| !chalk.is_empty());
        let suggested =
            || desk.lines.read().as_ref()?.lines.first().map(|line| vec![Chalk::Arrow(line.first.from, line.first.to)]);
        refusal
            .get()
            .map(|refusal| explain::chalk(&Note::Refused(refusal)))
            .or(taught)
            .or_else(suggested)
            .unwrap_or_default()
    });
    let is_reviewed = Memo::new(move |_| desk.script.read().as_ref().is_some_and(|script| script.review.is_some()));
    // A review opens on its summary, and the moves are one tap away.
    let shows_moves = RwSignal::new(true);
    Effect::new(move || shows_moves.set(!is_reviewed.get()));
    let tab = move |(name, is_moves): (String, bool)| {
        view! {
            <button
                type="button"
                aria-pressed=move || (shows_moves.get() == is_moves).to_string()
                on:click=move |_| shows_moves.set(is_moves)
            >
                {name}
            </button>
        }
    };
    let is_taught = move || {
        lesson.read().is_some()
            && refusal.read().is_none()
            && desk.remark.read().is_none()
            && desk.view.read().unsaved.is_none()
    };
    let moves = Moves {
        attempt: Callback::new(move |attempt| desk.ask(StudyRequest::Move(attempt))),
        cancel: Callback::new(move |()| desk.ask(StudyRequest::Cancel)),
        promoting: Memo::new(move |_| Moves::promotion(refusal.get()?)),
    };
    on_cue(Cue::Undo, move || desk.ask(StudyRequest::Undo));
    on_cue(Cue::Flip, move || desk.flipped.update(|flipped| *flipped = !*flipped));
    let step = move |stride| desk.ask(StudyRequest::Step(stride));
    on_free_key(move |event| {
        plain_key(event).filter(|key| key == "ArrowUp" || key == "ArrowDown").map(|_| step(Stride::Sideways)).is_some()
    });
    let steps =
        stepping([Stride::Start, Stride::Back, Stride::Forward, Stride::End], text!(analysis_end_of_line), step);
    let note = move || {
        let view = desk.view.read();
        if let Some(refusal) = &view.refusal {
            return Some(backend.names().refusal_message(refusal).text());
        }
        if let Some(error) = &view.unsaved {
            return Some(text!(analysis_unsaved, cause = words::cause(error)));
        }
        let outcome = view.outcome.map(|outcome| words::analysis::outcome(outcome).text());
        let invitation = || (view.at.is_none() && desk.review().is_some()).then(|| text!(analysis_choose_moment));
        desk.remark.get().or(outcome).or(view.opening.clone()).or_else(invitation)
    };
    let coordinates = backend.select(|view| view.settings.coordinates);
    view! {
        <main class="bench study" class:reviewed=is_reviewed class:no-coordinates=move || !coordinates.get()>
            <Heading desk />
            <EvaluationBar desk bottom />
            <Board scene bottom chalk moves />
            <div class="panel">
                <div class="saying" aria-live="polite">
                    <p class="note" data-note hidden=is_taught>
                        {note}
                    </p>
                    <div hidden=move || !is_taught()>
                        <LessonCard desk lesson />
                    </div>
                </div>
                <div class="tabs" hidden=move || !is_reviewed.get()>
                    {[(text!(analysis_summary), false), (text!(button_moves), true)].map(tab)}
                </div>
                <Reviewing desk />
                {move || (!shows_moves.get()).then(|| view! { <Summary desk /> })}
                <div class="leaf" hidden=move || !shows_moves.get()>
                    <EngineLines desk />
                    <ScriptView desk />
                </div>
                <div class="stepping">{steps}</div>
                <Actions desk offers_play />
            </div>
            <p class="unseen" aria-live="polite">
                {move || scene.read().last_move.map(|facts| words::board::announcement(&facts, backend.names()))}
            </p>
        </main>
    }
}

#[component]
fn Heading(desk: Desk) -> impl IntoView {
    let backend = Backend::get();
    let clocks = desk.select(|view| view.clocks.clone());
    let is_kept = desk.select(|view| view.entry.is_some());
    let about = move || {
        let listing = desk.listing()?;
        let clocks = clocks.get().map(|left| left.map(|left| left.trim_start_matches("0:").to_owned()));
        Some(match (listing.source, clocks) {
            (Source::Analysis, _) if is_kept.get() => text!(analysis_kept),
            (Source::Analysis, _) => text!(analysis_not_kept),
            (_, [None, None]) => words::joined([said::score(&listing), said::date(&listing.date)]),
            (_, clocks) => {
                let [white, black] = clocks.map(|left| left.unwrap_or("…".into()));
                words::joined([said::score(&listing), text!(analysis_clocks, white, black)])
            }
        })
    };
    view! {
        <BenchHeading
            title=Signal::derive(move || {
                desk.listing().map_or(text!(games_analysis), |listing| said::title(&listing, backend.names()))
            })
            about=Signal::derive(move || about().unwrap_or_default())
        />
    }
}
