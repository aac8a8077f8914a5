//! Small helpers over the browser's own interface.

use std::time::Duration;

use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

/// Acts after a pause, unless the calling effect runs again or ends first.
pub(crate) fn after(pause: Duration, act: impl FnOnce() + 'static) {
    let timer = set_timeout_with_handle(act, pause).ok();
    if let Some(timer) = timer {
        on_cleanup(move || timer.clear());
    }
}

pub(crate) fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

pub(crate) fn focus(element: Option<impl Into<Element>>) {
    if let Some(element) = element.and_then(|element| element.into().dyn_into::<HtmlElement>().ok()) {
        // An element that has left the page cannot take the focus, and need not.
        let _ = element.focus();
    }
}

/// Scrolls a list or a strip to an item, or to its start. `scrollIntoView` would move the board too.
pub(crate) fn scroll_to_item(list: NodeRef<html::Div>, item: Option<HtmlElement>) {
    if let Some(list) = list.try_get_untracked().flatten() {
        list.set_scroll_top(item.as_ref().map_or(0, |item| item.offset_top() - list.client_height() / 2));
        list.set_scroll_left(
            item.map_or(0, |item| item.offset_left() + (item.offset_width() - list.client_width()) / 2),
        );
    }
}

pub(crate) fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}
