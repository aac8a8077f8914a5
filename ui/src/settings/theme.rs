//! The theme and the colour scheme, as classes on the root element.

use leptos::prelude::*;
use oakboard_protocol::{Scheme, Theme};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::MediaQueryList;

use crate::backend::Backend;

fn root_classes(theme: Theme, scheme: Scheme, system_is_dark: bool) -> String {
    let theme = match theme {
        Theme::Oak => "oak",
        Theme::Classic => "classic",
    };
    let scheme = match scheme {
        Scheme::Dark => "dark",
        Scheme::System if system_is_dark => "dark",
        Scheme::System | Scheme::Light => "light",
    };
    format!("{theme} {scheme}")
}

/// Keeps the page's look in step with the settings and the system.
pub(crate) fn apply_theme(backend: Backend) {
    let look = backend.select(|state| (state.settings.theme, state.settings.scheme));
    let system = window().match_media("(prefers-color-scheme: dark)").ok().flatten();
    let system_changed = Trigger::new();
    if let Some(system) = &system {
        let listener = Closure::<dyn Fn()>::new(move || system_changed.notify()).into_js_value();
        system.set_onchange(Some(listener.unchecked_ref()));
    }
    Effect::new(move || {
        system_changed.track();
        let (theme, scheme) = look.get();
        let system_is_dark = system.as_ref().is_some_and(MediaQueryList::matches);
        if let Some(root) = document().document_element() {
            root.set_class_name(&root_classes(theme, scheme, system_is_dark));
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_system_decides_only_when_it_is_asked_to() {
        assert_eq!(root_classes(Theme::Oak, Scheme::System, true), "oak dark");
        assert_eq!(root_classes(Theme::Oak, Scheme::System, false), "oak light");
        assert_eq!(root_classes(Theme::Classic, Scheme::Light, true), "classic light");
        assert_eq!(root_classes(Theme::Classic, Scheme::Dark, false), "classic dark");
    }
}
