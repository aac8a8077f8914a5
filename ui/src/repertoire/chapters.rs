//! The list of a repertoire's chapters.

use leptos::prelude::*;
use oakboard_protocol::{Chapter, RemoveChapters, Subject};
use oakboard_text::text;

use crate::{
    backend::Backend,
    route,
    widgets::{Button, Icon, IconButton, Question},
    words,
};

/// A course may have thousands, so they are shown so many at a time.
const AT_A_TIME: usize = 30;

/// What the player is asked about before it is removed.
#[derive(Clone)]
pub(super) enum Removal {
    One(Chapter),
    All,
}

#[component]
pub(super) fn Chapters(chapters: Memo<Vec<Chapter>>, removal: RwSignal<Option<Removal>>) -> impl IntoView {
    let backend = Backend::get();
    let shown = RwSignal::new(AT_A_TIME);
    let row = move |chapter: &Chapter| {
        let name = words::openings::chapter(&chapter.name);
        let label = text!(chapter_remove_named, name = name.clone());
        let removed = Removal::One(chapter.clone());
        view! {
            <li>
                <a href=route::link_to_analysis(&Subject::Chapter(chapter.id))>
                    <strong>{name}</strong>
                    <span class="aside">{words::moves(&chapter.beginning)}</span>
                </a>
                <IconButton icon=Icon::Close label press=Callback::new(move |()| removal.set(Some(removed.clone()))) />
            </li>
        }
    };
    let question = move || {
        let (text, ids) = match removal.get()? {
            Removal::One(it) => (text!(chapter_remove_warning, name = words::openings::chapter(&it.name)), vec![it.id]),
            Removal::All => {
                let ids: Vec<_> = chapters.read_untracked().iter().map(|chapter| chapter.id).collect();
                (text!(chapters_remove_warning, count = ids.len()), ids)
            }
        };
        let agree = Callback::new(move |()| backend.send(RemoveChapters(ids.clone())));
        let close = Callback::new(move |()| removal.set(None));
        Some(view! { <Question title=text!(chapter_remove_title) text yes=text!(chapter_remove) agree close /> })
    };
    let unshown = Memo::new(move |_| chapters.read().len().saturating_sub(shown.get()));
    view! {
        <ul class="rows chapters">{move || chapters.read().iter().take(shown.get()).map(row).collect_view()}</ul>
        <Button
            label=Signal::derive(move || text!(chapters_more, count = unshown.get()))
            press=move || shown.update(|shown| *shown *= 2)
            hidden=Signal::derive(move || unshown.get() == 0)
        />
        {question}
    }
}
