mod choice;
mod dialog;
mod icon;

pub(crate) use choice::{Choice, Toggle};
pub(crate) use dialog::{Dialog, Question};
pub(crate) use icon::{Icon, IconButton};
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

pub(crate) fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

pub(crate) fn focus(element: Option<impl Into<Element>>) {
    if let Some(element) = element.and_then(|element| element.into().dyn_into::<HtmlElement>().ok()) {
        // An element that has left the page cannot take the focus, and need not.
        let _ = element.focus();
    }
}
