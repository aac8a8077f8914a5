//! What running work has of its task: a stop flag, a share of the cores, and a way to show its progress.

use std::{
    io::{self, Read, Seek, SeekFrom},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

use oakboard_protocol::{Activity, Error, Event, Progress, TaskId};
use oakboard_search::Stop;

use crate::context::Events;

/// How often a task that sleeps looks at its stop flag.
const NAP: Duration = Duration::from_millis(10);

pub(crate) struct Task {
    id: TaskId,
    pub(crate) stop: Stop,
    /// How many threads it may search on.
    pub(crate) threads: usize,
    /// What the page shows it as, if it shows it.
    activity: Option<Activity>,
    events: Arc<Events>,
    /// How much there is to do and how much is done, in any one unit.
    total: AtomicU64,
    done: AtomicU64,
}

impl Task {
    pub(super) fn new(id: TaskId, stop: Stop, threads: usize, activity: Option<Activity>, events: Arc<Events>) -> Self {
        let task = Self { id, stop, threads, activity, events, total: 0.into(), done: 0.into() };
        task.show(0);
        task
    }

    /// Fails once the task has been stopped.
    pub(crate) fn check(&self) -> Result<(), Error> {
        if self.stop.is_raised() { Err(Error::Cancelled) } else { Ok(()) }
    }

    /// Sleeps until a moment, or until the task is stopped.
    pub(crate) fn sleep_until(&self, moment: Instant) {
        while let Some(left) = moment.checked_duration_since(Instant::now())
            && !self.stop.is_raised()
        {
            thread::sleep(left.min(NAP));
        }
    }

    /// Publishes an event, unless the task has been stopped. So a stopped task never has the last word.
    pub(crate) fn publish(&self, event: Event) {
        self.events.publish_if(event, || !self.stop.is_raised());
    }

    pub(crate) fn set_total(&self, total: u64) {
        self.total.store(total, Relaxed);
    }

    pub(crate) fn advance(&self, by: usize) {
        self.done.fetch_add(by as u64, Relaxed);
    }

    /// Shows how far it is, and how many games, puzzles or positions that has come to.
    pub(crate) fn show(&self, count: usize) {
        let Some(activity) = self.activity else { return };
        let share = (100 * self.done.load(Relaxed)).checked_div(self.total.load(Relaxed));
        let percent = share.map(|percent| percent.min(100) as u8);
        self.publish(Event::TaskProgress(Progress { task: self.id, activity, count, percent }));
    }

    /// Returns a reader that counts its bytes as done, and fails once the task is stopped.
    pub(crate) fn meter(&self, bytes: impl Read + Seek) -> impl Read + Seek {
        Metered { task: self, bytes }
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        if self.activity.is_some() {
            self.events.publish(Event::TaskEnded(self.id));
        }
    }
}

struct Metered<'a, R> {
    task: &'a Task,
    bytes: R,
}

impl<R: Read> Read for Metered<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.task.check().map_err(io::Error::other)?;
        self.bytes.read(buffer).inspect(|&length| self.task.advance(length))
    }
}

impl<R: Seek> Seek for Metered<'_, R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.bytes.seek(to)
    }
}
