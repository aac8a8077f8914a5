//! The games that pass the filter, a page at a time, and what can be done with those that are ticked.

use std::collections::BTreeSet;

use leptos::prelude::*;
use oakboard_protocol::{Chore, EntryId, Filter, Listing, Request, Selection, Shelf, Subject};

use crate::{
    backend::Backend,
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
    let (backend, library) = (Backend::get(), Library::get());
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
            view! { <Button label="Resume" press /> }
        });
        let review = (resume.is_none() && listing.half_moves > 0)
            .then(|| view! { <Button label="Review" class="review" press=move || route::go_to(&route::link_to_review(id)) /> });
        view! {
            <li>
                <label>
                    <input
                        type="checkbox"
                        aria-label=format!("Select {title}")
                        prop:checked=move || ticked.read().has(id)
                        on:change=move |_| ticked.write().toggle(id, &shelf.read_untracked())
                    />
                </label>
                <a href=route::link_to_study(&Subject::Entry(id))>
                    <strong>{title}</strong>
                    <span class="score">
                        {listing
                            .own_result()
                            .map(|result| view! { <span class=format!("mark {}", words::result(result))></span> })}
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
            filter if filter == Filter::default() => (
                "No games yet",
                "Every game that you play is kept here. You can also import a PGN file, drop one on this window, or paste one.",
            ),
            filter if filter == (Filter { deleted: true, ..Filter::default() }) => {
                ("Nothing is deleted", "A game that you delete waits here until you bring it back or erase it.")
            }
            _ => ("No game matches", "Try fewer words, or a wider filter."),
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
        Some(view! { <p class="trouble" role="alert">"Your latest moves are not in this list yet. " {cause}</p> })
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
        let text = format!(
            "{} will be gone for good. Your record stays as it is.",
            words::counted(count.get_untracked(), "game")
        );
        view! {
            <Question
                title="Erase for good?"
                text
                yes="Erase"
                agree=act(Chore::Erase).into()
                close=Callback::new(move |()| erasing.set(false))
            />
        }
    };
    let tally = move || match count.get() {
        0 => words::counted(shelf.read().matching, "game"),
        count => format!("{} selected", words::number(count)),
    };
    view! {
        <div class="bar" hidden=move || shelf.read().matching == 0>
            <label>
                <input
                    type="checkbox"
                    aria-label="Select all"
                    prop:checked=move || count.get() == shelf.read().matching
                    on:change:target=move |event| {
                        ticked.set(if event.target().checked() { Ticked::AllMatching } else { Ticked::Nothing });
                    }
                />
            </label>
            <p aria-live="polite">{tally}</p>
            <Button label="Export" press=act(Chore::Export) hidden=unless_deleted(false) />
            <Button label="Delete" press=act(Chore::Delete) hidden=unless_deleted(false) />
            <Button label="Bring back" press=act(Chore::Undelete) hidden=unless_deleted(true) />
            <Button label="Erase" press=move || erasing.set(true) hidden=unless_deleted(true) />
        </div>
        {move || erasing.get().then(question)}
    }
}

#[component]
fn Pager(shelf: Memo<Shelf>) -> impl IntoView {
    let library = Library::get();
    let pages = move || shelf.read().matching.div_ceil(Shelf::PAGE_SIZE);
    let turn = move |(icon, label, by): (Icon, &'static str, isize)| {
        let press = Callback::new(move |()| {
            library.page.set(shelf.read_untracked().page.saturating_add_signed(by));
            window().scroll_to_with_x_and_y(0.0, 0.0);
        });
        view! { <IconButton icon label press /> }
    };
    view! {
        <nav class="pager" aria-label="Pages of games" hidden=move || { pages() < 2 }>
            {[(Icon::First, "First page", isize::MIN), (Icon::Previous, "Previous page", -1)].map(turn)}
            <span>{move || format!("{} of {}", words::number(shelf.read().page + 1), words::number(pages()))}</span>
            {[(Icon::Next, "Next page", 1), (Icon::Last, "Last page", isize::MAX)].map(turn)}
        </nav>
    }
}
