use leptos::prelude::*;
use oakboard_protocol::{Change, Settings};
use oakboard_rules::Color;

use crate::{backend::Backend, words};

/// Whether making `change` would leave the settings as they are.
fn holds(settings: Settings, change: Change) -> bool {
    let mut changed = settings;
    changed.apply(change);
    changed == settings
}

/// A row of radio buttons: each one's label, whether it is chosen, and what choosing it does.
fn segments(legend: &'static str, options: Vec<(Signal<String>, Memo<bool>, Callback<()>)>) -> impl IntoView {
    let option = move |(label, chosen, choose): (Signal<String>, Memo<bool>, Callback<()>)| {
        view! {
            <label class:chosen=chosen>
                <input type="radio" name=legend prop:checked=chosen on:change=move |_| choose.run(()) />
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
pub(crate) fn Choice(legend: &'static str, options: Vec<(&'static str, Change)>) -> impl IntoView {
    let backend = Backend::get();
    let option = |(label, change): (&'static str, Change)| {
        (
            label.into(),
            backend.select(move |view| holds(view.settings, change)),
            Callback::new(move |()| backend.change(change)),
        )
    };
    segments(legend, options.into_iter().map(option).collect())
}

#[component]
pub(crate) fn SideChoice(
    legend: &'static str,
    #[prop(into)] side: Signal<Color>,
    choose: Callback<Color>,
) -> impl IntoView {
    let backend = Backend::get();
    let option = |this| {
        let label = Signal::derive(move || words::capitalised(backend.names().color(this)));
        (label, Memo::new(move |_| side.get() == this), Callback::new(move |()| choose.run(this)))
    };
    segments(legend, Color::ALL.map(option).into())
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
