//! Controls that show a setting and change it.

use leptos::prelude::*;
use oakboard_protocol::{Change, FirstMove, Settings};
use oakboard_text::text;

use crate::{
    backend::Backend,
    widgets::{LevelChoice, Segment, segments},
};

/// Returns whether making `change` would leave the settings as they are.
fn holds(settings: Settings, change: Change) -> bool {
    let mut changed = settings;
    changed.apply(change);
    changed == settings
}

/// One setting with a few values.
#[component]
pub(crate) fn Choice(name: &'static str, legend: String, options: Vec<(String, Change)>) -> impl IntoView {
    let backend = Backend::get();
    let option = |(label, change): (String, Change)| Segment {
        label: label.into(),
        chosen: backend.select(move |state| holds(state.settings, change)),
        choose: Callback::new(move |()| backend.send(change)),
    };
    segments(name, legend, options.into_iter().map(option).collect())
}

/// A setting that is on or off.
#[component]
pub(super) fn Toggle(label: String, change: fn(bool) -> Change) -> impl IntoView {
    let backend = Backend::get();
    let on = backend.select(move |state| holds(state.settings, change(true)));
    view! {
        <label class="toggle">
            {label}
            <input
                type="checkbox"
                role="switch"
                prop:checked=on
                on:change:target=move |event| backend.send(change(event.target().checked()))
            />
        </label>
    }
}

#[component]
pub(crate) fn FirstMoveSetting() -> impl IntoView {
    let options = [
        (text!(first_move_player), FirstMove::Player),
        (text!(first_move_computer), FirstMove::Computer),
        (text!(first_move_random), FirstMove::Random),
    ];
    let options = options.map(|(label, who)| (label, Change::FirstMove(who))).to_vec();
    view! { <Choice name="first-move" legend=text!(first_move_legend) options /> }
}

#[component]
pub(crate) fn LevelSetting() -> impl IntoView {
    let backend = Backend::get();
    let level = backend.select(|state| state.settings.level);
    let choose = Callback::new(move |step| backend.send(Change::Level(step)));
    view! { <LevelChoice level choose /> }
}
