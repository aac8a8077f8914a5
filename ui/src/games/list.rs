//! The games that pass the filter, a page at a time, and what can be done with those that are ticked.

use std::collections::BTreeSet;

use leptos::prelude::*;
use oakboard_protocol::{Chore, EntryId, Filter, Listing, Request, Selection, Shelf, Subject};
use oakboard_text::text;

use crate::{
    backend::Backend,
    classes,
    library::Library,
    route,
    widgets::{Button, Icon, IconButton, Question},
    words::{self, library as said},
};

#[derive(Clone, Default, PartialEq)]
enum Ticked {
    #[default]
    Nothing,
    These(BTreeSet<EntryId>),
    AllMatching,
}

impl Ticked {
    fn has(&self, id: EntryId) -> bool {
        matches!(self, Self::These(ids) if ids.contains(&id)) || *self == Self::AllMatching
    }

    /// Unticking one of all leaves the rest of the page ticked.
    fn toggle(&mut self, id: EntryId, shelf: &Shelf) {
        let mut ids = match std::mem::take(self) {
            Self::Nothing => BTreeSet::new(),
            Self::These(ids) => ids,
            Self::AllMatching => shelf.games.iter().map(|game| game.0).collect(),
        };
        if !ids.remove(&id) {
            ids.insert(id);
        }
        *self = if ids.is_empty() { Self::Nothing } else { Self::These(ids) };
    }
}

#[component]
pub(super) fn List() -> impl IntoView {
    let backend = Backend::get();
    let library = Library::get();
    let edition = Memo::new(move |_| library.news.read().edition);
    // The computer's reply may come while this page is open.
    let in_play = backend.select(|view| (view.game.id, view.game.moves.len()));
    let loaded = backend.follow::<_, Shelf>("shelf", move || {
        _ = (edition.get(), in_play.get());
        (library.filter.get(), library.page.get())
    });
    let shelf = Memo::new(move |_| loaded.get().unwrap_or_default());
    let ticked = RwSignal::new(Ticked::Nothing);
    Effect::watch(move || library.filter.track(), move |(), _, _| ticked.set(Ticked::Nothing), false);

    let row = move |(id, listing): (EntryId, Listing)| {
        let title = said::title(&listing, backend.names());
        let resume = listing.resumable.map(|game| {
            let press = move || {
                backend.send(Request::Resume(game));
                route::go_to(route::PLAY);
            };
            view! { <Button label=text!(button_resume) press /> }
        });
        let review = (resume.is_none() && listing.half_moves > 0).then(|| {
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
                        on:change=move |_| ticked.write().toggle(id, &shelf.read_untracked())
                    />
                </label>
                <a href=route::link_to_study(&Subject::Entry(id))>
                    <strong>{title}</strong>
                    <span class="score">
                        {listing
                            .own_result()
                            .map(|result| view! { <span class=format!("mark {}", classes::result(result))></span> })}
                        {resume.is_none().then(|| said::score(&listing))}
                    </span>
                    <span class="aside">{said::particulars(&listing)}</span>
                    <span class="aside date">{said::date(&listing.date)}</span>
                </a>
                {resume}
                {review}
            </li>
        }
    };
    let emptiness = move || {
        loaded.read().as_ref().filter(|shelf| shelf.matching == 0)?;
        let (heading, advice) = match library.filter.get() {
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
    let trouble = move || {
        let cause = words::error(shelf.read().trouble.as_ref()?);
        Some(view! { <p class="trouble" role="alert">{text!(games_behind)} " " {cause}</p> })
    };
    view! {
        {trouble}
        <Bar shelf ticked />
        <ul class="game-list">{move || shelf.get().games.into_iter().map(row).collect_view()}</ul>
        {emptiness}
        <Pager shelf />
    }
}

#[component]
fn Bar(shelf: Memo<Shelf>, ticked: RwSignal<Ticked>) -> impl IntoView {
    let library = Library::get();
    let count = Memo::new(move |_| match &*ticked.read() {
        Ticked::Nothing => 0,
        Ticked::These(ids) => ids.len(),
        Ticked::AllMatching => shelf.read().matching,
    });
    let act = move |chore: fn(Selection) -> Chore| {
        move || match std::mem::take(&mut *ticked.write()) {
            Ticked::Nothing => {}
            Ticked::These(ids) => library.chore(chore(Selection::These(ids.into_iter().collect()))),
            Ticked::AllMatching => library.chore(chore(Selection::Matching(library.filter.get_untracked()))),
        }
    };
    let unless_deleted =
        move |deleted: bool| Signal::derive(move || count.get() == 0 || library.filter.read().deleted != deleted);
    let erasing = RwSignal::new(false);
    let question = move || {
        let text = text!(games_erase_warning, count = count.get_untracked());
        view! {
            <Question
                title=text!(games_erase_title)
                text
                yes=text!(games_erase)
                agree=act(Chore::Erase).into()
                close=Callback::new(move |()| erasing.set(false))
            />
        }
    };
    let tally = move || match count.get() {
        0 => text!(count_games, count = shelf.read().matching),
        count => text!(games_selected, count),
    };
    view! {
        <div class="bar" hidden=move || shelf.read().matching == 0>
            <label>
                <input
                    type="checkbox"
                    aria-label=text!(games_select_all)
                    prop:checked=move || count.get() == shelf.read().matching
                    on:change:target=move |event| {
                        ticked.set(if event.target().checked() { Ticked::AllMatching } else { Ticked::Nothing });
                    }
                />
            </label>
            <p aria-live="polite">{tally}</p>
            <Button label=text!(games_export) press=act(Chore::Export) hidden=unless_deleted(false) />
            <Button label=text!(games_delete) press=act(Chore::Delete) hidden=unless_deleted(false) />
            <Button label=text!(games_undelete) press=act(Chore::Undelete) hidden=unless_deleted(true) />
            <Button label=text!(games_erase) press=move || erasing.set(true) hidden=unless_deleted(true) />
        </div>
        {move || erasing.get().then(question)}
    }
}

#[component]
fn Pager(shelf: Memo<Shelf>) -> impl IntoView {
    let library = Library::get();
    let pages = move || shelf.read().matching.div_ceil(Shelf::PAGE_SIZE);
    let turn = move |icon: Icon, label: String, by: isize| {
        let press = Callback::new(move |()| {
            library.page.set(shelf.read_untracked().page.saturating_add_signed(by));
            window().scroll_to_with_x_and_y(0.0, 0.0);
        });
        view! { <IconButton icon label press /> }
    };
    view! {
        <nav class="pager" aria-label=text!(games_pages) hidden=move || { pages() < 2 }>
            {turn(Icon::First, text!(games_first_page), isize::MIN)}
            {turn(Icon::Previous, text!(games_previous_page), -1)}
            <span>{move || text!(games_page, page = shelf.read().page + 1, pages = pages())}</span>
            {turn(Icon::Next, text!(games_next_page), 1)}
            {turn(Icon::Last, text!(games_last_page), isize::MAX)}
        </nav>
    }
}
