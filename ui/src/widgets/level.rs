//! The choice of the computer's level.

use leptos::prelude::*;
use oakboard_protocol::Step;
use oakboard_text::text;

use crate::words::players::{self, NamedLevel};

/// The five names, and a slider for the steps between them.
#[component]
pub(crate) fn LevelChoice(#[prop(into)] level: Signal<Step>, choose: Callback<Step>) -> impl IntoView {
    let named = move |NamedLevel { step, name, manner }| {
        let chosen = move || level.get() == step;
        view! {
            <label class:chosen=chosen>
                <input
                    type="radio"
                    name="level"
                    prop:checked=chosen
                    on:change=move |_| choose.run(step)
                />
                <strong>{name.text()}</strong>
                <span>{manner.text()}</span>
            </label>
        }
    };
    let slide = move |value: String| {
        if let Some(step) = value.parse().ok().and_then(Step::new) {
            choose.run(step);
        }
    };
    view! {
        <fieldset>
            <legend>{text!(level_legend)}</legend>
            <div class="levels">{players::named_levels().map(named)}</div>
            <label class="slider">
                <span>{move || players::step_on_ladder(level.get()).text()}</span>
                <input
                    type="range"
                    min=Step::BEGINNER.number()
                    max=Step::EXPERT.number()
                    prop:value=move || level.get().number()
                    on:input:target=move |event| slide(event.target().value())
                />
            </label>
        </fieldset>
    }
}
