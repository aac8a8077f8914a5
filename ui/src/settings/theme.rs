//! The board, the pieces and the colour scheme, as marks on the root element.

use leptos::prelude::*;
use oakboard_protocol::Scheme;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::MediaQueryList;

use crate::{backend::Backend, classes};

fn scheme_class(scheme: Scheme, system_is_dark: bool) -> &'static str {
    match scheme {
        Scheme::Dark => "dark",
        Scheme::System if system_is_dark => "dark",
        Scheme::System | Scheme::Light => "light",
    }
}

/// Keeps the page's look in step with the settings and the system.
pub(crate) fn apply_theme(backend: Backend) {
    let look = backend.select(|state| (state.settings.theme, state.settings.pieces, state.settings.scheme));
    let system = window().match_media("(prefers-color-scheme: dark)").ok().flatten();
    let system_changed = Trigger::new();
    if let Some(system) = &system {
        let listener = Closure::<dyn Fn()>::new(move || system_changed.notify()).into_js_value();
        system.set_onchange(Some(listener.unchecked_ref()));
    }
    Effect::new(move || {
        system_changed.track();
        let (theme, pieces, scheme) = look.get();
        let system_is_dark = system.as_ref().is_some_and(MediaQueryList::matches);
        if let Some(root) = document().document_element() {
            root.set_class_name(scheme_class(scheme, system_is_dark));
            // Only a malformed name is refused.
            let _ = root.set_attribute("data-board", classes::theme(theme));
            let _ = root.set_attribute("data-pieces", classes::piece_set(pieces));
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_system_decides_only_when_it_is_asked_to() {
        assert_eq!([true, false].map(|is_dark| scheme_class(Scheme::System, is_dark)), ["dark", "light"]);
        assert_eq!(scheme_class(Scheme::Light, true), "light");
        assert_eq!(scheme_class(Scheme::Dark, false), "dark");
    }
}
