//! Every game that was played, imported or analysed, and what practice keeps. Its files are its own and are opened at
//! first use, so that neither a move nor start-up ever waits for it. Its calls block, and may come from any thread.

mod backup;
mod catalogue;
mod checkpoints;
mod chores;
mod entry;
mod export;
mod import;
mod inputs;
mod journal;
mod played;
mod puzzles;
mod reconcile;
#[cfg(test)]
mod recovery_tests;
mod reviews;
#[cfg(test)]
mod tests;
mod transfer;
mod vault;

use std::{
    io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc},
};

pub(crate) use backup::Unsaved;
use catalogue::Catalogue;
pub(crate) use entry::{Draft, Head, check_limits, opening, parse};
pub(crate) use inputs::Wanted;
use oakboard_pgn::Record;
use oakboard_protocol::{EntryId, Error, Filter, Listing, News, Shelf};
use oakboard_search::Stop;
pub(crate) use played::local_time;
pub(crate) use reviews::{REVIEWED_LENGTHS, failure};
use tokio::sync::watch;
use vault::Vault;

use crate::{
    Platform,
    lifecycle::Suspension,
    session::SessionLine,
    storage::{Fault, LIBRARY, PROGRESS, PUZZLES, Stamp},
};

/// Nothing that is guarded here is left half changed by a panic.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self::Library(fault.to_string())
    }
}

pub(crate) struct Library {
    /// Nothing if another process has it.
    pub(crate) folder: Option<PathBuf>,
    pub(crate) games: Vault,
    progress: Vault,
    puzzles: Vault,
    pub(crate) session: SessionLine,
    pub(crate) platform: Box<dyn Platform>,
    news: watch::Sender<News>,
    /// Cancels the transfer that is under way.
    transfer: Mutex<Option<Stop>>,
    /// Held for the length of a transfer, so that the next one waits.
    turn: Mutex<()>,
    pub(crate) suspension: Suspension,
}

impl Library {
    pub(crate) fn start(
        folder: Option<&Path>,
        session: SessionLine,
        platform: Box<dyn Platform>,
    ) -> io::Result<Arc<Self>> {
        let (used, uses) = mpsc::sync_channel(1);
        let vault = |schema| Vault::new(schema, folder, used.clone(), session.clone());
        let library = Arc::new(Self {
            folder: folder.map(Into::into),
            games: vault(&LIBRARY),
            progress: vault(&PROGRESS),
            puzzles: vault(&PUZZLES),
            session,
            platform,
            news: watch::Sender::new(News { revision: 1, ..News::default() }),
            transfer: Mutex::default(),
            turn: Mutex::default(),
            suspension: Suspension::default(),
        });
        library.checkpoint_when_idle(uses)?;
        Ok(library)
    }

    pub(crate) fn news(&self) -> watch::Receiver<News> {
        self.news.subscribe()
    }

    pub(crate) fn announce(&self, change: impl FnOnce(&mut News)) {
        self.news.send_modify(|news| {
            news.revision += 1;
            change(news);
        });
    }

    /// Runs `work` on the games, as one transaction.
    pub(crate) fn with<T>(&self, work: impl Fn(Catalogue) -> rusqlite::Result<T>) -> Result<T, Error> {
        Ok(self.games.with(|connection| work(Catalogue(connection)))?)
    }

    pub(crate) fn copy(&self, text: &str) -> Result<(), Error> {
        self.platform.copy(text).map_err(|error| Error::Clipboard(error.to_string()))
    }

    pub(crate) fn shelf(&self, filter: &Filter, page: usize) -> Result<Shelf, Error> {
        let (stamps, trouble) = self.try_catching_up()?;
        self.with(|catalogue| {
            let ids = catalogue.matching(filter)?;
            let page = page.min(ids.len().saturating_sub(1) / Shelf::PAGE_SIZE);
            let mut games = Vec::new();
            for &id in ids.iter().skip(page * Shelf::PAGE_SIZE).take(Shelf::PAGE_SIZE) {
                let Some((head, pgn)) = catalogue.load(id)? else { continue };
                // A text that no longer reads is listed by what it is searched by, and opening it says what is wrong.
                let record = match parse(&pgn) {
                    Ok(record) => record,
                    Err(_) => Record::new(&oakboard_rules::Game::default(), [("Event", catalogue.words(id)?)]),
                };
                games.push((id, listing(&head, &record, &stamps)));
            }
            Ok(Shelf { games, page, matching: ids.len(), trouble: trouble.clone() })
        })
    }

    pub(crate) fn open(&self, id: EntryId) -> Result<(Head, Record, Listing), Error> {
        let (stamps, _) = self.try_catching_up()?;
        let (head, pgn) = self.with(|catalogue| catalogue.load(id))?.ok_or(Error::NoSuchGame)?;
        let record = parse(&pgn).map_err(|cause| Error::Read { name: "that game".into(), cause })?;
        let listing = listing(&head, &record, &stamps);
        Ok((head, record, listing))
    }
}

fn listing(head: &Head, record: &Record, stamps: &[Stamp]) -> Listing {
    let resumable = head.game.filter(|&game| stamps.iter().any(|stamp| stamp.game == game && !stamp.finished));
    Listing { resumable, ..head.listing(record) }
}
