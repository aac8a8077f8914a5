//! The analysis board, which also replays the stored games.

mod actions;
mod engine;
mod feedback;
mod graph;
mod move_list;
mod play_from_here;
mod state;
mod summary;

use actions::Actions;
use engine::{EngineLines, EvaluationBar};
use feedback::FeedbackCard;
use leptos::prelude::*;
use move_list::MoveList;
use oakboard_protocol::{AnalysisRequest, MenuAction, Navigation, Note, Subject};
use oakboard_rules::Color;
use oakboard_text::text;
pub(crate) use play_from_here::PlayFromHereDialog;
use state::Analysis;
use summary::{ReviewProgress, Summary};

use crate::{
    backend::Backend,
    board::{Board, MoveHandlers, Shape},
    explain,
    system::on_menu_action,
    widgets::{BoardHeading, on_free_key, plain_key, stepping},
    words,
};

#[component]
pub(crate) fn AnalysisPage(subject: Subject, reviews: bool) -> impl IntoView {
    let backend = Backend::get();
    let offers_play = matches!(subject, Subject::Opening(_));
    let analysis = Analysis::open(subject, reviews);
    let own_side = Memo::new(move |_| analysis.own_side().unwrap_or(Color::White));
    let bottom = Memo::new(move |_| if analysis.flipped.get() { !own_side.get() } else { own_side.get() });
    let scene = analysis.select(|view| view.scene.clone());
    let refusal = analysis.select(|view| view.refusal);
    let feedback = analysis.select(|view| view.feedback.clone());
    let shapes = Signal::derive(move || {
        if let Some(refusal) = refusal.get() {
            return explain::shapes(&Note::Refused(refusal));
        }
        let from_coach = feedback.read().as_ref().map(feedback::shapes).unwrap_or_default();
        if !from_coach.is_empty() {
            return from_coach;
        }
        let best = analysis.lines.with(|found| Some(found.as_ref()?.lines.first()?.first));
        best.map(|best| Shape::Arrow(best.from, best.to)).into_iter().collect()
    });
    let is_reviewed = Memo::new(move |_| analysis.is_reviewed());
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
    let shows_feedback = move || {
        feedback.read().is_some()
            && refusal.read().is_none()
            && analysis.remark.read().is_none()
            && analysis.view.read().unsaved.is_none()
    };
    let moves = MoveHandlers {
        attempt: Callback::new(move |attempt| analysis.ask(AnalysisRequest::Move(attempt))),
        cancel: Callback::new(move |()| analysis.ask(AnalysisRequest::Cancel)),
        promoting: Memo::new(move |_| MoveHandlers::promotion(refusal.get()?)),
    };
    on_menu_action(MenuAction::Undo, move || analysis.ask(AnalysisRequest::Undo));
    on_menu_action(MenuAction::Flip, move || analysis.flipped.update(|flipped| *flipped = !*flipped));
    let step = move |navigation| analysis.ask(AnalysisRequest::Navigate(navigation));
    on_free_key(move |event| {
        let is_sideways = matches!(plain_key(event).as_deref(), Some("ArrowUp" | "ArrowDown"));
        if is_sideways {
            step(Navigation::Sideways);
        }
        is_sideways
    });
    let steps = stepping(
        [Navigation::Start, Navigation::Back, Navigation::Forward, Navigation::End],
        text!(analysis_end_of_line),
        step,
    );
    let note = move || {
        let view = analysis.view.read();
        if let Some(refusal) = &view.refusal {
            return Some(backend.names().refusal_message(refusal).text());
        }
        if let Some(error) = &view.unsaved {
            return Some(text!(analysis_unsaved, cause = error.message()));
        }
        let outcome = view.outcome.map(|outcome| words::analysis::outcome(outcome).text());
        let invitation = || (view.at.is_none() && is_reviewed.get()).then(|| text!(analysis_choose_moment));
        analysis.remark.get().or(outcome).or(view.opening.clone()).or_else(invitation)
    };
    let coordinates = backend.select(|state| state.settings.coordinates);
    view! {
        <main class="board-page analysis" class:reviewed=is_reviewed class:no-coordinates=move || !coordinates.get()>
            <Heading analysis />
            <EvaluationBar analysis bottom />
            <Board scene bottom shapes moves />
            <div class="panel">
                <div class="commentary" aria-live="polite">
                    <p class="note" data-note hidden=shows_feedback>
                        {note}
                    </p>
                    <div hidden=move || !shows_feedback()>
                        <FeedbackCard analysis feedback />
                    </div>
                </div>
                <div class="tabs" hidden=move || !is_reviewed.get()>
                    {[(text!(analysis_summary), false), (text!(button_moves), true)].map(tab)}
                </div>
                <ReviewProgress analysis />
                {move || (!shows_moves.get()).then(|| view! { <Summary analysis /> })}
                <div class="moves-tab" hidden=move || !shows_moves.get()>
                    <EngineLines analysis />
                    <MoveList analysis is_shown=shows_moves.into() />
                </div>
                <div class="stepping">{steps}</div>
                <Actions analysis offers_play />
            </div>
            <p class="visually-hidden" aria-live="polite">
                {move || scene.read().last_move.map(|facts| words::board::announcement(&facts, backend.names()))}
            </p>
        </main>
    }
}

#[component]
fn Heading(analysis: Analysis) -> impl IntoView {
    let backend = Backend::get();
    let clocks = analysis.select(|view| view.clocks.clone());
    let is_kept = analysis.select(|view| view.id.is_some());
    let subtitle = Signal::derive(move || match &*analysis.summary.read() {
        Some(summary) => words::games::subtitle(summary, clocks.get(), is_kept.get()),
        None => String::new(),
    });
    let title = Signal::derive(move || match &*analysis.summary.read() {
        Some(summary) => words::games::title(summary, backend.names()),
        None => text!(games_analysis),
    });
    view! { <BoardHeading title about=subtitle /> }
}
