//! The search box and the filters over the list of games.

use leptos::prelude::*;
use oakboard_protocol::Filter;
use oakboard_text::text;

use super::{
    GamesQuery,
    conditions::{self, Condition, Group},
    select::select,
};
use crate::{backend::Backend, widgets::Icon};

fn choice(query: GamesQuery, Group { label, options }: Group) -> AnyView {
    let holds = move |condition: Condition| condition.holds_in(&query.filter.read());
    let apply = move |condition: Condition| query.show(condition.applied_to(query.filter.get_untracked()));
    select(label, options, holds, apply)
}

#[component]
pub(super) fn Filters() -> impl IntoView {
    let backend = Backend::get();
    let query = GamesQuery::get();
    let open = query.shows_filters;
    let played = backend.select(|state| state.record.totals.iter().map(|total| total.opponent).collect::<Vec<_>>());
    let selects = move || conditions::groups(backend.names(), &played.read()).map(|group| choice(query, group));
    // A filter that is folded away must not hide games unnoticed.
    let is_narrowed = move || Filter { words: String::new(), ..query.filter.get() } != Filter::default();
    let search = move |words| query.show(Filter { words, ..query.filter.get_untracked() });
    view! {
        <div class="filters">
            <label class="search">
                {Icon::Search.view()}
                <input
                    type="search"
                    aria-label=text!(filter_search)
                    placeholder=text!(filter_search_hint)
                    maxlength="200"
                    autocomplete="off"
                    prop:value=move || query.filter.read().words.clone()
                    on:input:target=move |event| search(event.target().value())
                />
            </label>
            <button
                type="button"
                class:narrowed=is_narrowed
                aria-expanded=move || open.get().to_string()
                on:click=move |_| open.update(|open| *open = !*open)
            >
                {text!(filter_open)}
            </button>
            <div class="selects" hidden=move || !open.get()>
                {selects}
            </div>
        </div>
    }
}
