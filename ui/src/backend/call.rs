//! One call to the core, through the shell.

use std::{cell::Cell, time::Duration};

use js_sys::JSON;
use leptos::prelude::{location, set_timeout};
use oakboard_protocol::{Command, Error, EventsAfter};
use serde::Serialize;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["window", "__TAURI__", "core"])]
    async fn invoke(command: &str, arguments: JsValue) -> Result<JsValue, JsValue>;
}

thread_local! {
    /// The calls that wait for their answers, apart from the one for events.
    static UNANSWERED: Cell<usize> = const { Cell::new(0) };
}

/// Loads the page afresh once its calls are answered. Tauri would send one that is cut off a second time.
pub(crate) fn restart() {
    if UNANSWERED.get() > 0 {
        set_timeout(restart, Duration::from_millis(20));
    } else {
        // Only a page of another origin refuses.
        let _ = location().reload();
    }
}

#[derive(Serialize)]
struct Arguments<'a, C> {
    name: &'static str,
    input: &'a C,
}

/// Carries out a command. Calls that overlap may reach the core in any order.
pub(crate) async fn call<C: Command>(command: &C) -> Result<C::Output, Error> {
    let malformed = |error: serde_json::Error| Error::Malformed(error.to_string());
    let arguments = serde_json::to_string(&Arguments { name: C::NAME, input: command }).map_err(malformed)?;
    let counts = usize::from(C::NAME != EventsAfter::NAME);
    UNANSWERED.set(UNANSWERED.get() + counts);
    let answer = exchange(&arguments).await;
    UNANSWERED.set(UNANSWERED.get() - counts);
    serde_json::from_str(&answer?).map_err(malformed)
}

/// Sends JSON and returns JSON. It is not generic, so the page has one copy of it.
async fn exchange(arguments: &str) -> Result<String, Error> {
    match invoke("call", JSON::parse(arguments).unwrap_or_default()).await {
        Ok(answer) => Ok(to_json(&answer)),
        Err(failure) => {
            let failure = to_json(&failure);
            Err(serde_json::from_str(&failure).unwrap_or(Error::Malformed(failure)))
        }
    }
}

fn to_json(value: &JsValue) -> String {
    // `undefined` has no JSON.
    JSON::stringify(value).ok().and_then(|json| json.as_string()).unwrap_or_else(|| "null".into())
}
