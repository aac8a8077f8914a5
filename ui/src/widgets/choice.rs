use leptos::prelude::*;
use oakboard_protocol::{Change, Settings};

use crate::backend::Backend;

/// Whether making `change` would leave the settings as they are.
fn holds(settings: Settings, change: Change) -> bool {
    let mut changed = settings;
    changed.apply(change);
    changed == settings
}

/// One setting with a few values, as a row of radio buttons.
#[component]
pub(crate) fn Choice(legend: &'static str, options: Vec<(&'static str, Change)>) -> impl IntoView {
    let backend = Backend::get();
    let option = move |(label, change): (&'static str, Change)| {
        let chosen = backend.select(move |view| holds(view.settings, change));
        view! {
            <label class:chosen=chosen>
                <input type="radio" name=legend prop:checked=chosen on:change=move |_| backend.change(change) />
                {label}
            </label>
        }
    };
    view! {
        <fieldset>
            <legend>{legend}</legend>
            <div class="segments">{options.into_iter().map(option).collect_view()}</div>
        </fieldset>
    }
}

/// A setting that is on or off.
#[component]
pub(crate) fn Toggle(label: &'static str, change: fn(bool) -> Change) -> impl IntoView {
    let backend = Backend::get();
    let on = backend.select(move |view| holds(view.settings, change(true)));
    view! {
        <label class="toggle">
            {label}
            <input
                type="checkbox"
                role="switch"
                prop:checked=on
                on:change:target=move |event| backend.change(change(event.target().checked()))
            />
        </label>
    }
}
