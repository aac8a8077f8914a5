//! All that a feature may use beside other features: the stored files, the news, transfers, threads, the time and the
//! system. It knows of no feature.

pub(crate) mod log;
mod platform;
pub(crate) mod store;
mod suspension;
pub(crate) mod threads;
pub(crate) mod time;
mod transfer;

use std::{
    io,
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

pub use log::start_log;
use oakboard_protocol::{Error, News, Report};
pub use platform::{Input, Output, Platform};
pub(crate) use platform::{located, unreadable};
use store::{Databases, Notifier};
pub use store::{Entries, Store};
use suspension::Suspension;
use tokio::sync::watch;
pub(crate) use transfer::Transfer;
use transfer::Transfers;

/// Locks a mutex even after a panic, which leaves nothing that the core guards half changed.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) struct Context {
    /// The data folder, unless another process has it.
    pub(crate) folder: Option<PathBuf>,
    pub(crate) databases: Arc<Databases>,
    pub(crate) platform: Box<dyn Platform>,
    pub(crate) suspension: Suspension,
    pub(crate) transfers: Transfers,
    news: watch::Sender<News>,
}

impl Context {
    /// `notify` is given whatever the player should know about the databases.
    pub(crate) fn start(folder: Option<PathBuf>, platform: Box<dyn Platform>, notify: &Notifier) -> io::Result<Self> {
        Ok(Self {
            databases: Databases::start(folder.as_deref(), notify)?,
            folder,
            platform,
            suspension: Suspension::default(),
            transfers: Transfers::default(),
            news: watch::Sender::new(News { revision: 1, ..News::default() }),
        })
    }

    pub(crate) fn news(&self) -> watch::Receiver<News> {
        self.news.subscribe()
    }

    /// Changes the news, and wakes the page that waits for it.
    pub(crate) fn announce(&self, change: impl FnOnce(&mut News)) {
        self.news.send_modify(|news| {
            news.revision += 1;
            change(news);
        });
    }

    /// Logs how some work ended, and shows it in the place of its progress.
    pub(crate) fn report(&self, report: Report) {
        log::report(&report);
        let is_idle = !self.transfers.is_busy();
        self.announce(|news| {
            news.report = Some((news.revision, report));
            news.edition += 1;
            if is_idle {
                news.progress = None;
            }
        });
    }

    pub(crate) fn copy(&self, text: &str) -> Result<(), Error> {
        self.platform.copy(text).map_err(|error| Error::Clipboard(error.to_string()))
    }

    pub(crate) fn paste(&self) -> Result<String, Error> {
        self.platform.paste().map_err(|error| Error::Clipboard(error.to_string()))
    }
}
