//! Keeps the second half of a double tap from pressing a control that has just come under the finger.

use leptos::prelude::document;
use wasm_bindgen::{JsCast, prelude::Closure};
use web_sys::{Element, MouseEvent};

/// In milliseconds. Nobody reads a new control and presses it sooner.
const DOUBLE_TAP_TIME: f64 = 350.0;
/// In pixels.
const DOUBLE_TAP_REACH: f64 = 24.0;

/// A press on a control.
#[derive(Clone, Debug)]
struct Tap<C> {
    control: C,
    /// What the control said at the time, since one button may have several uses in turn.
    label: String,
    at: (f64, f64),
    time: f64,
}

impl<C: PartialEq> Tap<C> {
    /// Returns whether it was meant for what `first` pressed, and has met something else.
    fn is_stray_after(&self, first: &Self) -> bool {
        let distance = (self.at.0 - first.at.0).hypot(self.at.1 - first.at.1);
        let is_double = self.time - first.time < DOUBLE_TAP_TIME && distance < DOUBLE_TAP_REACH;
        is_double && (self.control != first.control || self.label != first.label)
    }
}

/// Returns the press, unless a key made it or it is on no control.
fn tap_of(event: &MouseEvent) -> Option<Tap<Element>> {
    if event.detail() == 0 {
        return None;
    }
    let control = event.target()?.dyn_into::<Element>().ok()?.closest("button, a, label").ok()??;
    let label = control.text_content().unwrap_or_default();
    let at = (f64::from(event.client_x()), f64::from(event.client_y()));
    Some(Tap { control, label, at, time: event.time_stamp() })
}

/// Watches every click, before any control hears of it.
pub(crate) fn ignore_stray_taps() {
    let mut last = None;
    let listener = Closure::<dyn FnMut(MouseEvent)>::new(move |event: MouseEvent| {
        let Some(tap) = tap_of(&event) else { return };
        if last.as_ref().is_some_and(|first| tap.is_stray_after(first)) {
            event.prevent_default();
            event.stop_immediate_propagation();
        } else {
            last = Some(tap);
        }
    });
    // The document takes any function as a listener.
    let _ =
        document().add_event_listener_with_callback_and_bool("click", listener.into_js_value().unchecked_ref(), true);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_quick_tap_in_the_same_place_on_something_else_is_stray() {
        let tap = |control, label: &str, x, time| Tap { control, label: label.into(), at: (x, 0.0), time };
        let first = tap(1, "Next", 100.0, 0.0);
        for (second, is_stray) in [
            (tap(1, "Hint", 103.0, 140.0), true),
            (tap(2, "Next", 103.0, 140.0), true),
            (tap(1, "Next", 103.0, 140.0), false),
            (tap(1, "Hint", 103.0, 600.0), false),
            (tap(2, "Skip", 160.0, 140.0), false),
        ] {
            assert_eq!(second.is_stray_after(&first), is_stray, "{second:?}");
        }
    }
}
