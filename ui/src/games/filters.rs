//! The search box and the filters over the list of games.

use leptos::prelude::*;
use oakboard_protocol::Filter;
use oakboard_text::text;

use super::{
    GamesQuery,
    conditions::{self, Condition, Group},
};
use crate::{backend::Backend, widgets::Icon};

fn select(query: GamesQuery, Group { label, options }: Group) -> impl IntoView {
    let conditions: Vec<Condition> = options.iter().map(|&(_, condition)| condition).collect();
    let choose = move |value: String| {
        if let Some(condition) = value.parse().ok().and_then(|index: usize| conditions.get(index)) {
            query.show(condition.applied_to(query.filter.get_untracked()));
        }
    };
    let option = move |(index, (name, condition)): (usize, (String, Condition))| {
        view! {
            <option value=index prop:selected=move || condition.holds_in(&query.filter.read())>
                {name}
            </option>
        }
    };
    view! {
        <select aria-label=label on:change:target=move |event| choose(event.target().value())>
            {options.into_iter().enumerate().map(option).collect_view()}
        </select>
    }
}

#[component]
pub(super) fn Filters() -> impl IntoView {
    let backend = Backend::get();
    let query = GamesQuery::get();
    let is_narrowed =
        query.filter.with_untracked(|filter| Filter { words: String::new(), ..filter.clone() } != Filter::default());
    let open = RwSignal::new(is_narrowed);
    let selects = move || conditions::groups(backend.names()).map(|group| select(query, group));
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
