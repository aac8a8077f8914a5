//! The window's address, whose fragment holds the route so that the system's Back works.

use leptos::{ev, prelude::*};
use wasm_bindgen::JsValue;

use super::{Route, scroll::Places};

/// Returns the link to the open page.
pub(crate) fn current_link() -> String {
    location().hash().unwrap_or_default()
}

pub(crate) fn current() -> Route {
    Route::parse(&current_link())
}

/// Returns the route as a signal that follows the address.
pub(crate) fn follow() -> Signal<Route> {
    let route = RwSignal::new(current());
    let places = StoredValue::new(Places::new());
    window_event_listener(ev::hashchange, move |event| {
        let left = event.old_url().split_once('#').map(|(_, fragment)| format!("#{fragment}")).unwrap_or_default();
        places.update_value(|places| places.turn(left, &current_link(), &current()));
        route.set(current());
    });
    route.into()
}

pub(crate) fn go_to(link: &str) {
    // Only a malformed address fails, and ours are made here.
    let _ = location().set_hash(link);
}

/// Changes where Back and Forward will find the open page, without opening it again.
pub(crate) fn rename(link: &str) {
    // A web view refuses this only when it is done very often, and the next time makes up for it.
    let _ = window().history().and_then(|history| history.replace_state_with_url(&JsValue::TRUE, "", Some(link)));
}

/// Goes to another page instead of this one, so that Back does not lead here again.
pub(crate) fn redirect(link: &str) {
    let _ = location().replace(link);
}
