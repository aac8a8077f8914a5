//! What imports, exports and backups share: one runs at a time, shows its progress and can be cancelled.

use std::{
    cell::Cell,
    io::{self, BufWriter, Read, Seek, SeekFrom, Write},
};

use oakboard_protocol::{Activity, Error, Progress};
use oakboard_search::Stop;

use super::{Library, lock};
use crate::{Output, storage::files};

pub(super) struct Transfer<'a> {
    library: &'a Library,
    activity: Activity,
    stop: Stop,
    /// How much there is to do and how much is done, in bytes or in games.
    pub(super) whole: Cell<u64>,
    done: Cell<u64>,
}

impl Library {
    /// It waits for the one before it. Its progress stays in the news until the outcome is reported.
    pub(super) fn transfer<T>(&self, activity: Activity, work: impl FnOnce(&Transfer) -> T) -> T {
        let _turn = lock(&self.turn);
        let stop = lock(&self.transfer).insert(Stop::default()).clone();
        self.announce(|news| {
            (news.report, news.progress) = (None, Some(Progress { activity, count: 0, percent: None }));
        });
        let transfer = Transfer { library: self, activity, stop, whole: Cell::new(0), done: Cell::new(0) };
        work(&transfer)
    }
}

impl Drop for Transfer<'_> {
    fn drop(&mut self) {
        *lock(&self.library.transfer) = None;
    }
}

impl Transfer<'_> {
    pub(super) fn go_on(&self) -> Result<(), Error> {
        if self.stop.is_raised() { Err(Error::Cancelled) } else { Ok(()) }
    }

    pub(super) fn advance(&self, by: usize) {
        self.done.set(self.done.get() + by as u64);
    }

    pub(super) fn show(&self, count: usize) {
        let percent = (100 * self.done.get()).checked_div(self.whole.get()).map(|percent| percent.min(100) as u8);
        self.library.announce(|news| news.progress = Some(Progress { activity: self.activity, count, percent }));
    }

    /// Counts the bytes that are read, and fails once the transfer is cancelled.
    pub(super) fn meter(&self, bytes: impl Read + Seek) -> impl Read + Seek {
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

impl Output {
    /// `fill` may fail with an [`Error`] wrapped in its I/O error, which then comes out as it is.
    pub(super) fn write(self, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Error> {
        let buffered = |file: &mut dyn Write| {
            let mut out = BufWriter::new(file);
            fill(&mut out).and_then(|()| out.flush())
        };
        let (name, written) = match self {
            Self::Path(path) => (path.display().to_string(), files::replace(&path, |draft| buffered(draft))),
            Self::Stream(file) => ("the file".into(), file.and_then(|mut file| buffered(&mut file))),
        };
        written
            .map_err(|error| error.downcast().unwrap_or_else(|error| Error::Write { name, cause: error.to_string() }))
    }
}
