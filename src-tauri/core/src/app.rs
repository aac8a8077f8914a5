//! The one thread that owns the session. It waits for requests, results and clocks, and never searches.

use std::{io, path::PathBuf, thread, time::Instant};

use oakboard_protocol::{Error, Request, View};
use oakboard_rules::Position;
use rand::{SeedableRng, rngs::StdRng};
use tokio::sync::{mpsc, oneshot, watch};

use crate::{Store, job::Finding, session::Session, storage::Storage};

/// How the app starts.
#[non_exhaustive]
pub struct Launch {
    pub data_dir: PathBuf,
    pub store: Box<dyn Store>,
    /// Starts a game from here instead of resuming the one in play.
    pub position: Option<Position>,
    /// Makes the opponent's chances repeat from run to run.
    pub seed: Option<u64>,
}

impl Launch {
    pub fn new(data_dir: PathBuf, store: impl Store + 'static) -> Self {
        Self { data_dir, store: Box::new(store), position: None, seed: None }
    }
}

type Call = (Request, oneshot::Sender<Result<View, Error>>);

/// A handle to the running app. It stops when the last clone is dropped.
#[derive(Clone)]
pub struct App {
    calls: mpsc::UnboundedSender<Call>,
    views: watch::Receiver<View>,
}

impl App {
    /// Opens the stored data, whatever state it is in. Only a system that has no thread to give makes it fail.
    pub fn start(launch: Launch) -> io::Result<Self> {
        // Ready before any search needs them, and in nobody's way until then.
        thread::Builder::new().spawn(oakboard_search::prepare_tables)?;
        let rng = launch.seed.map_or_else(StdRng::from_os_rng, StdRng::seed_from_u64);
        let session =
            Session::open(Storage::open(&launch.data_dir, launch.store), launch.position, rng, Instant::now());
        let (calls, inbox) = mpsc::unbounded_channel();
        let (publisher, views) = watch::channel(session.view(Instant::now()));
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build()?;
        thread::Builder::new()
            .name("session".into())
            .spawn(move || runtime.block_on(serve(session, inbox, publisher)))?;
        Ok(Self { calls, views })
    }

    /// Answers once the request's effects are saved.
    pub async fn request(&self, request: Request) -> Result<View, Error> {
        let (reply, answer) = oneshot::channel();
        self.calls.send((request, reply)).map_err(|_| Error::Stopped)?;
        answer.await.map_err(|_| Error::Stopped)?
    }

    /// Waits for a view later than `revision`. The first has revision 1.
    pub async fn view_after(&self, revision: u64) -> Result<View, Error> {
        let mut views = self.views.clone();
        let view = views.wait_for(|view| view.revision > revision).await.map_err(|_| Error::Stopped)?;
        Ok(view.clone())
    }
}

async fn serve(mut session: Session, mut inbox: mpsc::UnboundedReceiver<Call>, publisher: watch::Sender<View>) {
    let (reporter, mut findings) = mpsc::unbounded_channel::<(u64, Finding)>();
    loop {
        if let Some(job) = session.take_job() {
            job.spawn(reporter.clone());
        }
        let flag_falls = session.flag_falls_at();
        let caller = tokio::select! {
            call = inbox.recv() => {
                let Some((request, reply)) = call else { break };
                Some((reply, session.handle(request, Instant::now())))
            }
            Some((id, finding)) = findings.recv() => {
                session.deliver(id, finding, Instant::now());
                None
            }
            () = tokio::time::sleep_until(flag_falls.unwrap_or_else(Instant::now).into()), if flag_falls.is_some() => {
                session.tick(Instant::now());
                None
            }
        };
        let view = session.view(Instant::now());
        if let Some((reply, outcome)) = caller {
            // A caller that has stopped waiting needs no answer.
            let _ = reply.send(outcome.map(|()| view.clone()));
        }
        publisher.send_replace(view);
    }
}
