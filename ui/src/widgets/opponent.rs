//! The choices of whom to play and who begins.

use leptos::prelude::*;
use oakboard_protocol::{Change, FirstMove, Step};

use super::Choice;
use crate::{backend::Backend, words};

#[component]
pub(crate) fn FirstMoveChoice() -> impl IntoView {
    let options = [("You", FirstMove::Player), ("Computer", FirstMove::Computer), ("Random", FirstMove::Random)];
    view! {
        <Choice legend="Who moves first" options=options.map(|(label, who)| (label, Change::FirstMove(who))).to_vec() />
    }
}

/// The five names, and a slider for the steps between them.
#[component]
pub(crate) fn LevelChoice() -> impl IntoView {
    let backend = Backend::get();
    let level = backend.select(|view| view.settings.level);
    let named = move |(step, name, manner): (Step, &'static str, &'static str)| {
        let chosen = move || level.get() == step;
        view! {
            <label class:chosen=chosen>
                <input
                    type="radio"
                    name="level"
                    prop:checked=chosen
                    on:change=move |_| backend.change(Change::Level(step))
                />
                <strong>{name}</strong>
                <span>{manner}</span>
            </label>
        }
    };
    let slide =
        move |value: String| value.parse().ok().and_then(Step::new).map(|step| backend.change(Change::Level(step)));
    view! {
        <fieldset>
            <legend>"Level"</legend>
            <div class="levels">{words::LEVELS.map(named)}</div>
            <label class="slider">
                <span>{move || words::step_on_ladder(level.get())}</span>
                <input
                    type="range"
                    min=Step::BEGINNER.number()
                    max=Step::EXPERT.number()
                    prop:value=move || level.get().number()
                    on:input:target=move |event| _ = slide(event.target().value())
                />
            </label>
        </fieldset>
    }
}
