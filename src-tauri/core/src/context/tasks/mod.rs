//! The task runner: every search and every transfer goes through it, and only it hears that the app is suspended.

mod priority;
mod task;
#[cfg(test)]
mod tests;

use std::{
    collections::BTreeMap,
    panic::{self, AssertUnwindSafe},
    sync::{Arc, Mutex},
    thread,
};

use oakboard_protocol::{Activity, Error, TaskId};
use oakboard_search::{Engine, Stop};
pub(crate) use priority::Priority;
pub(crate) use task::Task;

use super::{Events, lock};

/// Turns a panic into an error that the page can show. The log has the panic itself.
pub(crate) fn catch_panic<T>(work: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or(Err(Error::Internal))
}

fn search_thread() -> thread::Builder {
    thread::Builder::new().name("search".into()).stack_size(Engine::THREAD_STACK)
}

pub(crate) struct Tasks {
    state: Mutex<State>,
    /// Held for the length of a transfer, so that the next waits.
    transfer_turn: Mutex<()>,
    events: Arc<Events>,
}

#[derive(Default)]
struct State {
    last_id: u64,
    is_suspended: bool,
    unfinished: BTreeMap<TaskId, Unfinished>,
}

struct Unfinished {
    priority: Priority,
    activity: Option<Activity>,
    stop: Stop,
    /// A spawned task's work, while no thread has it.
    job: Option<Box<dyn Job>>,
}

/// A spawned task's two closures, without their types.
trait Job: Send {
    fn attempt(&mut self, task: &Task);
    fn finish(self: Box<Self>);
}

struct Closures<W, D, T> {
    work: W,
    done: D,
    outcome: Result<T, Error>,
}

impl<W, D, T> Job for Closures<W, D, T>
where
    W: FnMut(&Task) -> Result<T, Error> + Send,
    D: FnOnce(Result<T, Error>) + Send,
    T: Send,
{
    fn attempt(&mut self, task: &Task) {
        self.outcome = catch_panic(|| (self.work)(task));
    }

    fn finish(self: Box<Self>) {
        (self.done)(self.outcome);
    }
}

/// A task that is under way. Dropping it stops the task.
pub(crate) struct TaskHandle {
    id: TaskId,
    tasks: Arc<Tasks>,
}

impl Drop for TaskHandle {
    fn drop(&mut self) {
        if let Some(task) = self.tasks.remove(self.id) {
            task.stop.raise();
        }
    }
}

impl Tasks {
    pub(super) fn new(events: Arc<Events>) -> Arc<Self> {
        Arc::new(Self { state: Mutex::default(), transfer_turn: Mutex::default(), events })
    }

