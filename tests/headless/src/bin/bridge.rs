//! Serves the page to a browser on loopback, and passes its calls to the real core, as the shell does. It prints its
//! address and runs until it is killed.

use std::{
    fs,
    path::{Component, Path, PathBuf},
    sync::{Arc, mpsc},
    thread,
};

use anyhow::{Context, Result, ensure};
use axum::{
    Router,
    body::Bytes,
    http::{Method, StatusCode, Uri, header::CONTENT_TYPE},
};
use clap::Parser;
use oakboard_core::{App, Input};
use oakboard_headless::launch;
use oakboard_protocol::Error;
use oakboard_rules::Position;
use serde::Deserialize;
use serde_json::Value;
use tokio::{net::TcpListener, task::spawn_blocking};

/// Stands in for what Tauri puts into the page. `pressBack` is Android's button.
const TAURI: &str = "<script>window.__TAURI__ = {
    core: { invoke: async (command, call) => {
        const answer = await (await fetch(command, { method: 'POST', body: JSON.stringify(call) })).json();
        if ('Err' in answer) throw answer.Err;
        return answer.Ok;
    } },
    app: { onBackButtonPress: async hear => { window.pressBack = () => hear({ canGoBack: navigation.canGoBack }); } },
};</script>";
const TYPES: [(&str, &str); 5] = [
    ("html", "text/html"),
    ("js", "text/javascript"),
    ("css", "text/css"),
    ("wasm", "application/wasm"),
    ("svg", "image/svg+xml"),
];

#[derive(Parser)]
struct Arguments {
    /// The built page
    page: PathBuf,
    data_dir: PathBuf,
    files: Vec<PathBuf>,
    #[arg(long)]
    fen: Option<String>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// What the page gives Tauri's one command.
#[derive(Deserialize)]
struct Call {
    name: String,
    #[serde(default)]
    input: Value,
}

struct Bridge {
    app: App,
    chooser: mpsc::Sender<PathBuf>,
    page: PathBuf,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let Arguments { page, data_dir, files, fen, seed } = Arguments::parse();
    let (mut launch, chooser) = launch(&data_dir, seed);
    launch.position = fen.map(|fen| Position::from_fen_of_either_variant(&fen)).transpose()?;
    launch.locale.fixed = oakboard_languages::from_environment();
    oakboard_core::start_log(&data_dir);
    let bridge = Arc::new(Bridge { app: App::start(launch)?, chooser, page });
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    println!("http://{}/", listener.local_addr()?);

    let app = bridge.app.clone();
    thread::spawn(move || app.import(files.iter().map(|path| Input::at(path)).collect()));
    let serve = move |method: Method, address: Uri, body: Bytes| async move {
        let answer = spawn_blocking(move || bridge.serve(&method, &address.path()[1..], &body)).await;
        let answer = answer.map_err(anyhow::Error::from).flatten();
        answer
            .map(|(kind, bytes)| ([(CONTENT_TYPE, kind)], bytes))
            .map_err(|error| (StatusCode::BAD_REQUEST, error.to_string()))
    };
    Ok(axum::serve(listener, Router::new().fallback(serve)).await?)
}

fn path_in(input: Value) -> Result<PathBuf, Error> {
    serde_json::from_value(input).map_err(|error| Error::Malformed(error.to_string()))
}

impl Bridge {
    /// Returns the answer's type, and its bytes.
    fn serve(&self, method: &Method, name: &str, body: &[u8]) -> Result<(&'static str, Vec<u8>)> {
        let name = if name.is_empty() { "index.html" } else { name };
        let is_inside = Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
        ensure!(is_inside, "{name} is outside the page's folder");
        if method == Method::POST {
            ensure!(name == "call", "there is no command {name}");
            let answer = self.call(serde_json::from_slice(body)?);
            return Ok(("application/json", serde_json::to_vec(&answer)?));
        }
        let (_, kind) = TYPES.iter().find(|(extension, _)| name.ends_with(extension)).context("no such file")?;
        let mut bytes = fs::read(self.page.join(name))?;
        if name == "index.html" {
            bytes = String::from_utf8(bytes)?.replacen("<head>", &format!("<head>{TAURI}"), 1).into();
        }
        Ok((kind, bytes))
    }

    /// Passes a call to the core, unless a test asks for something that the system would do to the app.
    fn call(&self, Call { name, input }: Call) -> Result<Value, Error> {
        match name.as_str() {
            "choose" => self.chooser.send(path_in(input)?).map_err(|_| Error::Stopped)?,
            "drop" => self.app.import(vec![Input::at(&path_in(input)?)]),
            "suspend" => self.app.suspend(),
            "resume" => self.app.resume(),
            _ => return self.app.call(&name, input),
        }
        Ok(Value::Null)
    }
}
