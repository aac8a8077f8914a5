//! One WebDriver process and the app that it starts.

use std::{
    env, fs,
    net::{Ipv4Addr, TcpListener, TcpStream},
    os::unix::process::CommandExt,
    path::Path,
    process::{Child, Command, Stdio},
    time::Duration,
};

use anyhow::{Context, Result};
use fantoccini::{Client, ClientBuilder};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::json;

pub(crate) struct Driver {
    process: Child,
    port: u16,
}

impl Driver {
    pub(crate) async fn start(data_dir: &Path) -> Result<Self> {
        let port = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?.port();
        let process = Command::new("WebKitWebDriver")
            .args(["--host=127.0.0.1", &format!("--port={port}")])
            .envs([("TAURI_WEBVIEW_AUTOMATION", "true"), ("NO_AT_BRIDGE", "1"), ("GTK_USE_PORTAL", "0")])
            .env("OAKBOARD_DATA_DIR", data_dir)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()
            .context("cannot start WebKitWebDriver. Run these tests with scripts/test")?;
        let mut driver = Self { process, port };
        while TcpStream::connect((Ipv4Addr::LOCALHOST, port)).is_err() && driver.process.try_wait()?.is_none() {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        Ok(driver)
    }

    pub(crate) async fn open_app(&self, arguments: &[String]) -> Result<Client> {
        let binary =
            env::var("OAKBOARD_BINARY").context("OAKBOARD_BINARY is not set. Run these tests with scripts/test")?;
        let capabilities = [("webkitgtk:browserOptions".into(), json!({ "binary": binary, "args": arguments }))];
        let mut builder = ClientBuilder::new(HttpConnector::new());
        Ok(builder
            .capabilities(capabilities.into_iter().collect())
            .connect(&format!("http://127.0.0.1:{}", self.port))
            .await?)
    }

    /// The names of the app's threads.
    pub(crate) fn app_threads(&self) -> Result<Vec<String>> {
        let driver = self.process.id();
        let children = fs::read_to_string(format!("/proc/{driver}/task/{driver}/children"))?;
        let app = children.split_whitespace().next().context("the app is not running")?;
        let threads = fs::read_dir(format!("/proc/{app}/task"))?.flatten();
        Ok(threads
            .filter_map(|thread| Some(fs::read_to_string(thread.path().join("comm")).ok()?.trim().into()))
            .collect())
    }
}

impl Drop for Driver {
    /// Ends the driver, the app and the web view's processes with `kill -9`.
    fn drop(&mut self) {
        let _ = Command::new("bash").args(["-c", r#"kill -9 -- "-$0""#, &self.process.id().to_string()]).status();
        let _ = self.process.wait();
    }
}
