use leptos::prelude::*;
use oakboard_protocol::{Change, Settings};
use oakboard_rules::Color;
use oakboard_text::text;

use crate::backend::Backend;

/// Whether making `change` would leave the settings as they are.
fn holds(settings: Settings, change: Change) -> bool {
    let mut changed = settings;
    changed.apply(change);
    changed == settings
}

/// A row of radio buttons: each one's label, whether it is chosen, and what choosing it does. `name` groups them.
fn segments(
    name: &'static str,
    legend: String,
    options: Vec<(Signal<String>, Memo<bool>, Callback<()>)>,
) -> impl IntoView {
    let option = move |(label, chosen, choose): (Signal<String>, Memo<bool>, Callback<()>)| {
        view! {
            <label class:chosen=chosen>
                <input type="radio" name=name prop:checked=chosen on:change=move |_| choose.run(()) />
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

/// One setting with a few values.
#[component]
pub(crate) fn Choice(name: &'static str, legend: String, options: Vec<(String, Change)>) -> impl IntoView {
    let backend = Backend::get();
    let option = |(label, change): (String, Change)| {
        (
            label.into(),
            backend.select(move |view| holds(view.settings, change)),
            Callback::new(move |()| backend.change(change)),
        )
    };
    segments(name, legend, options.into_iter().map(option).collect())
}

#[component]
pub(crate) fn SideChoice(legend: String, #[prop(into)] side: Signal<Color>, choose: Callback<Color>) -> impl IntoView {
    let backend = Backend::get();
    let option = |this| {
        let label = Signal::derive(move || text!(side_label, side = backend.names().side(this)));
        (label, Memo::new(move |_| side.get() == this), Callback::new(move |()| choose.run(this)))
    };
    segments("side", legend, Color::ALL.map(option).into())
}

/// A setting that is on or off.
#[component]
pub(crate) fn Toggle(label: String, change: fn(bool) -> Change) -> impl IntoView {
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
