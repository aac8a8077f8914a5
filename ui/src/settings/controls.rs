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

/// The settings that controls show, and where their changes go.
#[derive(Clone, Copy)]
pub(crate) struct Form {
    pub(crate) settings: Signal<Settings>,
    change: Callback<Change>,
}

impl Form {
    /// Returns one whose changes are saved at once.
    pub(crate) fn live(backend: Backend) -> Self {
        let settings = backend.select(|state| state.settings).into();
        Self { settings, change: Callback::new(move |change| backend.send(change)) }
    }

    /// Returns one that begins as the settings are, and whose changes stay in it.
    pub(crate) fn draft(backend: Backend) -> Self {
        let draft = RwSignal::new(backend.peek(|state| state.settings));
        Self { settings: draft.into(), change: Callback::new(move |change| draft.write().apply(change)) }
    }
}

/// One setting with a few values.
#[component]
pub(crate) fn Choice(form: Form, name: &'static str, legend: String, options: Vec<(String, Change)>) -> impl IntoView {
    let option = |(label, change): (String, Change)| Segment {
        label: label.into(),
        chosen: Memo::new(move |_| holds(form.settings.get(), change)),
        choose: Callback::new(move |()| form.change.run(change)),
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
pub(crate) fn FirstMoveSetting(form: Form) -> impl IntoView {
    let options = [
        (text!(first_move_player), FirstMove::Player),
        (text!(first_move_computer), FirstMove::Computer),
        (text!(first_move_random), FirstMove::Random),
    ];
    let options = options.map(|(label, who)| (label, Change::FirstMove(who))).to_vec();
    view! { <Choice form name="first-move" legend=text!(first_move_legend) options /> }
}

#[component]
pub(crate) fn LevelSetting(form: Form) -> impl IntoView {
    let level = Memo::new(move |_| form.settings.get().level);
    let choose = Callback::new(move |step| form.change.run(Change::Level(step)));
    view! { <LevelChoice level choose /> }
}
