//! Reading the page and pressing its buttons.

use std::{
    fs,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};
use fantoccini::{
    Client, Locator,
    actions::{InputSource, KeyAction, KeyActions},
};
use oakboard_protocol::{
    BackUp, BackUpAll, Command, EventsAfter, ExportGames, ExportRepertoire, ExportReview, ImportFiles, ImportText,
    RemovePuzzles, SaveLog,
};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{chromium, driver::Driver, launch::PROFILE};

/// The window sizes that the app is judged at.
pub const SIZES: [(u32, u32); 5] = [(1280, 800), (1920, 1080), (820, 1180), (360, 640), (740, 360)];

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(20);

/// Helpers that every script can use.
const PRELUDE: &str = r#"
    const $ = selector => document.querySelector(selector);
    const all = selector => [...document.querySelectorAll(selector)];
    const text = selector => $(selector)?.textContent.trim() ?? '';
    const square = name => $(`[data-square=${name}]`);
    // The page makes room for a message only as it draws the next frame, and that moves the board.
    const hasMadeRoom = () => ($('.messages')?.offsetHeight ?? 0) ==
        parseInt(getComputedStyle(document.body).getPropertyValue('--messages'));
    // A hidden page gets no frames.
    const isAtRest = () => unanswered === 0 && (document.hidden || framesAwaited == 0 && hasMadeRoom());
    const nameOf = element => element.ariaLabel ?? (element.querySelector('summary > strong') ?? element).textContent;
    const named = name => all(`${$('dialog') ? 'dialog' : 'body'} :is(button, a, label, summary)`)
        .find(element => element.getClientRects().length && nameOf(element).trim() == name);
"#;

/// The calls that wait for events, or that last through a file dialog and can be cancelled.
const LASTING_CALLS: [&str; 10] = [
    EventsAfter::NAME,
    ImportFiles::NAME,
    ImportText::NAME,
    ExportGames::NAME,
    ExportRepertoire::NAME,
    ExportReview::NAME,
    BackUp::NAME,
    BackUpAll::NAME,
    SaveLog::NAME,
    RemovePuzzles::NAME,
];

/// Counts the page's calls that the core has yet to answer, apart from those that its argument names, and the work
/// that it has put off until the next frame, such as moving the focus, which scrolls.
const COUNT_CALLS: &str = "
    const [lasting] = arguments;
    const { core } = __TAURI__;
    const invoke = (command, call) => {
        if (lasting.includes(call?.name)) return core.invoke(command, call);
        unanswered += 1;
        return core.invoke(command, call).finally(() => unanswered -= 1);
    };
    window.__TAURI__ = { ...__TAURI__, core: { ...core, invoke } };
    const requestFrame = requestAnimationFrame;
    window.framesAwaited = 0;
    window.requestAnimationFrame = work => {
        framesAwaited += 1;
        return requestFrame(time => {
            framesAwaited -= 1;
            work(time);
        });
    };
    addEventListener('click', ({ target, clientX: x, clientY: y, timeStamp: time }) => {
        if (target.closest('button, a, label')) window.lastPress = { x, y, time };
    }, true);
    // Unknown until the page's first calls are through. This event queues a harmless one behind them.
    window.unanswered = null;
    dispatchEvent(new Event('visibilitychange'));
    return __TAURI__.core.invoke == invoke;
";

pub struct App {
    pub(crate) client: Client,
    pub(crate) driver: Driver,
    pub(crate) folder: TempDir,
    /// When the app's process was asked for.
    pub launched: Instant,
}

impl App {
    /// Ends the app with `kill -9`, and returns its data folder.
    pub fn kill(self) -> TempDir {
        self.folder
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Returns the folder with the settings, the record and the games.
    pub fn profile(&self) -> PathBuf {
        self.folder().join(PROFILE)
    }

    /// Loads the page again, as a web view does after its process has been killed.
    pub async fn reload(&self) -> Result<()> {
        self.client.refresh().await?;
        self.count(".board [data-square]", 64).await?;
        self.count_calls().await?;
        self.until_answered().await
    }

    /// Waits for the page to have started afresh by itself, as it does for another profile or language.
    pub async fn until_restarted(&self) -> Result<()> {
        self.until("!('unanswered' in window) && $('.masthead')").await?;
        self.count_calls().await?;
        self.until_answered().await
    }

    /// Loads the page again, with a script that runs before its own. Only Chromium can.
    pub async fn reload_with(&self, script: &str) -> Result<()> {
        chromium::run_first(&self.client, script).await?;
        Ok(self.client.refresh().await?)
    }

    pub(crate) async fn count_calls(&self) -> Result<()> {
        let is_counting = self.client.execute(COUNT_CALLS, vec![json!(LASTING_CALLS)]).await?;
        ensure!(is_counting == true, "the page's calls cannot be counted");
        Ok(())
    }

    /// A player sees what came of one action before taking the next, however slow the disk or the drawing is.
    pub async fn until_answered(&self) -> Result<()> {
        self.until("isAtRest()").await
    }

    /// The value of a JavaScript expression, awaited if it is a promise.
    pub async fn eval(&self, expression: &str) -> Result<Value> {
        let script = format!("{PRELUDE} return ({expression});");
        self.client.execute(&script, Vec::new()).await.with_context(|| format!("in {expression:.200}"))
    }

    /// Waits until an expression is true.
    pub async fn until(&self, expression: &str) -> Result<()> {
        self.expect(&format!("!!({expression})"), true).await
    }

    /// Waits until an expression has a value.
    pub async fn expect(&self, expression: &str, expected: impl Into<Value>) -> Result<()> {
        let expected = expected.into();
        self.wait_for(expression, &expected.to_string(), |found| (*found == expected).then_some(())).await
    }

    /// Waits until `accept` makes something of an expression's value. `expected` names that in the error.
    pub(crate) async fn wait_for<T>(
        &self,
        expression: &str,
        expected: &str,
        accept: impl Fn(&Value) -> Option<T>,
    ) -> Result<T> {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let found = self.eval(expression).await;
            match found.as_ref().ok().and_then(&accept) {
                Some(accepted) => return Ok(accepted),
                None if Instant::now() > deadline => {
                    let page =
                        self.eval("text('[role=status]') + ' / ' + text('[data-note]')").await.unwrap_or_default();
                    bail!("{expression} is {found:?}, not {expected}. The page says {page}");
                }
                None => tokio::time::sleep(Duration::from_millis(10)).await,
            }
        }
    }

