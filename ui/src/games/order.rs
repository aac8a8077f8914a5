//! The choice of the list's order.

use leptos::prelude::*;
use oakboard_protocol::{Order, SortKey};
use oakboard_text::text;

use super::GamesQuery;
use crate::widgets::select;

fn orders() -> Vec<(String, Order)> {
    let ascending = |key| Order { key, is_ascending: true };
    let descending = |key| Order { key, is_ascending: false };
    vec![
        (text!(order_newest), descending(SortKey::DatePlayed)),
        (text!(order_oldest), ascending(SortKey::DatePlayed)),
        (text!(order_added_last), descending(SortKey::DateAdded)),
        (text!(order_added_first), ascending(SortKey::DateAdded)),
        (text!(order_longest), descending(SortKey::Length)),
        (text!(order_shortest), ascending(SortKey::Length)),
        (text!(order_opening_a_to_z), ascending(SortKey::Opening)),
        (text!(order_opening_z_to_a), descending(SortKey::Opening)),
    ]
}

#[component]
pub(super) fn OrderChoice() -> impl IntoView {
    let query = GamesQuery::get();
    select(text!(order_label), orders(), move |order| query.order.get() == order, move |order| query.sort(order))
}
