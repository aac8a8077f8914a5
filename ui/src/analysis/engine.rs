//! What the engine makes of the position.

use leptos::prelude::*;
use oakboard_protocol::{AnalysisRequest, EngineLine};
use oakboard_rules::{Color, Outcome};
use oakboard_text::text;

use super::Analysis;
use crate::{backend::Backend, words};

#[component]
pub(super) fn EvaluationBar(analysis: Analysis, bottom: Memo<Color>) -> impl IntoView {
    let backend = Backend::get();
    let ending = analysis.select(|view| match view.outcome? {
        Outcome::Checkmate => Some(view.scene.last_move.map_or(50, |facts| facts.piece.color.choose(100, 0))),
        Outcome::Stalemate => Some(50),
        _ => None,
    });
    // It stays where it was until the engine has something to say about the next position.
    let chances = Memo::new(move |before| {
        let found = analysis.lines.with(|found| {
            let best = found.as_ref()?.lines.first();
            Some(best.map_or(50, |line| line.evaluation.chances().round() as u8))
        });
        ending.get().or(found).or(before.copied()).unwrap_or(50)
    });
    let label = move || {
        let [first, second] = Color::ALL.map(|side| backend.names().side(side));
        text!(engine_chances, first, first_chances = chances.get(), second, second_chances = 100 - chances.get())
    };
    view! {
        <div
            class="evaluation"
            class:off=move || !analysis.engine_on.get()
            class:flipped=move || bottom.get() == Color::Black
            role="img"
            aria-label=label
            style=("--chances", move || (f64::from(chances.get()) / 100.0).to_string())
        ></div>
    }
}

#[component]
pub(super) fn EngineSwitch(analysis: Analysis) -> impl IntoView {
    view! {
        <label class="toggle engine" aria-label=text!(analysis_engine)>
            <input
                type="checkbox"
                role="switch"
                prop:checked=analysis.engine_on
                on:change:target=move |event| {
                    analysis.engine_on.set(event.target().checked());
                    analysis.run_engine();
                }
            />
            <span>
                {text!(analysis_engine)}
                <span class="aside">
                    {move || analysis.lines.read().as_ref().map(|found| text!(engine_depth, depth = found.depth))}
                </span>
            </span>
        </label>
    }
}

#[component]
pub(super) fn EngineLines(analysis: Analysis) -> impl IntoView {
    let line = move |index: usize| {
        let line = Memo::new(move |_| analysis.lines.read().as_ref()?.lines.get(index).cloned());
        let play = move |_| {
            if let Some(line) = line.get_untracked() {
                analysis.ask(AnalysisRequest::Move(line.attempt));
            }
        };
        view! {
            <button type="button" hidden=move || line.read().is_none() on:click=play>
                <b>{move || line.get().map(|line| words::analysis::evaluation(line.evaluation))}</b>
                " "
                {move || line.get().map(|EngineLine { moves, .. }| words::moves(&moves))}
            </button>
        }
    };
    view! {
        <div class="lines" role="group" aria-label=text!(engine_lines) hidden=move || !analysis.engine_on.get()>
            {[0, 1, 2].map(line)}
        </div>
    }
}
