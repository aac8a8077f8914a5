//! The system around the page: the window's menu, Android's Back, the language, and what is said of stored data.

mod about;
mod back;
mod language;
mod menu;
mod messages;
mod notices;
mod shortcuts;

pub(crate) use about::AboutDialog;
pub(crate) use back::follow_back;
pub(crate) use language::{letters, restart_on_new_language, use_language};
pub(crate) use menu::{WindowMenu, on_menu_action};
pub(crate) use messages::{Messages, keep_to_its_page};
pub(crate) use notices::notices;
use oakboard_protocol::{SetPage, Wake};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use crate::{
    backend::Backend,
    route,
    widgets::{before_all, find},
};

/// Tells the core which page is open, in case a phone kills the app in its sleep.
pub(crate) fn report_page(backend: Backend) {
    backend.send(SetPage(route::current_link()));
}

/// Has any touch or key resume a core that is still suspended, before what the touch itself asks of it.
pub(crate) fn wake_on_input(backend: Backend) {
    for kind in ["pointerdown", "keydown", "click"] {
        before_all(kind, move |_: JsValue| {
            if backend.peek(|state| state.is_suspended) {
                backend.send(Wake);
            }
        });
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = CSS)]
    fn supports(condition: &str) -> bool;
}

/// Returns whether the web view can draw the page. If it can, the sentence that says otherwise is kept from showing.
pub(crate) fn is_new_enough() -> bool {
    let is_new_enough = supports("(height: 1dvh) and selector(:has(a))");
    if let Some(sentence) = find("#too-old") {
        sentence.set_class_name(if is_new_enough { "never" } else { "at-once" });
    }
    is_new_enough
}
