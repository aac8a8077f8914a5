//! Rows of radio buttons.

use leptos::prelude::*;
use oakboard_rules::Color;
use oakboard_text::text;

use crate::backend::Backend;

/// One button of [`segments`].
pub(crate) struct Segment {
    pub(crate) label: Signal<String>,
    pub(crate) chosen: Memo<bool>,
    pub(crate) choose: Callback<()>,
}

/// Returns a row of radio buttons, which `name` groups.
pub(crate) fn segments(name: &'static str, legend: String, options: Vec<Segment>) -> impl IntoView {
    let option = move |Segment { label, chosen, choose }| {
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

#[component]
pub(crate) fn SideChoice(legend: String, #[prop(into)] side: Signal<Color>, choose: Callback<Color>) -> impl IntoView {
    let backend = Backend::get();
    let option = |this| {
        let label = Signal::derive(move || text!(side_label, side = backend.names().side(this)));
        Segment {
            label,
            chosen: Memo::new(move |_| side.get() == this),
            choose: Callback::new(move |()| choose.run(this)),
        }
    };
    segments("side", legend, Color::ALL.map(option).into())
}
