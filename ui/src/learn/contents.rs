//! Finding a page: the contents, the search, and the list beside a page.

use leptos::prelude::*;
use oakboard_book::{Hit, Page, Section, Target};
use oakboard_rules::Color;
use oakboard_text::{Language, text};

use super::{BOOK, themed, thumbnail};
use crate::{
    backend::Backend,
    course::CourseLink,
    route,
    widgets::{Button, Icon},
};

pub(super) fn link_to_page(page: &Page) -> String {
    route::link_to(&Target::parse(&page.slug))
}

fn page_list(section: &'static Section, current: Option<&'static Page>) -> impl IntoView {
    let item = move |page: &'static Page| {
        let is_current = current.is_some_and(|current| current.slug == page.slug);
        view! {
            <li>
                <a href=link_to_page(page) aria-current=is_current.then_some("page")>
                    {themed(&page.title)}
                </a>
            </li>
        }
    };
    view! { <ol>{section.pages.iter().map(item).collect_view()}</ol> }
}

#[component]
pub(super) fn Contents(query: RwSignal<String>) -> impl IntoView {
    let backend = Backend::get();
    let hits = Memo::new(move |_| {
        let query = query.read();
        (!query.trim().is_empty())
            .then(|| BOOK.search(&query, backend.names().color(Color::Black), Language::current()))
    });
    let tally = move || match hits.read().as_deref()? {
        [] => Some(text!(learn_no_hits)),
        [Hit { is_partial: true, .. }, ..] => Some(text!(learn_partial_hits)),
        hits => Some(text!(learn_hits, count = hits.len())),
    };
    let tile = |page: &'static Page| {
        view! {
            <li>
                <a class="tile" href=link_to_page(page)>
                    {thumbnail(&page.slug)}
                    <strong>{themed(&page.title)}</strong>
                </a>
            </li>
        }
    };
    let section = move |section: &'static Section| {
        view! {
            <section>
                <h2>{themed(&section.title)}</h2>
                <p>{themed(&section.blurb)}</p>
                <ol class="tiles">{section.pages.iter().map(tile).collect_view()}</ol>
            </section>
        }
    };
    let hit = |Hit { target, page_title, heading, before, matched, after, .. }| {
        let title = match heading {
            Some(heading) => text!(learn_hit_under_heading, page = page_title, heading),
            None => page_title,
        };
        view! {
            <li>
                <a href=route::link_to(&target)>
                    {thumbnail(&target.slug)}
                    <strong>{title}</strong>
                    <span class="snippet">{before} {(!matched.is_empty()).then(|| view! { <mark>{matched}</mark> })} {after}</span>
                </a>
            </li>
        }
    };
    view! {
        <div class="contents">
            <h1 tabindex="-1">{text!(learn_title)}</h1>
            <CourseLink />
            <label class="search">
                {Icon::Search.view()}
                <input
                    type="search"
                    bind:value=query
                    aria-label=text!(learn_search)
                    placeholder=text!(learn_search)
                    maxlength="100"
                />
            </label>
            <div class="tally">
                <p class="aside" aria-live="polite">
                    {tally}
                </p>
                <Button
                    label=text!(learn_all_pages)
                    class="quiet"
                    press=move || query.write().clear()
                    hidden=Signal::derive(move || hits.read().is_none())
                />
            </div>
            {move || match hits.get() {
                Some(hits) => view! { <ul class="hits">{hits.into_iter().map(hit).collect_view()}</ul> }.into_any(),
                None => {
                    view! { <div class="sections">{BOOK.sections.iter().map(section).collect_view()}</div> }.into_any()
                }
            }}
        </div>
    }
}

/// The sections, with the current one opened out.
#[component]
pub(super) fn Sidebar(index: usize) -> impl IntoView {
    let current = BOOK.pages().nth(index);
    let section = move |section: &'static Section| {
        let is_open = current.is_some_and(|current| section.pages.iter().any(|page| page.slug == current.slug));
        view! {
            <a class="section" href=section.pages.first().map(link_to_page)>
                {themed(&section.title)}
            </a>
            {is_open.then(|| page_list(section, current))}
        }
    };
    view! {
        <nav class="sidebar" aria-label=text!(learn_contents)>
            {BOOK.sections.iter().map(section).collect_view()}
        </nav>
    }
}
