//! Where the reader is, which outlives the Learn pages: what was searched for, and the page that led here.

use leptos::{ev, prelude::*};
use oakboard_text::text;

use crate::route::{self, Route};

#[derive(Clone, Copy)]
pub(crate) struct ReadersPlace {
    pub(super) query: RwSignal<String>,
    /// The link to the last page outside Learn, as it was on leaving.
    pub(super) way_back: RwSignal<String>,
}

impl ReadersPlace {
    /// Makes the place that [`ReadersPlace::get`] returns, and has it follow the address from now on.
    pub(crate) fn provide() {
        let place = Self { query: RwSignal::default(), way_back: RwSignal::new(route::PLAY.into()) };
        provide_context(place);
        window_event_listener(ev::hashchange, move |event| {
            if let Some(link) = link_outside_learn(&event.old_url()) {
                place.way_back.set(link.into());
            }
        });
    }

    pub(super) fn get() -> Self {
        expect_context()
    }
}

/// Returns the link within a whole address, unless it leads to Learn.
fn link_outside_learn(address: &str) -> Option<&str> {
    let link = address.find('#').map_or(route::PLAY, |start| &address[start..]);
    (!matches!(Route::parse(link), Route::Learn(_))).then_some(link)
}

pub(super) fn label_of_way_back(link: &str) -> String {
    match Route::parse(link) {
        Route::Play | Route::Learn(_) => text!(learn_back),
        Route::Practice => text!(exercise_back),
        Route::Repertoire(_) => text!(repertoire_back),
        Route::Exercise(_) => text!(learn_back_to_exercise),
        Route::Course => text!(course_back),
        Route::Lesson(_) => text!(learn_back_to_lesson),
        Route::Progress | Route::Today => text!(learn_back_to_progress),
        Route::Games => text!(button_back_to_games),
        Route::Analysis { .. } | Route::Editor(_) => text!(learn_back_to_board),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_way_back_leads_to_the_page_before_learn_and_is_named_for_it() {
        let way_back = |address| link_outside_learn(address).map(|link| (link, label_of_way_back(link)));
        assert_eq!(way_back("app:/"), Some(("#/", "Back to the game".into())));
        assert_eq!(way_back("app:/#/practice/puzzles"), Some(("#/practice/puzzles", "Back to the exercise".into())));
        assert_eq!(way_back("app:/#/games/7"), Some(("#/games/7", "Back to the board".into())));
        assert_eq!(way_back("app:/#/learn/fork"), None);
    }
}
