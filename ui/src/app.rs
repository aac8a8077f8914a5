//! What surrounds every page: the theme, the tabs and messages about stored data.

use leptos::{ev, prelude::*};
use oakboard_protocol::{Cue, Request, Scheme, Tab, Theme, View};
use oakboard_text::text;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::MediaQueryList;

use crate::{
    about::AboutDialog,
    backend::Backend,
    editor::{Arrangement, Editor},
    games::{Games, Work},
    learn::Learn,
    library::Library,
    play::Play,
    practice::{Exercise, Practice},
    route::{self, Route},
    settings::SettingsDialog,
    study::Study,
    system::{self, on_cue},
    widgets::{Icon, IconButton},
    words,
};

#[derive(Clone, Copy)]
enum Showing {
    Settings,
    About,
}

#[component]
pub(crate) fn App(first: View) -> impl IntoView {
    if let Some(page) = &first.bookmark {
        route::rename(page);
    }
    let backend = Backend::provide(first);
    Library::provide(backend);
    let route = Route::follow();
    let playing = Memo::new(move |_| *route.read() == Route::Play);
    let flipped = RwSignal::new(false);
    let showing = RwSignal::new(None);
    wear_theme(backend);
    report_visibility(backend, playing);
    Effect::new(move || route.with(|_| backend.report_page()));
    system::follow_menu(route);
    system::follow_back(backend, route);
    let show = move |what| move || showing.set(Some(what));
    on_cue(Cue::Settings, show(Showing::Settings));
    on_cue(Cue::About, show(Showing::About));
    let close = Callback::new(move |()| showing.set(None));
    let dialog = move || {
        Some(match showing.get()? {
            Showing::Settings => view! { <SettingsDialog close about=show(Showing::About) /> }.into_any(),
            Showing::About => view! { <AboutDialog close /> }.into_any(),
        })
    };

    let tabs = [
        (Tab::Play, Icon::Play, text!(tab_play)),
        (Tab::Practice, Icon::Practice, text!(tab_practice)),
        (Tab::Games, Icon::Games, text!(tab_games)),
        (Tab::Learn, Icon::Learn, text!(tab_learn)),
    ];
    let tab = move |(tab, icon, name): (Tab, Icon, String)| {
        view! {
            <a href=route::link_to_tab(tab) aria-current=move || (route.read().tab() == tab).then_some("page")>
                {icon.view()}
                {name}
            </a>
        }
    };
    // The Learn pages turn themselves, and keep their search meanwhile.
    let page = Memo::new(move |_| Some(route.get()).filter(|route| !matches!(route, Route::Learn(_))));
    let page = move || match page.get() {
        Some(Route::Play) => view! { <Play flipped /> }.into_any(),
        Some(Route::Practice) => view! { <Practice /> }.into_any(),
        Some(Route::Exercise(course)) => view! { <Exercise course /> }.into_any(),
        Some(Route::Games) => view! { <Games /> }.into_any(),
        Some(Route::Study(subject, reviews)) => view! { <Study subject reviews /> }.into_any(),
        Some(Route::Editor(fen)) => view! { <Editor start=Arrangement::of_fen(&fen) /> }.into_any(),
        Some(Route::Learn(_)) | None => view! { <Learn route /> }.into_any(),
    };
    view! {
        <header class="masthead">
            <span class="brand">{text!(app_name)}</span>
            <nav aria-label=text!(app_pages)>
                {tabs.map(tab)} <button type="button" on:click=move |_| showing.set(Some(Showing::Settings))>
                    {Icon::Settings.view()}
                    {text!(tab_settings)}
                </button>
            </nav>
        </header>
        {page}
        <Work />
        <Notices />
        {dialog}
    }
}

fn wear_theme(backend: Backend) {
    let look = backend.select(|view| (view.settings.theme, view.settings.scheme));
    let system = window().match_media("(prefers-color-scheme: dark)").ok().flatten();
    let system_changed = Trigger::new();
    if let Some(system) = &system {
        let listener = Closure::<dyn Fn()>::new(move || system_changed.notify()).into_js_value();
        system.set_onchange(Some(listener.unchecked_ref()));
    }
    Effect::new(move || {
        system_changed.track();
        let (theme, scheme) = look.get();
        let dark =
            scheme == Scheme::Dark || scheme == Scheme::System && system.as_ref().is_some_and(MediaQueryList::matches);
        if let Some(root) = document().document_element() {
            root.set_class_name(
                &[if theme == Theme::Classic { "classic" } else { "oak" }, if dark { "dark" } else { "light" }]
                    .join(" "),
            );
        }
    });
}

/// The clocks stop while the board cannot be seen, also behind another page.
fn report_visibility(backend: Backend, playing: Memo<bool>) {
    let changed = Trigger::new();
    window_event_listener(ev::visibilitychange, move |_| changed.notify());
    Effect::new(move || {
        changed.track();
        backend.send(Request::Visible(playing.get() && !document().hidden()));
    });
}

#[component]
fn Notices() -> impl IntoView {
    let backend = Backend::get();
    let notices = backend.select(|view| view.notices.clone());
    // A failure to save lasts after it has been read, and should not cover the page for as long.
    let read = RwSignal::new(Vec::new());
    Effect::new(move || notices.with(|current| read.write().retain(|notice| current.contains(notice))));
    let unread = move || {
        let error = backend.error.read().as_ref().map(words::error);
        let mut notices = notices.get();
        notices.retain(|notice| !read.read().contains(notice));
        notices.iter().map(words::notice).chain(error).collect::<Vec<_>>()
    };
    let dismiss = Callback::new(move |()| {
        read.set(notices.get_untracked());
        backend.error.set(None);
        backend.send(Request::DismissNotices);
    });
    move || {
        let sentences = unread();
        (!sentences.is_empty()).then(|| {
            view! {
                <div class="notices" role="alert">
                    <div>{sentences.into_iter().map(|sentence| view! { <p>{sentence}</p> }).collect_view()}</div>
                    <IconButton icon=Icon::Close label=text!(button_dismiss) press=dismiss />
                </div>
            }
        })
    }
}
