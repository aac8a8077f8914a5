//! The choices of whom to play and who begins.

use leptos::prelude::*;
use oakboard_protocol::{Change, FirstMove, Step};
use oakboard_text::text;

use super::Choice;
use crate::{
    backend::Backend,
    words::players::{self, NamedLevel},
};

#[component]
pub(crate) fn FirstMoveChoice() -> impl IntoView {
    let options = [
        (text!(first_move_player), FirstMove::Player),
        (text!(first_move_computer), FirstMove::Computer),
        (text!(first_move_random), FirstMove::Random),
    ];
    let options = options.map(|(label, who)| (label, Change::FirstMove(who))).to_vec();
    view! { <Choice name="first-move" legend=text!(first_move_legend) options /> }
}

/// The five names, and a slider for the steps between them.
#[component]
pub(crate) fn LevelChoice() -> impl IntoView {
    let backend = Backend::get();
    let level = backend.select(|view| view.settings.level);
    let named = move |NamedLevel { step, name, manner }| {
        let chosen = move || level.get() == step;
        view! {
            <label class:chosen=chosen>
                <input
                    type="radio"
                    name="level"
                    prop:checked=chosen
                    on:change=move |_| backend.change(Change::Level(step))
                />
                <strong>{name.text()}</strong>
                <span>{manner.text()}</span>
            </label>
        }
    };
    let slide =
        move |value: String| value.parse().ok().and_then(Step::new).map(|step| backend.change(Change::Level(step)));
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
                    on:input:target=move |event| _ = slide(event.target().value())
                />
            </label>
        </fieldset>
    }
}
