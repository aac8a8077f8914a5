//! The one thread that owns the session, and the handle that reaches it.

use std::{io, thread, time::Instant};

use oakboard_protocol::{Error, Notice, Request, View};
use oakboard_rules::{Attempt, Game, Move, Refusal};
use tokio::sync::{mpsc, oneshot, watch};

use super::Session;
use crate::{context::store::CHECKPOINT_DELAY, play::job::Finding};

/// Work for the session's thread. What it returns is run once the effects are saved.
type Work = Box<dyn FnOnce(&mut Session, Instant) -> Box<dyn FnOnce()> + Send>;

enum Call {
    Request(Request, oneshot::Sender<Result<View, Error>>),
    Work(Work),
}

/// How other threads reach the session.
#[derive(Clone)]
pub(crate) struct SessionHandle(mpsc::UnboundedSender<Call>);

impl SessionHandle {
    /// Gives the session its thread, which ends when the last handle to it is dropped.
    pub(crate) fn start(session: Session, is_hurried: bool) -> io::Result<(Self, watch::Receiver<View>)> {
        let (calls, inbox) = mpsc::unbounded_channel();
        let (publisher, views) = watch::channel(session.view(Instant::now()));
        log_notices(&views.borrow(), &[]);
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build()?;
        thread::Builder::new()
            .name("session".into())
            .spawn(move || runtime.block_on(serve(session, inbox, publisher, is_hurried)))?;
        Ok((Self(calls), views))
    }

    pub(crate) async fn request(&self, request: Request) -> Result<View, Error> {
        let (reply, answer) = oneshot::channel();
        self.0.send(Call::Request(request, reply)).map_err(|_| Error::Stopped)?;
        answer.await.map_err(|_| Error::Stopped)?
    }

    /// Blocks until the work is done and saved. It must be short, since moves wait behind it.
    pub(crate) fn ask<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Session, Instant) -> T + Send + 'static,
    ) -> Result<T, Error> {
        let (reply, answer) = std::sync::mpsc::channel();
        let work: Work = Box::new(move |session, now| {
            let done = work(session, now);
            Box::new(move || drop(reply.send(done)))
        });
        self.0.send(Call::Work(work)).map_err(|_| Error::Stopped)?;
        answer.recv().map_err(|_| Error::Stopped)
    }

    /// Judges a move on another board as the game in play would.
    pub(crate) fn judge(&self, game: &Game, attempt: Attempt) -> Result<Result<Move, Refusal>, Error> {
        match game.judge(attempt) {
            Err(Refusal::PromotionMissing { .. }) => {
                let game = game.clone();
                self.ask(move |session, _| session.judge_in(&game, attempt))
            }
            verdict => Ok(verdict),
        }
    }
}

fn log_notices(view: &View, known: &[Notice]) {
    for notice in view.notices.iter().filter(|notice| !known.contains(notice)) {
        tracing::warn!("{notice:?}");
    }
}

/// Waits for calls, results and clocks, and never searches.
async fn serve(
    mut session: Session,
    mut inbox: mpsc::UnboundedReceiver<Call>,
    publisher: watch::Sender<View>,
    is_hurried: bool,
) {
    let (reporter, mut findings) = mpsc::unbounded_channel::<(u64, Finding)>();
    let mut needs_a_checkpoint = true;
    loop {
        if let Some(job) = session.take_job() {
            job.spawn(reporter.clone(), is_hurried);
        }
        let flag_falls = session.flag_falls_at();
        let call = tokio::select! {
            call = inbox.recv() => {
                let Some(call) = call else { break };
                Some(call)
            }
            Some((id, finding)) = findings.recv() => {
                session.deliver(id, finding, Instant::now());
                None
            }
            () = tokio::time::sleep_until(flag_falls.unwrap_or_else(Instant::now).into()), if flag_falls.is_some() => {
                session.tick(Instant::now());
                None
            }
            () = tokio::time::sleep(CHECKPOINT_DELAY), if needs_a_checkpoint => {
                session.storage.checkpoint();
                needs_a_checkpoint = false;
                continue;
            }
        };
        needs_a_checkpoint = true;
        let publish = |session: &Session| {
            let view = session.view(Instant::now());
            log_notices(&view, &publisher.borrow().notices);
            publisher.send_replace(view)
        };
        match call {
            Some(Call::Request(request, reply)) => {
                let outcome = session.handle(request, Instant::now());
                publish(&session);
                // A caller that has stopped waiting needs no answer.
                let _ = reply.send(outcome.map(|()| publisher.borrow().clone()));
            }
            Some(Call::Work(work)) => {
                let answer = work(&mut session, Instant::now());
                session.tick(Instant::now());
                publish(&session);
                answer();
            }
            None => drop(publish(&session)),
        }
    }
}
