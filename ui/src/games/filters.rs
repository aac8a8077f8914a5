//! The search box and the filters over the list of games.

use leptos::prelude::*;
use oakboard_protocol::{Filter, Subject};
use oakboard_text::text;

use super::{
    GamesQuery,
    conditions::{self, Condition, Group},
};
use crate::{
    backend::Backend,
    route,
    widgets::{Icon, IconButton, select},
};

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
    let is_narrowed =
        move || Filter { words: String::new(), position: None, ..query.filter.get() } != Filter::default();
    let search = move |words| query.show(Filter { words, ..query.filter.get_untracked() });
    let any_position = Callback::new(move |()| query.show(Filter { position: None, ..query.filter.get_untracked() }));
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
            {move || {
                let link = route::link_to_analysis(&Subject::Fen(query.filter.read().position.clone()?));
                Some(view! {
                    <div class="offer">
                        <a href=link>{text!(filter_position)}</a>
                        <IconButton icon=Icon::Close label=text!(filter_position_clear) press=any_position />
                    </div>
                })
            }}
        </div>
    }
}
