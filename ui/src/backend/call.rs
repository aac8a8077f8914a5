//! One call to the core, through the shell.

use js_sys::JSON;
use oakboard_protocol::{Command, Error};
use serde::Serialize;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["window", "__TAURI__", "core"])]
    async fn invoke(command: &str, arguments: JsValue) -> Result<JsValue, JsValue>;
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
    let answer = exchange(&arguments).await?;
    serde_json::from_str(&answer).map_err(malformed)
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
