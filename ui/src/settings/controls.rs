//! Controls that show a setting and change it.

use leptos::prelude::*;
use oakboard_protocol::{Change, Settings};

use crate::{
    backend::Backend,
    widgets::{Segment, segments},
};

/// The settings that controls show, and where their changes go.
#[derive(Clone, Copy)]
pub(crate) struct Form {
    pub(crate) settings: Signal<Settings>,
    change: Callback<Change>,
}

impl Form {
    /// Returns one whose changes are saved at once.
    pub(super) fn live(backend: Backend) -> Self {
        let settings = backend.select(|state| state.settings).into();
        Self { settings, change: Callback::new(move |change| backend.send(change)) }
    }

    /// Returns one whose changes stay in it.
    pub(crate) fn draft(settings: Settings) -> Self {
        let draft = RwSignal::new(settings);
        Self { settings: draft.into(), change: Callback::new(move |change| draft.write().apply(change)) }
    }

    /// Returns one that shows other settings, and sends its changes the same way.
    pub(super) fn showing(self, settings: Signal<Settings>) -> Self {
        Self { settings, ..self }
    }

    pub(crate) fn change(self, change: Change) {
        self.change.run(change);
    }

    /// Returns whether making `change` would leave the settings as they are.
    pub(super) fn has(self, change: Change) -> bool {
        let settings = self.settings.get();
        let mut changed = settings;
        changed.apply(change);
        changed == settings
    }

    pub(super) fn holds(self, change: Change) -> Memo<bool> {
        Memo::new(move |_| self.has(change))
    }
}

/// One setting with a few values.
#[component]
pub(crate) fn Choice(form: Form, name: &'static str, legend: String, options: Vec<(String, Change)>) -> impl IntoView {
    let option = |(label, change): (String, Change)| Segment {
        label: label.into(),
        chosen: form.holds(change),
        choose: Callback::new(move |()| form.change(change)),
    };
    segments(name, legend, options.into_iter().map(option).collect())
}

/// A setting that is on or off.
#[component]
pub(crate) fn Toggle(form: Form, label: String, change: fn(bool) -> Change) -> impl IntoView {
    view! {
        <label class="toggle">
            {label}
            <input
                type="checkbox"
                role="switch"
                prop:checked=form.holds(change(true))
                on:change:target=move |event| form.change(change(event.target().checked()))
            />
        </label>
    }
}
