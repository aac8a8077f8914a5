//! Android's Back button.

use js_sys::Reflect;
use leptos::prelude::window;
use oakboard_protocol::{BackStep, GoBack, Location};
use wasm_bindgen::prelude::{Closure, JsValue, wasm_bindgen};
use wasm_bindgen_futures::spawn_local;

use crate::{backend::Backend, route, widgets::find};

/// What closes each thing that can lie over a page.
const CLOSERS: &str = "dialog > header button, .more > [aria-expanded=true], .promotion";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["window", "__TAURI__", "app"], js_name = onBackButtonPress)]
    async fn on_back(listener: JsValue) -> Result<JsValue, JsValue>;
}

pub(crate) fn follow_back(backend: Backend) {
    let listener = Closure::<dyn Fn(JsValue)>::new(move |event| go_back(backend, &event)).into_js_value();
    spawn_local(async move {
        // Only Android has the button, and everywhere else this is refused.
        let _ = on_back(listener).await;
    });
}

fn go_back(backend: Backend, event: &JsValue) {
    let closer = find(CLOSERS);
    let location = Location {
        has_overlay: closer.is_some(),
        tab: route::current().tab(),
        has_earlier_page: Reflect::get(event, &"canGoBack".into()).is_ok_and(|can| can.is_truthy()),
    };
    backend.spawn_and_then(GoBack(location), move |step| match step {
        BackStep::CloseOverlay => {
            if let Some(closer) = closer {
                closer.click();
            }
        }
        BackStep::ToEarlierPage => {
            // Only a page that is being unloaded is refused.
            let _ = window().history().and_then(|history| history.back());
        }
        BackStep::ToPlay => route::redirect(route::PLAY),
        BackStep::LeaveApp => {}
    });
}
