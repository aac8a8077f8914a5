//! What the system around the page asks of it: the window's menu, and Android's Back.

use js_sys::Reflect;
use leptos::prelude::*;
use oakboard_protocol::{BackStep, Cue, Whereabouts};
use wasm_bindgen::prelude::{Closure, JsValue, wasm_bindgen};
use wasm_bindgen_futures::spawn_local;

use crate::{
    backend::{Backend, call},
    library::Library,
    route::{self, Route},
    widgets::{find, is_for_typing},
};

/// What closes each thing that can lie over a page.
const CLOSERS: &str = "dialog > header button, .more > [aria-expanded=true], .promotion";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["window", "__TAURI__", "app"], js_name = onBackButtonPress)]
    async fn on_back(listener: JsValue) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_namespace = document, js_name = execCommand)]
    fn edit(command: &str) -> bool;
}

/// The choice from the menu that no component has taken yet.
#[derive(Clone, Copy)]
struct Waiting(RwSignal<Option<Cue>>);

/// Carries out a choice from the menu, also one that was made just before the calling component came.
pub(crate) fn on_cue(cue: Cue, act: impl Fn() + 'static) {
    let Waiting(waiting) = expect_context();
    Effect::new(move || {
        if waiting.get() == Some(cue) {
            waiting.set(None);
            untrack(&act);
        }
    });
}

pub(crate) fn follow_menu(route: Signal<Route>) {
    let (library, waiting) = (Library::get(), RwSignal::new(None));
    provide_context(Waiting(waiting));
    let latest = Memo::new(move |_| library.news.read().cue);
    let hear = move |latest: &Option<(u64, Cue)>, _: Option<&_>, _| {
        let (_, cue) = (*latest)?;
        let has_a_board = matches!(*route.read_untracked(), Route::Play | Route::Study(..) | Route::Exercise(_));
        match cue {
            // The menu's shortcut has taken the keys from the field.
            Cue::Undo if document().active_element().is_some_and(|it| is_for_typing(&it)) => _ = edit("undo"),
            _ if find("dialog").is_some() => {}
            Cue::Open(tab) => route::go_to(route::link_to_tab(tab)),
            Cue::NewGame => {
                route::go_to(route::PLAY);
                waiting.set(Some(cue));
            }
            Cue::Hint if matches!(*route.read_untracked(), Route::Study(..)) => {}
            Cue::Undo | Cue::Hint | Cue::Flip if !has_a_board => {}
            _ => waiting.set(Some(cue)),
        }
        Some(())
    };
    Effect::watch(move || latest.get(), hear, false);
}

pub(crate) fn follow_back(backend: Backend, route: Signal<Route>) {
    let hear = move |event: JsValue| {
        let has_earlier_page = Reflect::get(&event, &"canGoBack".into()).is_ok_and(|can| can.is_truthy());
        let (closer, tab) = (find(CLOSERS), route.read_untracked().tab());
        let whereabouts = Whereabouts { has_overlay: closer.is_some(), tab, has_earlier_page };
        spawn_local(async move {
            match backend.or_report(call("back", &whereabouts).await) {
                Some(BackStep::CloseOverlay) => closer.iter().for_each(|closer| closer.click()),
                Some(BackStep::ToEarlierPage) => _ = window().history().and_then(|history| history.back()),
                Some(BackStep::ToPlay) => route::redirect(route::PLAY),
                Some(BackStep::LeaveApp) | None => {}
            }
        });
    };
    let listener = Closure::<dyn Fn(JsValue)>::new(hear).into_js_value();
    // Only Android has the button, and everywhere else this is refused.
    spawn_local(async move { _ = on_back(listener).await });
}
