//! The games that pass the filter, a page at a time, and what can be done with those that are ticked.

use leptos::prelude::*;
use oakboard_protocol::{
    Command, DeleteGames, EraseGames, ExportGames, Filter, GamePage, GameSummary, ListGames, Selection, StoredGameId,
    Subject, UndeleteGames,
};
use oakboard_text::text;

use super::{GamesQuery, ticked::Ticked};
use crate::{
    backend::Backend,
    classes, play, route,
    widgets::{Button, Icon, IconButton, Question, depend_on, scroll_to_top},
    words,
};

#[component]
pub(super) fn List() -> impl IntoView {
    let backend = Backend::get();
    let query = GamesQuery::get();
    // The computer's reply may come while this page is open.
    let changes = backend.select(|state| (state.counts.games_changed, state.game.id, state.game.moves.len()));
    let loaded = backend.query(move || {
        depend_on(changes);
        ListGames { filter: query.filter.get(), page: query.page.get() }
    });
    let page = Memo::new(move |_| loaded.get().unwrap_or_default());
    let ticked = RwSignal::new(Ticked::default());
    Effect::watch(move || query.filter.track(), move |(), _, _| ticked.set(Ticked::default()), false);
    let toggle = move |id| ticked.write().toggle(id);

    let row = move |(id, summary): (StoredGameId, GameSummary)| {
        let title = words::games::title(&summary, backend.names());
        let resume = summary.resumable.map(|game| {
            let press = move || play::resume(backend, game);
            view! { <Button label=text!(button_resume) press /> }
        });
        let review = (resume.is_none() && summary.half_moves > 0).then(|| {
            let press = move || route::go_to(&route::link_to_review(id));
            view! { <Button label=text!(button_review) class="review" press /> }
        });
        view! {
            <li>
                <label>
                    <input
                        type="checkbox"
                        aria-label=text!(games_select, title = &title)
                        prop:checked=move || ticked.read().has(id)
                        on:change=move |_| toggle(id)
                    />
                </label>
                <a href=route::link_to_analysis(&Subject::Stored(id))>
                    <strong>{title}</strong>
                    <span class="score">
                        {summary
                            .own_result()
                            .map(|result| view! { <span class=format!("mark {}", classes::result(result))></span> })}
                        {resume.is_none().then(|| words::games::score(&summary))}
                    </span>
                    <span class="aside">{words::games::particulars(&summary)}</span>
                    <span class="aside date">{words::games::date(&summary.date)}</span>
                </a>
                {resume}
                {review}
            </li>
        }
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
        Some(view! {
            <div class="empty">
                <h2>{heading}</h2>
                <p>{advice}</p>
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
        <ul class="game-list">{move || page.get().games.into_iter().map(row).collect_view()}</ul>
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
