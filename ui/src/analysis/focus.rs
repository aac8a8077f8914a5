//! Keeps the keyboard's focus on the page when the control that has it goes away.

use leptos::{ev::FocusEvent, html, prelude::*};
use web_sys::Element;

use super::Analysis;
use crate::widgets::{depend_on, focus};

/// Gives the focus to `fallback` whenever a change hides, disables or removes the element that had it. Returns the
/// listener for `focusin` that tells it which that is.
pub(super) fn keep_on_the_page(analysis: Analysis, fallback: NodeRef<html::Div>) -> impl Fn(FocusEvent) {
    let last = StoredValue::new_local(None::<Element>);
    let rescue = move || {
        let Some(element) = last.try_get_value().flatten() else { return };
        let is_gone = element.get_bounding_client_rect().width() < 1.0 || element.matches(":disabled") == Ok(true);
        let has_moved_on = document().active_element().is_some_and(|now| now != element && now.tag_name() != "BODY");
        if is_gone && !has_moved_on {
            focus(fallback.get_untracked());
        }
    };
    Effect::new(move || {
        depend_on(analysis.view);
        depend_on(analysis.lines);
        depend_on(analysis.pane);
        request_animation_frame(rescue);
    });
    move |event| last.set_value(Some(event_target(&event)))
}
