//! The games that pass the filter, a page at a time, and what can be done with those that are ticked.

use leptos::prelude::*;
use oakboard_protocol::{
    Command, DeleteGames, EraseGames, ExportGames, Filter, GamePage, ListGames, Selection, UndeleteGames,
};
use oakboard_text::text;

use super::{GamesQuery, order::OrderChoice, query::remembered, row::row, ticked::Ticked};
use crate::{
    backend::{Backend, Counts},
    widgets::{Button, Icon, IconButton, Question, depend_on, scroll_to_top},
    words,
};

/// Returns the page of games that the query asks for, once there has been one.
pub(super) fn follow_page() -> Memo<Option<GamePage>> {
    let query = GamesQuery::get();
    // The computer's reply, or the end of a review, may come while this page is open.
    let changes = Backend::get().select(move |state| {
        // The index of positions matters only to a list that goes by one.
        let positions_indexed = if query.filter.read().position.is_some() { state.counts.positions_indexed } else { 0 };
        (Counts { positions_indexed, ..state.counts }, state.game.id, state.game.moves.len())
    });
    remembered(query.last_page, move || {
        depend_on(changes);
        ListGames { filter: query.filter.get(), order: query.order.get(), page: query.page.get() }
    })
}

#[component]
pub(super) fn List(loaded: Memo<Option<GamePage>>, edit_names: Callback<()>) -> impl IntoView {
    let backend = Backend::get();
    let query = GamesQuery::get();
    let page = Memo::new(move |_| loaded.get().unwrap_or_default());
    let ticked = RwSignal::new(Ticked::default());
    Effect::watch(move || query.filter.track(), move |(), _, _| ticked.set(Ticked::default()), false);

    let rows = move || {
        let GamePage { games, reviewed, .. } = page.get();
        let names = backend.names();
        games.iter().map(|(id, summary)| row(*id, summary, reviewed.contains(id), names, ticked)).collect_view()
    };
    let emptiness = move || {
        loaded.read().as_ref().filter(|page| page.matching == 0)?;
        let (heading, advice) = match query.filter.get() {
            filter if filter == Filter::default() => (text!(games_none), text!(games_none_advice)),
            filter if filter == (Filter { deleted: true, ..Filter::default() }) => {
                (text!(games_none_deleted), text!(games_none_deleted_advice))
            }
            _ => (text!(games_no_match), text!(games_no_match_advice)),
        };
        let names = query.filter.read().asks_about_the_player().then(|| {
            view! {
                <p>{text!(names_advice)}</p>
                <Button label=text!(names_title) press=edit_names />
            }
        });
        Some(view! {
            <div class="empty">
                <h2>{heading}</h2>
                <p>{advice}</p>
                {names}
            </div>
        })
    };
    let failure = move || {
        let cause = words::error(page.read().failure.as_ref()?);
        Some(view! { <p class="error-note" role="alert">{text!(games_behind)} " " {cause}</p> })
    };
    view! {
        {failure}
        <SelectionBar page ticked />
        <ul class="game-list">{rows}</ul>
        {emptiness}
        <Pager page />
    }
}

/// Returns a callback that sends a command about the ticked games, and unticks them.
fn act_on<C: Command<Output = ()>>(ticked: RwSignal<Ticked>, command: fn(Selection) -> C) -> Callback<()> {
    let backend = Backend::get();
    let query = GamesQuery::get();
    Callback::new(move |()| {
        if let Some(selection) = ticked.write().take(query.filter.get_untracked()) {
            backend.spawn(command(selection));
        }
    })
}

#[component]
fn SelectionBar(page: Memo<GamePage>, ticked: RwSignal<Ticked>) -> impl IntoView {
    let query = GamesQuery::get();
    let count = Memo::new(move |_| ticked.read().count(page.read().matching));
    let unless_deleted =
        move |deleted: bool| Signal::derive(move || count.get() == 0 || query.filter.read().deleted != deleted);
    let erasing = RwSignal::new(false);
    let question = move || {
        let text = text!(games_erase_warning, count = count.get_untracked());
        view! {
            <Question
                title=text!(games_erase_title)
                text
                yes=text!(games_erase)
                agree=act_on(ticked, EraseGames)
                close=Callback::new(move |()| erasing.set(false))
            />
        }
    };
    let tally = move || match count.get() {
        0 => text!(count_games, count = page.read().matching),
        count => text!(games_selected, count),
    };
    view! {
        <div class="bar" hidden=move || page.read().matching == 0>
            <label>
                <input
                    type="checkbox"
                    aria-label=text!(games_select_all)
                    prop:checked=move || count.get() == page.read().matching
                    on:change:target=move |event| {
                        ticked.set(Ticked::all(event.target().checked()));
                    }
                />
            </label>
            <p aria-live="polite">{tally}</p>
            <div hidden=move || { count.get() > 0 }>
                <OrderChoice />
            </div>
            <Button label=text!(games_export) press=act_on(ticked, ExportGames) hidden=unless_deleted(false) />
            <Button label=text!(games_delete) press=act_on(ticked, DeleteGames) hidden=unless_deleted(false) />
            <Button label=text!(games_undelete) press=act_on(ticked, UndeleteGames) hidden=unless_deleted(true) />
            <Button label=text!(games_erase) press=move || erasing.set(true) hidden=unless_deleted(true) />
        </div>
        {move || erasing.get().then(question)}
    }
}

#[component]
fn Pager(page: Memo<GamePage>) -> impl IntoView {
    let query = GamesQuery::get();
    let pages = move || page.read().matching.div_ceil(GamePage::PAGE_SIZE);
    let turn = move |icon: Icon, label: String, by: isize| {
        let press = Callback::new(move |()| {
            query.page.set(page.read_untracked().page.saturating_add_signed(by));
            scroll_to_top();
        });
        view! { <IconButton icon label press /> }
    };
    view! {
        <nav class="pager" aria-label=text!(games_pages) hidden=move || { pages() < 2 }>
            {turn(Icon::First, text!(games_first_page), isize::MIN)}
            {turn(Icon::Previous, text!(games_previous_page), -1)}
            <span>{move || text!(games_page, page = page.read().page + 1, pages = pages())}</span>
            {turn(Icon::Next, text!(games_next_page), 1)}
            {turn(Icon::Last, text!(games_last_page), isize::MAX)}
        </nav>
    }
}
