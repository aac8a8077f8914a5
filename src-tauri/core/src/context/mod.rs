//! All that a feature may use beside other features: the store, tasks, events, the time and the platform. It knows of
//! no feature.

mod events;
pub(crate) mod log;
mod notices;
mod platform;
pub(crate) mod store;
mod tasks;
pub(crate) mod time;

use std::{
    io,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use events::Events;
pub use log::start_log;
use notices::Notices;
use oakboard_input::io_message;
use oakboard_protocol::{Activity, Error, Event, Report};
use oakboard_text::Language;
pub use platform::{Input, Output, Phone, Platform};
pub(crate) use platform::{located, unreadable};
use store::{DataFolder, Store};
pub use store::{Entries, KeyValueStore};
pub(crate) use tasks::{Priority, Task, TaskHandle, Tasks, catch_panic};

/// Locks a mutex even after a panic, which leaves nothing that the core guards half changed.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Each profile has one of its own, so nothing that it has begun can end up in another.
pub(crate) struct Context {
    pub(crate) store: Arc<Store>,
    pub(crate) tasks: Arc<Tasks>,
    pub(crate) events: Arc<Events>,
    pub(crate) platform: Arc<dyn Platform>,
    language: Mutex<Language>,
}

impl Context {
    /// Opens the profile with this number.
    pub(crate) fn start(folder: Arc<DataFolder>, number: u32, platform: Arc<dyn Platform>) -> io::Result<Arc<Self>> {
        let events = Arc::new(Events::default());
        let store = Store::open(folder, number, Notices::new(events.clone()))?;
        Ok(Arc::new(Self {
            store,
            tasks: Tasks::new(events.clone()),
            events,
            platform,
            language: Mutex::new(Language::ENGLISH),
        }))
    }

    /// Returns the profile's language. The core makes no words in it, but searches and sorts by it.
    pub(crate) fn language(&self) -> Language {
        *lock(&self.language)
    }

    pub(crate) fn set_language(&self, language: Language) {
        *lock(&self.language) = language;
    }

    /// Logs how some work ended, and tells the page.
    pub(crate) fn report(&self, outcome: Result<Report, Error>) {
        let report = outcome.unwrap_or_else(Report::Failed);
        log::report(&report);
        self.events.publish(Event::Report(report));
    }

    /// Returns whether no transfer is under way, and otherwise reports that one is.
    pub(crate) fn is_free_for_transfer(&self) -> bool {
        let is_busy = self.tasks.is_transferring();
        if is_busy {
            self.report(Err(Error::Busy));
        }
        !is_busy
    }

    /// Asks for a file to write, and suggests a name with today's date.
    pub(crate) fn choose_output(&self, stem: &str, extension: &str) -> Option<Output> {
        let today = time::local_time(time::now(), "%Y-%m-%d");
        self.platform.choose_output(&format!("{stem}-{today}.{extension}"))
    }

    /// Asks for a file, fills it as a transfer, and reports on that. A dialog that is cancelled has no report.
    pub(crate) fn export(
        &self,
        (stem, extension): (&str, &str),
        activity: Activity,
        write: impl FnOnce(Output, &Task) -> Result<Report, Error>,
    ) {
        // This comes before the dialog, since a phone empties a file as soon as it is chosen.
        if self.is_free_for_transfer()
            && let Some(output) = self.choose_output(stem, extension)
        {
            self.report(self.tasks.transfer(activity, |task| write(output, task)));
        }
    }

    pub(crate) fn copy(&self, text: &str) -> Result<(), Error> {
        self.platform.copy(text).map_err(|error| Error::Clipboard(io_message(&error)))
    }
}