    /// Runs `work` on a thread of its own, and gives `done` what came of it, unless the handle is dropped first.
    ///
    /// Suspending the app stops the work, and resuming calls it again.
    pub(crate) fn spawn<T: Send + 'static>(
        self: &Arc<Self>,
        priority: Priority,
        activity: Option<Activity>,
        work: impl FnMut(&Task) -> Result<T, Error> + Send + 'static,
        done: impl FnOnce(Result<T, Error>) + Send + 'static,
    ) -> Result<TaskHandle, Error> {
        let job = Box::new(Closures { work, done, outcome: Err(Error::Internal) });
        let handle = self.add(priority, activity, Some(job));
        self.give_a_thread(handle.id)?;
        Ok(handle)
    }

    /// Runs a short search, and waits for it. While the app is suspended it fails with [`Error::Cancelled`].
    pub(crate) fn run<T: Send>(self: &Arc<Self>, search: impl FnOnce(&Task) -> T + Send) -> Result<T, Error> {
        let handle = self.add(Priority::Foreground, None, None);
        let (task, _) = self.begin(handle.id).ok_or(Error::Cancelled)?;
        let found = thread::scope(|scope| search_thread().spawn_scoped(scope, || search(&task)).ok()?.join().ok());
        task.check()?;
        found.ok_or(Error::Internal)
    }

    /// Runs a transfer on this thread, once the one before it has ended.
    pub(crate) fn transfer<T>(
        self: &Arc<Self>,
        activity: Activity,
        work: impl FnOnce(&Task) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let _turn = lock(&self.transfer_turn);
        let handle = self.add(Priority::Transfer, Some(activity), None);
        let (task, _) = self.begin(handle.id).ok_or(Error::Cancelled)?;
        catch_panic(|| work(&task))
    }

    pub(crate) fn is_transferring(&self) -> bool {
        lock(&self.state).unfinished.values().any(|task| task.priority == Priority::Transfer)
    }

    /// Returns whether there is a task that somebody waits for.
    pub(crate) fn is_busy(&self) -> bool {
        lock(&self.state).unfinished.values().any(|task| task.priority != Priority::Idle)
    }

    /// Stops a transfer. Any other task is stopped by the feature that has its handle.
    pub(crate) fn cancel_transfer(&self, id: TaskId) {
        if let Some(task) = lock(&self.state).unfinished.get(&id)
            && task.priority == Priority::Transfer
        {
            task.stop.raise();
        }
    }

    pub(crate) fn is_suspended(&self) -> bool {
        lock(&self.state).is_suspended
    }

    pub(crate) fn suspend(&self) {
        let mut state = lock(&self.state);
        state.is_suspended = true;
        for task in state.unfinished.values().filter(|task| task.priority != Priority::Transfer) {
            task.stop.raise();
        }
    }

    pub(crate) fn resume(self: &Arc<Self>) {
        let mut state = lock(&self.state);
        state.is_suspended = false;
        let waiting: Vec<TaskId> =
            state.unfinished.iter().filter(|(_, task)| task.job.is_some()).map(|(&id, _)| id).collect();
        drop(state);
        for id in waiting {
            if self.give_a_thread(id).is_err()
                && let Some(job) = self.remove(id).and_then(|task| task.job)
            {
                job.finish();
            }
        }
    }

    fn add(self: &Arc<Self>, priority: Priority, activity: Option<Activity>, job: Option<Box<dyn Job>>) -> TaskHandle {
        let mut state = lock(&self.state);
        state.last_id += 1;
        let id = TaskId(state.last_id);
        state.unfinished.insert(id, Unfinished { priority, activity, stop: Stop::default(), job });
        TaskHandle { id, tasks: self.clone() }
    }

    fn remove(&self, id: TaskId) -> Option<Unfinished> {
        lock(&self.state).unfinished.remove(&id)
    }

    /// Begins an attempt at a task, unless it has been dropped or must wait for the app to be resumed.
    fn begin(&self, id: TaskId) -> Option<(Task, Option<Box<dyn Job>>)> {
        let mut state = lock(&self.state);
        let is_suspended = state.is_suspended;
        let is_beside_foreground = state.unfinished.values().any(|other| other.priority == Priority::Foreground);
        let task = state.unfinished.get_mut(&id)?;
        if is_suspended && task.priority != Priority::Transfer {
            return None;
        }
        let job = task.job.take();
        if job.is_some() {
            task.stop = Stop::default();
        }
        let Unfinished { priority, activity, ref stop, .. } = *task;
        let stop = stop.clone();
        drop(state);
        Some((Task::new(id, stop, priority.threads(is_beside_foreground), activity, self.events.clone()), job))
    }

    fn give_a_thread(self: &Arc<Self>, id: TaskId) -> Result<(), Error> {
        let tasks = self.clone();
        search_thread().spawn(move || tasks.work_on(id)).map(drop).map_err(|error| {
            tracing::error!("there is no thread for a task: {error}");
            Error::Internal
        })
    }

    fn work_on(&self, id: TaskId) {
        while let Some((task, Some(mut job))) = self.begin(id) {
            job.attempt(&task);
            let was_stopped = task.stop.is_raised();
            drop(task);
            if !was_stopped {
                if self.remove(id).is_some() {
                    job.finish();
                }
                return;
            }
            // If it is still wanted, it was suspending that stopped it.
            if let Some(task) = lock(&self.state).unfinished.get_mut(&id) {
                task.job = Some(job);
            }
        }
    }
}
