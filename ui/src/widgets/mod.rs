mod button;
mod choice;
mod dialog;
mod heading;
mod icon;
mod keys;
mod learn_more;
mod menu;
mod opponent;
mod slot;
mod stepping;

use std::time::Duration;

pub(crate) use button::Button;
pub(crate) use choice::{Choice, SideChoice, Toggle};
pub(crate) use dialog::{Dialog, Question};
pub(crate) use heading::BenchHeading;
pub(crate) use icon::{Icon, IconButton};
pub(crate) use keys::{is_for_typing, is_paste, on_free_key, plain_key};
pub(crate) use learn_more::learn_more;
use leptos::{html, prelude::*};
pub(crate) use menu::Menu;
pub(crate) use opponent::{FirstMoveChoice, LevelChoice};
pub(crate) use slot::{SLOT, fill_slot};
pub(crate) use stepping::stepping;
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

/// Scrolls a list to an item, or to its top. `scrollIntoView` would move the board too.
pub(crate) fn keep_in_sight(list: NodeRef<html::Div>, item: Option<HtmlElement>) {
    if let Some(list) = list.try_get_untracked().flatten() {
        list.set_scroll_top(item.map_or(0, |item| item.offset_top() - list.client_height() / 2));
    }
}