    /// Waits until the first element that matches contains `words`.
    pub async fn sees(&self, selector: &str, words: &str) -> Result<()> {
        self.until(&format!("text({}).includes({})", json!(selector), json!(words))).await
    }

    pub async fn status(&self, status: &str) -> Result<()> {
        self.expect("text('[role=status]')", status).await
    }

    pub async fn note(&self, words: &str) -> Result<()> {
        self.sees("[data-note]", words).await
    }

    /// Waits for a square's label, such as `e4, white pawn`.
    pub async fn shows(&self, label: &str) -> Result<()> {
        self.expect(&format!("square('{label:.2}').ariaLabel"), label).await
    }

    pub async fn count(&self, selector: &str, count: usize) -> Result<()> {
        self.expect(&format!("all({}).length", json!(selector)), count).await
    }

    /// Waits for the shapes on the first board, such as `[Ring(f8), Arrow(f8, f1)]`.
    pub async fn shapes(&self, marks: &str) -> Result<()> {
        self.expect("$('.shapes').dataset.shapes", marks).await
    }

    /// Clicks the button, link or option with this name, in the dialog if one is open.
    pub async fn press(&self, name: &str) -> Result<()> {
        self.click(&format!("named({})", json!(name))).await
    }

    pub async fn press_all(&self, names: &[&str]) -> Result<()> {
        for name in names {
            self.press(name).await?;
        }
        Ok(())
    }

    /// Chooses from a drop-down list, whose own window the driver cannot reach.
    pub async fn select(&self, label: &str, option: &str) -> Result<()> {
        self.until_answered().await?;
        let list = self.client.find(Locator::Css(&format!("select[aria-label='{label}']"))).await?;
        Ok(list.select_by_label(option).await?)
    }

    /// Types on whatever has the focus.
    pub async fn keys(&self, keys: &str) -> Result<()> {
        self.until_answered().await?;
        let stroke = |actions: KeyActions, value| actions.then(KeyAction::Down { value }).then(KeyAction::Up { value });
        Ok(self.client.perform_actions(keys.chars().fold(KeyActions::new("keyboard".into()), stroke)).await?)
    }

    pub async fn back(&self) -> Result<()> {
        self.eval("history.back()").await.map(drop)
    }

    pub async fn resize(&self, (width, height): (u32, u32)) -> Result<()> {
        if chromium::is_on() {
            chromium::resize(&self.client, (width, height)).await?;
        } else {
            self.client.set_window_size(width, height + self.menu_height().await?).await?;
        }
        self.expect("[innerWidth, innerHeight]", json!([width, height])).await
    }

    /// Sizes the real window, whose page may be zoomed.
    pub async fn resize_window(&self, (width, height): (u32, u32)) -> Result<()> {
        Ok(self.client.set_window_size(width, height).await?)
    }

    pub(crate) async fn menu_height(&self) -> Result<u32> {
        Ok(self.eval("outerHeight - innerHeight").await?.as_u64().context("the page is taller than its window")? as u32)
    }

    /// Calls one of the app's commands, as the page does.
    pub async fn invoke<C: Command>(&self, command: C) -> Result<C::Output> {
        let output = self.call(C::NAME, serde_json::to_value(command)?).await?;
        serde_json::from_value(output).with_context(|| format!("in the answer to {}", C::NAME))
    }

    /// Makes a call by its name, which may be one that only the bridge knows.
    pub(crate) async fn call(&self, name: &str, input: Value) -> Result<Value> {
        self.until_answered().await?;
        let call = json!({ "name": name, "input": input });
        // The driver would report an error that is data as `[object Object]`.
        let explained = "error => { throw new Error(JSON.stringify(error)); }";
        self.eval(&format!("__TAURI__.core.invoke('call', {call}).catch({explained})")).await
    }

    /// Puts the app to sleep, as a phone does. Only the bridge can.
    pub async fn suspend(&self) -> Result<()> {
        self.call("suspend", Value::Null).await.map(drop)
    }

    pub async fn resume(&self) -> Result<()> {
        self.call("resume", Value::Null).await.map(drop)
    }

    pub async fn until_ended(&self) -> Result<()> {
        let deadline = Instant::now() + PATIENCE;
        while self.is_running() {
            ensure!(Instant::now() < deadline, "the app is still running");
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        Ok(())
    }

    /// Waits until the core has answered, and nothing on the page is moving.
    pub async fn settle(&self) -> Result<()> {
        self.until_answered().await?;
        self.eval("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => done(true))))").await?;
        self.until("document.getAnimations().length == 0").await
    }

    pub async fn screenshot(&self, path: &Path) -> Result<()> {
        self.settle().await?;
        fs::write(path, self.client.screenshot().await?).with_context(|| format!("cannot write {}", path.display()))
    }
}
