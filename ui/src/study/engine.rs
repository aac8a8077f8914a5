//! What the engine makes of the position.

use leptos::prelude::*;
use oakboard_protocol::{EngineLine, StudyRequest};
use oakboard_rules::{Color, Outcome};
use oakboard_text::text;

use super::Desk;
use crate::{backend::Backend, words::analysis as said};

#[component]
pub(super) fn EvaluationBar(desk: Desk, bottom: Memo<Color>) -> impl IntoView {
    let backend = Backend::get();
    let ending = desk.select(|view| match view.outcome? {
        Outcome::Checkmate => Some(view.scene.last_move.map_or(50, |facts| facts.piece.color.choose(100, 0))),
        Outcome::Stalemate => Some(50),
        _ => None,
    });
    // It stays where it was until the engine has something to say about the next position.
    let chances = Memo::new(move |before| {
        ending
            .get()
            .or(desk
                .lines
                .read()
                .as_ref()
                .map(|found| found.lines.first().map_or(50, |line| line.evaluation.chances().round() as u8)))
            .or(before.copied())
            .unwrap_or(50)
    });
    let label = move || {
        let [first, second] = Color::ALL.map(|side| backend.names().side(side));
        text!(engine_chances, first, first_chances = chances.get(), second, second_chances = 100 - chances.get())
    };
    view! {
        <div
            class="evaluation"
            class:off=move || !desk.engine_on.get()
            class:flipped=move || bottom.get() == Color::Black
            role="img"
            aria-label=label
            style=("--chances", move || (f64::from(chances.get()) / 100.0).to_string())
        ></div>
    }
}

#[component]
pub(super) fn EngineLines(desk: Desk) -> impl IntoView {
    let line = move |index: usize| {
        let line = Memo::new(move |_| desk.lines.read().as_ref()?.lines.get(index).cloned());
        let play = move |_| {
            if let Some(line) = line.get_untracked() {
                desk.ask(StudyRequest::Move(line.attempt));
            }
        };
        view! {
            <button type="button" hidden=move || line.read().is_none() on:click=play>
                <b>{move || line.get().map(|line| said::evaluation(line.evaluation))}</b>
                " "
                {move || line.get().map(|EngineLine { moves, .. }| moves)}
            </button>
        }
    };
    view! {
        <section class="engine" aria-label=text!(analysis_engine)>
            <label class="toggle" aria-label=text!(analysis_engine)>
                {text!(analysis_engine)}
                <span class="aside">
                    {move || desk.lines.read().as_ref().map(|found| text!(engine_depth, depth = found.depth))}
                </span>
                <input
                    type="checkbox"
                    role="switch"
                    on:change:target=move |event| {
                        desk.engine_on.set(event.target().checked());
                        desk.run_engine();
                    }
                />
            </label>
            <div class="lines" hidden=move || !desk.engine_on.get()>
                {[0, 1, 2].map(line)}
            </div>
        </section>
    }
}
