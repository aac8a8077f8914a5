//! The analysis board, which also replays the stored games.

mod actions;
mod dialogs;
mod drawing_tools;
mod engine;
mod explorer;
mod feedback;
mod focus;
mod graph;
mod move_list;
mod play_from_here;
mod state;
mod summary;
mod toolbar;

use actions::{MoreActions, PositionActions};
use dialogs::Dialogs;
use drawing_tools::DrawingTools;
use engine::{EngineLines, EngineSwitch, EvaluationBar};
pub(crate) use explorer::ChosenSample;
use explorer::Explorer;
use feedback::FeedbackCard;
use leptos::prelude::*;
use move_list::MoveList;
use oakboard_protocol::{AnalysisRequest, GetDeparture, MenuAction, Note, ShapeColor, Source, Subject};
use oakboard_rules::Color;
use oakboard_text::text;
pub(crate) use play_from_here::PlayFromHereDialog;
use state::{Analysis, Pane};
use summary::{ReviewProgress, Summary};
use toolbar::Toolbar;

use crate::{
    backend::Backend,
    board::{Board, MoveHandlers, Shape, ShapeHandlers},
    explain,
    repertoire::DepartureNote,
    route,
    system::on_menu_action,
    widgets::BoardHeading,
    words,
};

#[component]
pub(crate) fn AnalysisPage(subject: Subject, reviews: bool, ply: Option<usize>) -> impl IntoView {
    let backend = Backend::get();
    let analysis = Analysis::open(subject, reviews, ply);
    let own_side = Memo::new(move |_| analysis.own_side().unwrap_or(Color::White));
    let bottom = Memo::new(move |_| if analysis.flipped.get() { !own_side.get() } else { own_side.get() });
    let scene = analysis.select(|view| view.scene.clone());
    let refusal = analysis.select(|view| view.refusal);
    let shapes = Signal::derive(move || {
        if let Some(refusal) = refusal.get() {
            return explain::shapes(&Note::Refused(refusal));
        }
        let from_coach = analysis.feedback.read().as_ref().map(feedback::shapes).unwrap_or_default();
        if !from_coach.is_empty() {
            return from_coach;
        }
        let best = analysis.lines.with(|found| Some(found.as_ref()?.lines.first()?.first));
        best.map(|best| Shape::Arrow(best.from, best.to)).into_iter().collect()
    });
    let moves = MoveHandlers {
        attempt: Callback::new(move |attempt| analysis.ask(AnalysisRequest::Move(attempt))),
        cancel: Callback::new(move |()| analysis.ask(AnalysisRequest::Cancel)),
        promoting: Memo::new(move |_| MoveHandlers::promotion(refusal.get()?)),
    };
    let color = RwSignal::new(ShapeColor::default());
    let drawn = ShapeHandlers {
        kept: analysis.select(|view| view.shapes.clone()),
        color: color.into(),
        is_drawing: analysis.is_drawing.into(),
        draw: Callback::new(move |shape| analysis.ask(AnalysisRequest::Draw(shape))),
    };
    on_menu_action(MenuAction::Undo, move || analysis.ask(AnalysisRequest::Undo));
    on_menu_action(MenuAction::Flip, move || analysis.flip());
    let pane = NodeRef::new();
    let remember_focus = focus::keep_on_the_page(analysis, pane);
    let tools = move || match analysis.pane.get() {
        Pane::Moves => view! { <MoveTools analysis /> }.into_any(),
        Pane::Explorer => view! { <Explorer analysis /> }.into_any(),
        Pane::Drawing => view! { <DrawingTools analysis color /> }.into_any(),
        Pane::Progress => view! { <ReviewProgress analysis /> }.into_any(),
        Pane::Review => view! {
            <FeedbackCard analysis />
            <Summary analysis />
        }
        .into_any(),
    };
    let shows_review = move || analysis.pane.get() == Pane::Review;
    let own_game = Memo::new(move |_| {
        let is_shown = matches!(analysis.pane.get(), Pane::Moves | Pane::Review) && analysis.own_side().is_some();
        analysis.view.read().id.filter(|_| is_shown)
    });
    let coordinates = backend.select(|state| state.settings.coordinates);
    view! {
        <main
            class="board-page analysis"
            class:in-review=shows_review
            class:drawing=analysis.is_drawing
            class:no-coordinates=move || !coordinates.get()
            on:focusin=remember_focus
        >
            <Heading analysis />
            <MoreActions analysis />
            <EvaluationBar analysis bottom />
            <Board scene bottom shapes moves drawn />
            <div class="panel">
                <Toolbar analysis />
                <div class="pane" role="group" aria-label=text!(analysis_pane) tabindex="-1" node_ref=pane>
                    {tools}
                    {move || own_game.get().map(|id| view! { <DepartureNote game=GetDeparture::Stored(id) /> })}
                    <MoveList analysis />
                </div>
                {move || (!shows_review()).then(|| view! { <PositionNote analysis /> })}
            </div>
            <p class="visually-hidden" aria-live="polite">
                {move || scene.read().last_move.map(|facts| words::board::announcement(&facts, backend.names()))}
            </p>
            <Dialogs analysis />
        </main>
    }
}

#[component]
fn MoveTools(analysis: Analysis) -> impl IntoView {
    view! {
        <div class="move-tools">
            <EngineSwitch analysis />
            <PositionActions analysis hidden=false />
        </div>
        <EngineLines analysis />
    }
}

/// The line under the moves. It is last, so that no control moves as it grows.
#[component]
fn PositionNote(analysis: Analysis) -> impl IntoView {
    let about_the_position = move || {
        if analysis.is_drawing.get() {
            return Some(text!(drawing_advice));
        }
        let view = analysis.view.read();
        view.outcome
            .map(|outcome| words::analysis::outcome(outcome).text())
            .or_else(|| view.opening.as_ref().map(words::openings::name))
    };
    view! {
        <p class="note" data-note aria-live="polite">
            {move || analysis.news().or_else(about_the_position)}
        </p>
    }
}

#[component]
fn Heading(analysis: Analysis) -> impl IntoView {
    let backend = Backend::get();
    let clocks = analysis.select(|view| view.clocks.clone());
    let is_kept = analysis.select(|view| view.id.is_some());
    let chapter_of = analysis.select(|view| view.chapter_of);
    let subtitle = Signal::derive(move || match (&*analysis.summary.read(), chapter_of.get()) {
        (_, Some(side)) => text!(chapter_kept, side = backend.names().side(side)),
        (Some(summary), _) => words::games::subtitle(summary, clocks.get(), is_kept.get()),
        (None, _) => String::new(),
    });
    let title = Signal::derive(move || match &*analysis.summary.read() {
        Some(summary) if chapter_of.get().is_some() => words::openings::chapter(&summary.event),
        Some(summary) if summary.source != Source::Analysis => words::games::title(summary, backend.names()),
        Some(summary) if is_kept.get() && !summary.event.is_empty() => words::games::title(summary, backend.names()),
        _ => text!(analysis_title),
    });
    let back = Signal::derive(move || match chapter_of.get() {
        Some(side) => (route::link_to_repertoire(side), text!(repertoire_back)),
        None => (route::GAMES.into(), text!(button_back_to_games)),
    });
    view! { <BoardHeading title about=subtitle back /> }
}
