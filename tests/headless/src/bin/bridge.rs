//! Serves the page to a browser on loopback, and passes its calls to the real core, as the shell does. It prints its
//! address and runs until it is killed.

use std::{
    fs,
    path::PathBuf,
    sync::{Arc, mpsc},
    thread,
};

use anyhow::{Context, Result, anyhow, ensure};
use axum::{
    Router,
    body::Bytes,
    http::{Method, StatusCode, Uri, header::CONTENT_TYPE},
};
use clap::Parser;
use oakboard_core::{App, Input};
use oakboard_headless::{launch, wait_for};
use oakboard_protocol::{BackStep, Error, Filter};
use oakboard_rules::Position;
use oakboard_text::Language;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use tokio::{net::TcpListener, task::spawn_blocking};

/// Stands in for what Tauri puts into the page. `pressBack` is Android's button.
const TAURI: &str = "<script>window.__TAURI__ = {
    core: { invoke: async (command, { input } = {}) => {
        const answer = await (await fetch(command, { method: 'POST', body: JSON.stringify(input ?? null) })).json();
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
    oakboard_core::start_log(&data_dir);
    let bridge = Arc::new(Bridge { app: App::start(launch)?, chooser, page });
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    println!("http://{}/", listener.local_addr()?);

    let app = bridge.app.clone();
    thread::spawn(move || app.take_in(files.iter().map(|path| Input::at(path)).collect()));
    let serve = move |method: Method, address: Uri, body: Bytes| async move {
        let answer = spawn_blocking(move || bridge.serve(&method, &address.path()[1..], &body)).await;
        let answer = answer.map_err(anyhow::Error::from).flatten();
        answer
            .map(|(kind, bytes)| ([(CONTENT_TYPE, kind)], bytes))
            .map_err(|error| (StatusCode::BAD_REQUEST, error.to_string()))
    };
    Ok(axum::serve(listener, Router::new().fallback(serve)).await?)
}

fn run<In: DeserializeOwned, Out: Serialize>(
    input: Value,
    call: impl FnOnce(In) -> Result<Out, Error>,
) -> Result<Vec<u8>> {
    let input = serde_json::from_value(input).map_err(|error| Error::Message(error.to_string()));
    Ok(serde_json::to_vec(&input.and_then(call))?)
}

impl Bridge {
    /// The answer's type, and its bytes.
    fn serve(&self, method: &Method, name: &str, body: &[u8]) -> Result<(&'static str, Vec<u8>)> {
        let name = if name.is_empty() { "index.html" } else { name };
        ensure!(!name.contains('/'), "the page has no folders");
        if method == Method::POST {
            return Ok(("application/json", self.call(name, serde_json::from_slice(body)?)?));
        }
        let (_, kind) = TYPES.iter().find(|(extension, _)| name.ends_with(extension)).context("no such file")?;
        let mut bytes = fs::read(self.page.join(name))?;
        if name == "index.html" {
            let tag = Language::from_environment().unwrap_or(Language::ENGLISH).tag();
            let language = format!("<script>window.OAKBOARD_LANG = {tag:?};</script>");
            bytes = String::from_utf8(bytes)?.replacen("<head>", &format!("<head>{TAURI}{language}"), 1).into();
        }
        Ok((kind, bytes))
    }

    fn call(&self, command: &str, input: Value) -> Result<Vec<u8>> {
        let app = &self.app;
        match command {
            "request" => run(input, |request| wait_for(app.request(request))),
            "view_after" => run(input, |revision| wait_for(app.view_after(revision))),
            "news_after" => run(input, |revision| wait_for(app.news_after(revision))),
            "try_move" => run(input, |trial| oakboard_core::try_move(&trial)),
            "shelf" => run(input, |(filter, page): (Filter, _)| app.shelf(&filter, page)),
            "results" => run(input, |_: Value| app.results()),
            "openings" => run(input, |_: Value| Ok(oakboard_core::openings())),
            "chore" => run(input, |chore| Ok(chore).map(|chore| app.chore(chore))),
            "study" => run(input, |request| app.study(request)),
            "overview" => run(input, |_: Value| Ok(app.overview())),
            "practise" => run(input, |request| app.practise(request)),
            "colophon" => run(input, |_: Value| Ok(app.colophon())),
            "copy" => run(input, |text: String| app.copy(&text)),
            "paste" => run(input, |_: Value| app.paste()),
            "back" => run(input, |whereabouts| match oakboard_core::back_step(whereabouts) {
                BackStep::LeaveApp => std::process::exit(0),
                step => Ok(step),
            }),
            // What the system does to the app, which a test asks for in its place.
            "choose" => run(input, |path| self.chooser.send(path).map_err(|_| Error::Stopped)),
            "drop" => run(input, |path: PathBuf| Ok(vec![Input::at(&path)]).map(|files| app.take_in(files))),
            "suspend" => run(input, |_: Value| app.suspend()),
            "resume" => run(input, |_: Value| app.resume()),
            _ => Err(anyhow!("there is no command {command}")),
        }
    }
}
