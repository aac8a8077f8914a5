//! The page's line to the core.

use std::{collections::VecDeque, pin::Pin};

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

pub(crate) async fn call<T: DeserializeOwned>(command: &str, input: &impl Serialize) -> Result<T, Error> {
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

type Turn = Box<dyn FnOnce() -> Pin<Box<dyn Future<Output = ()>>> + Send + Sync>;

/// The latest view, and the way to ask for changes.
#[derive(Clone, Copy)]
pub(crate) struct Backend {
    view: RwSignal<View>,
    /// Nothing while no call is under way. They go one at a time, so that they arrive in order.
    waiting: StoredValue<Option<VecDeque<Turn>>>,
    names: Memo<Names>,
    pub(crate) error: RwSignal<Option<Error>>,
}

impl Backend {
    /// Follows the core from its first view on, and becomes what `Backend::get` returns.
    pub(crate) fn provide(first: View) -> Self {
        let view = RwSignal::new(first);
        let names = Memo::new(move |_| words::names(view.read().settings.theme));
        let backend = Self { view, waiting: StoredValue::default(), names, error: RwSignal::new(None) };
        provide_context(backend);
        spawn_local(async move { while backend.accept(view_after(backend.peek(|view| view.revision)).await) {} });
        backend
    }

    pub(crate) fn get() -> Self {
        expect_context()
    }

    /// Shows an error to the player.
    pub(crate) fn or_report<T>(self, answer: Result<T, Error>) -> Option<T> {
        answer.map_err(|error| self.error.set(Some(error))).ok()
    }

    /// Returns whether it was a view.
    fn accept(self, answer: Result<View, Error>) -> bool {
        let Some(view) = self.or_report(answer) else { return false };
        if view.revision > self.peek(|shown| shown.revision) {
            self.view.set(view);
        }
        true
    }

    /// Makes a call once those before it are answered.
    pub(crate) fn in_turn(self, turn: impl FnOnce() -> Pin<Box<dyn Future<Output = ()>>> + Send + Sync + 'static) {
        let is_idle = self.waiting.read_value().is_none();
        self.waiting.write_value().get_or_insert_default().push_back(Box::new(turn));
        if is_idle {
            // Not tied to the component that asked, which may be gone before the answer.
            wasm_bindgen_futures::spawn_local(async move {
                while let Some(turn) = self.waiting.try_update_value(|waiting| waiting.as_mut()?.pop_front()).flatten()
                {
                    turn().await;
                }
                self.waiting.set_value(None);
            });
        }
    }

    pub(crate) fn send(self, request: Request) {
        self.in_turn(move || Box::pin(async move { _ = self.accept(call("request", &request).await) }));
    }

    /// The answer to a command, which is asked again whenever its input changes. A late answer is dropped.
    pub(crate) fn follow<I: Serialize + 'static, T: DeserializeOwned + Send + Sync + 'static>(
        self,
        command: &'static str,
        input: impl Fn() -> I + 'static,
    ) -> ReadSignal<Option<T>> {
        let ((answer, set_answer), latest) = (signal(None), StoredValue::new(0_u64));
        Effect::new(move || {
            let (input, number) = (input(), latest.get_value() + 1);
            latest.set_value(number);
            wasm_bindgen_futures::spawn_local(async move {
                let found = call(command, &input).await;
                if latest.try_get_value() == Some(number) {
                    set_answer.set(self.or_report(found));
                }
            });
        });
        answer
    }

    /// The core keeps it, in case a phone kills the app in its sleep.
    pub(crate) fn report_page(self) {
        self.send(Request::Page(location().hash().unwrap_or_default()));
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
