//! Runs tests in Chromium, which draws the page on Windows and Android. It emulates a phone's touch screen, and
//! reaches the real core through the bridge that `OAKBOARD_BRIDGE` names.

use std::{env, fs, os::unix::fs::MetadataExt, process::Command};

use anyhow::Result;
use fantoccini::{Client, wd::WebDriverCompatibleCommand};
use serde_json::{Value, json};
use url::{ParseError, Url};

use crate::SIZES;

pub(crate) fn is_on() -> bool {
    bridge().is_some()
}

pub(crate) fn bridge() -> Option<Command> {
    let mut command = Command::new(env::var_os("OAKBOARD_BRIDGE")?);
    command.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/../ui/dist"));
    Some(command)
}

pub(crate) fn options() -> Result<Value> {
    let mut arguments = vec![
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--no-first-run",
        "--no-proxy-server",
    ];
    // It will not start as root with its sandbox.
    arguments.extend((fs::metadata("/proc/self")?.uid() == 0).then_some("--no-sandbox"));
    Ok(json!({ "args": arguments }))
}

pub(crate) async fn open(client: &Client, address: &str) -> Result<()> {
    resize(client, SIZES[3]).await?;
    devtools(client, "Emulation.setTouchEmulationEnabled", json!({ "enabled": true, "maxTouchPoints": 5 })).await?;
    Ok(client.goto(address).await?)
}

pub(crate) async fn resize(client: &Client, (width, height): (u32, u32)) -> Result<()> {
    let screen = json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": true });
    devtools(client, "Emulation.setDeviceMetricsOverride", screen).await
}

/// Puts a finger down on the first point, takes it through the others, and lifts it.
pub(crate) async fn stroke(client: &Client, points: &[(f64, f64)]) -> Result<()> {
    let touch =
        |kind, at: Vec<Value>| devtools(client, "Input.dispatchTouchEvent", json!({ "type": kind, "touchPoints": at }));
    for (index, (x, y)) in points.iter().enumerate() {
        touch(if index == 0 { "touchStart" } else { "touchMove" }, vec![json!({ "x": x, "y": y })]).await?;
    }
    touch("touchEnd", Vec::new()).await
}

pub(crate) async fn run_first(client: &Client, script: &str) -> Result<()> {
    devtools(client, "Page.addScriptToEvaluateOnNewDocument", json!({ "source": script })).await
}

async fn devtools(client: &Client, method: &str, parameters: Value) -> Result<()> {
    Ok(client.issue_cmd(DevTools(json!({ "cmd": method, "params": parameters }))).await.map(drop)?)
}

#[derive(Debug)]
struct DevTools(Value);

impl WebDriverCompatibleCommand for DevTools {
    fn endpoint(&self, base: &Url, session: Option<&str>) -> Result<Url, ParseError> {
        base.join(&format!("session/{}/goog/cdp/execute", session.unwrap_or_default()))
    }

    fn method_and_body(&self, _: &Url) -> (http::Method, Option<String>) {
        (http::Method::POST, Some(self.0.to_string()))
    }
}
