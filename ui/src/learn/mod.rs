//! The Learn pages.

mod contents;
mod diagram;
mod exercise;
mod line;
mod page;
mod place;
mod prose;
mod thumbnail;

use std::sync::LazyLock;

use contents::{Contents, Sidebar};
use leptos::prelude::*;
use oakboard_book::Book;
use oakboard_text::{Language, message, text};
use page::Page;
pub(crate) use place::ReadersPlace;
pub(crate) use thumbnail::{draw_thumbnail, thumbnail};

use crate::{
    backend::Backend,
    route::{self, Route},
    widgets::{Icon, find, focus},
    words,
};

include!(concat!(env!("OUT_DIR"), "/passage.rs"));

pub(crate) static BOOK: LazyLock<Book> = LazyLock::new(|| {
    let english: Book =
        serde_json::from_str(include_str!(concat!(env!("OUT_DIR"), "/book.json"))).expect("the build wrote the book");
    english.in_words(|text| Language::current().translate(text), finish)
});

/// Gives a text the player's notation, and a figure in a table the language's decimal sign.
fn finish(text: &str) -> String {
    match (text.split_once('.'), text.parse::<f64>()) {
        (Some((whole, fraction)), Ok(_)) if !fraction.is_empty() => {
            message!(number_decimal, whole, fraction).setting(Language::current())
        }
        _ => words::moves(text),
    }
}

/// Returns a text of the book, with its colour words following the theme.
fn themed(text: &'static str) -> impl Fn() -> String + Copy + Send + Sync {
    let backend = Backend::get();
    move || words::themed(text, backend.names())
}

#[component]
pub(crate) fn Learn(route: Signal<Route>) -> impl IntoView {
    let target = Memo::new(move |_| if let Route::Learn(target) = route.get() { target } else { None });
    let index =
        Memo::new(move |_| target.get().and_then(|target| BOOK.pages().position(|page| page.slug == target.slug)));
    let ReadersPlace { query, way_back } = ReadersPlace::get();
    Effect::new(move || {
        let anchor = target.get().and_then(|target| target.anchor);
        request_animation_frame(move || {
            let heading = anchor.and_then(|anchor| document().get_element_by_id(&anchor));
            focus(heading.clone().or_else(|| find(".learn h1").map(Into::into)));
            if let Some(heading) = heading {
                heading.scroll_into_view();
            }
        });
    });
    view! {
        <main class="learn" class:reading=move || index.get().is_some()>
            <div class="back-link">
                <a href=way_back>{Icon::Previous.view()} {move || place::label_of_way_back(&way_back.read())}</a>
                <a href=route::CONTENTS hidden=move || index.get().is_none()>
                    {Icon::Search.view()}
                    {move || if query.read().trim().is_empty() { text!(learn_contents) } else { text!(learn_results) }}
                </a>
            </div>
            {move || match index.get() {
                Some(index) => {
                    view! {
                        <Sidebar index />
                        <Page index />
                    }
                        .into_any()
                }
                None => view! { <Contents query /> }.into_any(),
            }}
        </main>
    }
}
