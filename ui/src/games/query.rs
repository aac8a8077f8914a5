//! What the Games page shows.

use leptos::prelude::*;
use oakboard_protocol::{Command, DatedResult, Filter, GamePage, Order};

use crate::backend::Backend;

/// It outlives the Games page, so that coming back from a game shows the same list in the same place, and at once.
#[derive(Clone, Copy, Default)]
pub(crate) struct GamesQuery {
    pub(super) filter: RwSignal<Filter>,
    pub(super) order: RwSignal<Order>,
    pub(super) page: RwSignal<usize>,
    pub(super) shows_filters: RwSignal<bool>,
    /// Nothing until the player has opened or closed the charts.
    pub(super) shows_results: RwSignal<Option<bool>>,
    pub(super) last_page: StoredValue<Option<GamePage>>,
    pub(super) last_results: StoredValue<Option<Vec<DatedResult>>>,
}

impl GamesQuery {
    pub(crate) fn provide() -> Self {
        let query = Self::default();
        provide_context(query);
        query
    }

    pub(crate) fn get() -> Self {
        expect_context()
    }

    /// Shows the first page of the games that pass a filter.
    pub(crate) fn show(self, filter: Filter) {
        self.filter.set(filter);
        self.page.set(0);
    }

    pub(super) fn sort(self, order: Order) {
        self.order.set(order);
        self.page.set(0);
    }
}

/// Returns the answer to a query, and the last one that was kept until that comes.
pub(super) fn remembered<C: Command<Output: Clone + PartialEq>>(
    last: StoredValue<Option<C::Output>>,
    command: impl Fn() -> C + 'static,
) -> Memo<Option<C::Output>> {
    let answer = Backend::get().query(command);
    Memo::new(move |_| {
        if let Some(fresh) = answer.get() {
            last.set_value(Some(fresh));
        }
        last.get_value()
    })
}
