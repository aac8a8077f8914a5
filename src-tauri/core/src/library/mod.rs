//! Every game that was played, imported or analysed. It has a file of its own, which is opened at first use, so that
//! neither a move nor start-up ever waits for it. Its calls block, and may come from any thread.

mod backup;
mod catalogue;
mod chores;
mod entry;
mod export;
mod import;
mod played;
mod reviews;
#[cfg(test)]
mod tests;
mod transfer;

use std::{
    path::Path,
    sync::{Mutex, MutexGuard, PoisonError},
};

use catalogue::Catalogue;
pub(crate) use entry::{Draft, Head, opening, parse};
use oakboard_pgn::Record;
use oakboard_protocol::{EntryId, Error, Filter, Listing, News, Notice, Shelf, StoredFile};
use oakboard_search::Stop;
pub(crate) use played::local_time;
pub(crate) use reviews::failure;
use tokio::sync::watch;

use crate::{
    Platform,
    app::SessionLine,
    storage::{Database, Fault, LIBRARY, Stamp},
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
    database: Mutex<Database>,
    pub(crate) session: SessionLine,
    pub(crate) platform: Box<dyn Platform>,
    news: watch::Sender<News>,
    /// Cancels the transfer that is under way.
    transfer: Mutex<Option<Stop>>,
    /// Held while the last good copy is made.
    copying: Mutex<()>,
}

impl Library {
    pub(crate) fn new(folder: Option<&Path>, session: SessionLine, platform: Box<dyn Platform>) -> Self {
        Self {
            database: Mutex::new(Database::new(&LIBRARY, folder)),
            session,
            platform,
            news: watch::Sender::new(News { revision: 1, ..News::default() }),
            transfer: Mutex::default(),
            copying: Mutex::default(),
        }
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

    /// Runs `work` as one transaction. If the file proves damaged, it runs again on the last good copy.
    pub(crate) fn with<T>(&self, work: impl Fn(Catalogue) -> rusqlite::Result<T>) -> Result<T, Error> {
        let (mut database, mut notices) = (lock(&self.database), Vec::new());
        let attempt = |database: &Database| {
            let transaction = database.connection()?.unchecked_transaction()?;
            let done = work(Catalogue(&transaction))?;
            Ok(transaction.commit().map(|()| done)?)
        };
        let outcome = match database.connect(&mut notices).and_then(|_| attempt(&database)) {
            Err(Fault::Damaged) => database.recover(&mut notices).and_then(|()| attempt(&database)),
            outcome => outcome,
        };
        drop(database);
        self.tell(notices);
        Ok(outcome?)
    }

    fn tell(&self, notices: Vec<Notice>) {
        if !notices.is_empty() {
            // A session that has stopped has nobody to tell.
            let _ = self.session.ask(|session, _| session.storage().add_notices(notices));
        }
    }

    /// Renews the last good copy, which takes seconds for a very large library.
    pub(crate) fn keep_copy(&self) {
        let _one_at_a_time = lock(&self.copying);
        let twin = lock(&self.database).twin();
        if let Err(fault) = twin.and_then(|twin| twin.back_up()) {
            self.tell(vec![Notice::CopyFailed { file: StoredFile::Library, cause: fault.to_string() }]);
        }
    }

    pub(crate) fn copy(&self, text: &str) -> Result<(), Error> {
        self.platform.copy(text).map_err(|error| Error::Clipboard(error.to_string()))
    }

    pub(crate) fn shelf(&self, filter: &Filter, page: usize) -> Result<Shelf, Error> {
        let stamps = self.catch_up()?;
        self.with(|catalogue| {
            let ids = catalogue.matching(filter)?;
            let page = page.min(ids.len().saturating_sub(1) / Shelf::PAGE_SIZE);
            let mut games = Vec::new();
            for &id in ids.iter().skip(page * Shelf::PAGE_SIZE).take(Shelf::PAGE_SIZE) {
                // A text that no longer reads is listed all the same, and opening it says what is wrong.
                let blank = |_| Record::new(&oakboard_rules::Game::default(), []);
                let list =
                    |(head, pgn): (Head, String)| (id, listing(&head, &parse(&pgn).unwrap_or_else(blank), &stamps));
                games.extend(catalogue.load(id)?.map(list));
            }
            Ok(Shelf { games, page, matching: ids.len() })
        })
    }

    pub(crate) fn open(&self, id: EntryId) -> Result<(Head, Record, Listing), Error> {
        let stamps = self.catch_up()?;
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
