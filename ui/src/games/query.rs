//! Which games the list shows.

use leptos::prelude::*;
use oakboard_protocol::Filter;

/// The filter and the page. They outlive the Games page, so that coming back from a game shows the same list.
#[derive(Clone, Copy)]
pub(crate) struct GamesQuery {
    pub(super) filter: RwSignal<Filter>,
    pub(super) page: RwSignal<usize>,
}

impl GamesQuery {
    pub(crate) fn provide() -> Self {
        let query = Self { filter: RwSignal::default(), page: RwSignal::new(0) };
        provide_context(query);
        query
    }

    pub(super) fn get() -> Self {
        expect_context()
    }

    /// Shows the first page of the games that pass a filter.
    pub(crate) fn show(self, filter: Filter) {
        self.filter.set(filter);
        self.page.set(0);
    }
}
