//! What imports, exports and backups share: one runs at a time, shows its progress and can be cancelled.

use std::{
    cell::Cell,
    io::{self, Read, Seek, SeekFrom},
    sync::Mutex,
};

use oakboard_protocol::{Activity, Error, Progress};
use oakboard_search::Stop;

use super::{Context, lock};

/// Whose turn it is.
#[derive(Default)]
pub(crate) struct Transfers {
    /// Cancels the one that is under way.
    current: Mutex<Option<Stop>>,
    /// Held for the length of one, so that the next waits.
    turn: Mutex<()>,
}

impl Transfers {
    pub(crate) fn is_busy(&self) -> bool {
        lock(&self.current).is_some()
    }

    pub(crate) fn cancel(&self) {
        if let Some(stop) = &*lock(&self.current) {
            stop.raise();
        }
    }
}

pub(crate) struct Transfer<'a> {
    context: &'a Context,
    activity: Activity,
    stop: Stop,
    /// How much there is to do and how much is done, in bytes or in games.
    pub(crate) whole: Cell<u64>,
    done: Cell<u64>,
}

impl Context {
    /// Runs `work` once the transfer before it has ended. Its progress stays in the news until the outcome is reported.
    pub(crate) fn transfer<T>(&self, activity: Activity, work: impl FnOnce(&Transfer) -> T) -> T {
        let _turn = lock(&self.transfers.turn);
        let stop = lock(&self.transfers.current).insert(Stop::default()).clone();
        self.announce(|news| {
            news.report = None;
            news.progress = Some(Progress { activity, count: 0, percent: None });
        });
        let transfer = Transfer { context: self, activity, stop, whole: Cell::new(0), done: Cell::new(0) };
        work(&transfer)
    }
}

impl Drop for Transfer<'_> {
    fn drop(&mut self) {
        *lock(&self.context.transfers.current) = None;
    }
}

impl Transfer<'_> {
    pub(crate) fn go_on(&self) -> Result<(), Error> {
        if self.stop.is_raised() { Err(Error::Cancelled) } else { Ok(()) }
    }

    pub(crate) fn advance(&self, by: usize) {
        self.done.set(self.done.get() + by as u64);
    }

    pub(crate) fn show(&self, count: usize) {
        let percent = (100 * self.done.get()).checked_div(self.whole.get()).map(|percent| percent.min(100) as u8);
        self.context.announce(|news| news.progress = Some(Progress { activity: self.activity, count, percent }));
    }

    /// Counts the bytes that are read, and fails once the transfer is cancelled.
    pub(crate) fn meter(&self, bytes: impl Read + Seek) -> impl Read + Seek {
        Metered { transfer: self, bytes }
    }
}

struct Metered<'a, R> {
    transfer: &'a Transfer<'a>,
    bytes: R,
}

impl<R: Read> Read for Metered<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.transfer.go_on().map_err(io::Error::other)?;
        self.bytes.read(buffer).inspect(|&length| self.transfer.advance(length))
    }
}

impl<R: Seek> Seek for Metered<'_, R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.bytes.seek(to)
    }
}
