//! The page's line to the core.

use std::collections::VecDeque;

use js_sys::JSON;
use leptos::{prelude::*, task::spawn_local};
use oakboard_protocol::{Change, Error, Request, Trial, TrialView, View};
use oakboard_rules::Names;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use crate::words;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["window", "__TAURI__", "core"])]
    async fn invoke(command: &str, arguments: JsValue) -> Result<JsValue, JsValue>;
}

async fn call<T: DeserializeOwned>(command: &str, input: &impl Serialize) -> Result<T, Error> {
    let garbled = |error: serde_json::Error| Error::Message(error.to_string());
    let text = |value: JsValue| JSON::stringify(&value).map(String::from).unwrap_or_default();
    let arguments = format!(r#"{{"input":{}}}"#, serde_json::to_string(input).map_err(garbled)?);
    match invoke(command, JSON::parse(&arguments).unwrap_or_default()).await.map(text).map_err(text) {
        Ok(answer) => serde_json::from_str(&answer).map_err(garbled),
        Err(failure) => Err(serde_json::from_str(&failure).unwrap_or(Error::Message(failure))),
    }
}

pub(crate) async fn view_after(revision: u64) -> Result<View, Error> {
    call("view_after", &revision).await
}

pub(crate) async fn try_move(trial: &Trial) -> Result<TrialView, Error> {
    call("try_move", trial).await
}

/// The latest view, and the way to ask for changes.
#[derive(Clone, Copy)]
pub(crate) struct Backend {
    view: RwSignal<View>,
    /// The first is under way. They go one at a time, so that they arrive in order.
    requests: StoredValue<VecDeque<Request>>,
    names: Memo<Names>,
    pub(crate) error: RwSignal<Option<Error>>,
}

impl Backend {
    /// Follows the core from its first view on, and becomes what `Backend::get` returns.
    pub(crate) fn provide(first: View) -> Self {
        let view = RwSignal::new(first);
        let names = Memo::new(move |_| words::names(view.read().settings.theme));
        let backend = Self { view, requests: StoredValue::default(), names, error: RwSignal::new(None) };
        provide_context(backend);
        spawn_local(async move { while backend.accept(view_after(backend.peek(|view| view.revision)).await) {} });
        backend
    }

    pub(crate) fn get() -> Self {
        expect_context()
    }

    /// Returns whether it was a view.
    fn accept(self, answer: Result<View, Error>) -> bool {
        match answer {
            Ok(view) if view.revision > self.peek(|shown| shown.revision) => self.view.set(view),
            Ok(_) => {}
            Err(error) => {
                self.error.set(Some(error));
                return false;
            }
        }
        true
    }

    pub(crate) fn send(self, request: Request) {
        self.requests.write_value().push_back(request);
        if self.requests.read_value().len() > 1 {
            return;
        }
        // Not tied to the component that asked, which may be gone before the answer.
        wasm_bindgen_futures::spawn_local(async move {
            while let Some(request) = self.requests.with_value(|requests| requests.front().cloned()) {
                self.accept(call("request", &request).await);
                self.requests.write_value().pop_front();
            }
        });
    }

    pub(crate) fn change(self, change: Change) {
        self.send(Request::Change(change));
    }

    /// A part of the view, which notifies only when that part changes.
    pub(crate) fn select<T: PartialEq + Send + Sync + 'static>(
        self,
        part: impl Fn(&View) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| self.view.with(&part))
    }

    /// Reads the view without following it.
    pub(crate) fn peek<T>(self, part: impl FnOnce(&View) -> T) -> T {
        self.view.with_untracked(part)
    }

    /// What the theme calls the two sides.
    pub(crate) fn names(self) -> Names {
        self.names.get()
    }
}
