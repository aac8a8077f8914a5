//! The choice of whom to play.

use leptos::prelude::*;
use oakboard_protocol::{Change, Opponent, Step};
use oakboard_text::text;

use crate::{
    settings::Form,
    widgets::{Segment, segments},
    words::{self, players},
};

/// Returns the step that the form has, or nothing for two people.
fn chosen_step(form: Form) -> Option<Step> {
    let settings = form.settings.get();
    (settings.opponent == Opponent::Computer).then_some(settings.level)
}

fn choose(form: Form, step: Option<Step>) {
    let Some(step) = step else { return form.change(Change::Opponent(Opponent::Friend)) };
    form.change(Change::Opponent(Opponent::Computer));
    form.change(Change::Level(step));
}

/// The five named levels and a friend, and how the chosen one plays.
#[component]
pub(super) fn OpponentChoice(form: Form) -> impl IntoView {
    let segment = |(label, step): (String, Option<Step>)| Segment {
        label: label.into(),
        chosen: Memo::new(move |_| chosen_step(form) == step),
        choose: Callback::new(move |()| choose(form, step)),
    };
    let levels = players::named_levels().map(|level| (level.name.text(), Some(level.step)));
    let options = levels.into_iter().chain([(text!(opponent_friend), None)]).map(segment).collect();
    view! {
        <div class="opponents">
            {segments("opponent", text!(new_game_opponent), options)}
            <p class="aside" aria-live="polite">
                {move || words::new_game::manner(chosen_step(form))}
            </p>
        </div>
    }
}

/// A slider for the steps between the named levels.
#[component]
pub(super) fn StepSlider(form: Form) -> impl IntoView {
    let level = Memo::new(move |_| form.settings.read().level);
    let slide = move |value: String| {
        if let Some(step) = value.parse().ok().and_then(Step::new) {
            form.change(Change::Level(step));
        }
    };
    view! {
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
    }
}
