//! One WebDriver process, and the app that it drives.

use std::{
    env, fs,
    io::{BufRead, BufReader},
    net::{Ipv4Addr, TcpListener, TcpStream},
    os::unix::process::CommandExt,
    path::Path,
    process::{Child, Command, Stdio},
    time::Duration,
};

use anyhow::{Context, Result};
use fantoccini::{Client, ClientBuilder};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::chromium;

/// A process and all that it starts, which end with `kill -9` when this is dropped.
struct Group(Child);

impl Group {
    fn start(command: &mut Command) -> Result<Self> {
        let started = command.stderr(Stdio::null()).process_group(0).spawn();
        Ok(Self(started.with_context(|| format!("cannot start {command:?}. Run these tests with scripts/test"))?))
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        let _ = Command::new("bash").args(["-c", r#"kill -9 -- "-$0" 2>&-"#, &self.0.id().to_string()]).status();
        let _ = self.0.wait();
    }
}

pub(crate) struct Driver {
    process: Group,
    port: u16,
    environment: Vec<(&'static str, &'static str)>,
    /// With Chromium, the core runs here.
    bridge: Option<Group>,
    /// For what a browser that is killed leaves behind.
    _scratch: TempDir,
}

pub(crate) fn app_binary() -> Result<String> {
    env::var("OAKBOARD_BINARY").context("OAKBOARD_BINARY is not set. Run these tests with scripts/test")
}

/// The real app, as the tests run it.
pub(crate) fn on_folder(mut command: Command, data_dir: &Path) -> Command {
    command.envs([("NO_AT_BRIDGE", "1"), ("GTK_USE_PORTAL", "0")]).env("OAKBOARD_DATA_DIR", data_dir);
    command
}

impl Driver {
    pub(crate) async fn start(data_dir: &Path, environment: Vec<(&'static str, &'static str)>) -> Result<Self> {
        let port = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?.port();
        let scratch = TempDir::new()?;
        let mut command =
            on_folder(Command::new(if chromium::is_on() { "chromedriver" } else { "WebKitWebDriver" }), data_dir);
        command.arg(format!("--port={port}")).env("TMPDIR", scratch.path()).stdout(Stdio::null());
        command.envs(environment.clone());
        if !chromium::is_on() {
            command.arg("--host=127.0.0.1").env("TAURI_WEBVIEW_AUTOMATION", "true");
        }
        let mut process = Group::start(&mut command)?;
        while TcpStream::connect((Ipv4Addr::LOCALHOST, port)).is_err() && process.0.try_wait()?.is_none() {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        Ok(Self { process, port, environment, bridge: None, _scratch: scratch })
    }

    async fn connect(&self, name: &str, options: Value) -> Result<Client> {
        let mut builder = ClientBuilder::new(HttpConnector::new());
        let capabilities = [(name.into(), options)].into_iter().collect();
        Ok(builder.capabilities(capabilities).connect(&format!("http://127.0.0.1:{}", self.port)).await?)
    }

    pub(crate) async fn open_app(&mut self, data_dir: &Path, arguments: &[String]) -> Result<Client> {
        let Some(mut bridge) = chromium::bridge() else {
            return self
                .connect("webkitgtk:browserOptions", json!({ "binary": app_binary()?, "args": arguments }))
                .await;
        };
        bridge.envs(self.environment.clone());
        let bridge = self.bridge.insert(Group::start(bridge.arg(data_dir).args(arguments).stdout(Stdio::piped()))?);
        let address = BufReader::new(bridge.0.stdout.take().context("no pipe")?).lines().next();
        let address = address.context("the bridge did not start")??;
        // Chromium itself crashes as it starts, once in some hundreds of times.
        match self.open_chromium(&address).await {
            Err(first) => {
                self.open_chromium(&address).await.with_context(|| format!("failed twice, first with: {first}"))
            }
            opened => opened,
        }
    }

    async fn open_chromium(&self, address: &str) -> Result<Client> {
        let client = self.connect("goog:chromeOptions", chromium::options()?).await?;
        chromium::open(&client, address).await.map(|()| client)
    }

    /// The process that has the core. Nothing once it has ended.
    pub(crate) fn app_process(&self) -> Option<u32> {
        let process =
            self.bridge.as_ref().map(|bridge| bridge.0.id()).or_else(|| children(self.process.0.id()).pop())?;
        let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
        (!status.contains("(zombie)")).then_some(process)
    }
}

/// What each of a process's threads has in one of its files in `/proc`.
pub(crate) fn of_threads(process: u32, file: &str) -> Vec<String> {
    let threads = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    threads.filter_map(|thread| Some(fs::read_to_string(thread.path().join(file)).ok()?.trim().into())).collect()
}

pub(crate) fn children(process: u32) -> Vec<u32> {
    of_threads(process, "children").join(" ").split_whitespace().filter_map(|child| child.parse().ok()).collect()
}
