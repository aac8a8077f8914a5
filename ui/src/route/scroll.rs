//! How far each page was scrolled, so that the player comes back to the same place.

use std::collections::HashMap;

use js_sys::Reflect;
use leptos::prelude::*;
use wasm_bindgen::JsValue;

use super::Route;
use crate::widgets::scroll_to_top;

/// A page may have to wait for its data before it is tall enough. This is about two seconds.
const MOST_FRAMES: u32 = 120;
/// A page that has just come may scroll itself in these. Later it is the player who does.
const FIRST_FRAMES: u32 = 3;

/// Returns whether a page opens where it was left. A list always does, and a text when Back or Forward leads to it.
fn keeps_its_place(route: &Route, is_revisit: bool) -> bool {
    match route {
        Route::Games | Route::Practice | Route::Learn(None) => true,
        Route::Learn(Some(_)) => is_revisit,
        _ => false,
    }
}

/// The places, by link.
#[derive(Default)]
pub(super) struct Places(HashMap<String, f64>);

impl Places {
    /// Takes the work from the web view, which would scroll before the page is there.
    pub(super) fn new() -> Self {
        if let Ok(history) = window().history() {
            // The property takes this word.
            let _ = Reflect::set(&history, &"scrollRestoration".into(), &"manual".into());
        }
        mark_visited();
        Self::default()
    }

    /// Notes the place on the page that is left, and goes to that of the next.
    pub(super) fn turn(&mut self, from: String, to: &str, route: &Route) {
        self.0.insert(from, window().scroll_y().unwrap_or_default());
        let is_revisit = mark_visited();
        scroll_to_top();
        if keeps_its_place(route, is_revisit)
            && let Some(&top) = self.0.get(to)
            && top > 0.0
        {
            return_to(to.into(), top, 0, 0.0);
        }
    }
}

/// Marks the history's present entry, and returns whether it was marked before.
fn mark_visited() -> bool {
    let Ok(history) = window().history() else { return false };
    let was_marked = history.state().is_ok_and(|state| state.is_truthy());
    // A web view refuses this only when it is done very often, and the page then opens at its top.
    let _ = history.replace_state(&JsValue::TRUE, "");
    was_marked
}

/// Scrolls to `top` in each frame until the page is tall enough. `reached` is how far the frame before got.
fn return_to(link: String, top: f64, frame: u32, reached: f64) {
    request_animation_frame(move || {
        let is_at = |place: f64| window().scroll_y().is_ok_and(|now| (now - place).abs() < 1.0);
        let has_player_scrolled = !is_at(reached);
        let is_over = frame >= FIRST_FRAMES && (is_at(top) || has_player_scrolled);
        if is_over || frame == MOST_FRAMES || super::current_link() != link {
            return;
        }
        window().scroll_to_with_x_and_y(0.0, top);
        return_to(link, top, frame + 1, window().scroll_y().unwrap_or_default());
    });
}

#[cfg(test)]
mod tests {
    use oakboard_book::Target;

    use super::*;

    #[test]
    fn a_board_opens_at_its_top_a_list_where_it_was_and_a_text_there_only_by_back() {
        let kept = |route| [false, true].map(|is_revisit| keeps_its_place(&route, is_revisit));
        assert_eq!(kept(Route::Play), [false, false]);
        assert_eq!(kept(Route::Games), [true, true]);
        assert_eq!(kept(Route::Learn(Some(Target::parse("draws")))), [false, true]);
    }
}
