//! The running app: everything that the shell can ask of the core.

mod features;
#[cfg(test)]
mod format_tests;
#[cfg(not(any(target_os = "android", target_os = "ios")))]
mod handover;
#[cfg(test)]
mod recovery_tests;
#[cfg(test)]
mod tests;

use std::{fs::File, io, path::PathBuf, sync::Arc, thread};

use features::AllFeatures;
#[cfg(not(any(target_os = "android", target_os = "ios")))]
pub use handover::hand_over;
use oakboard_protocol::{Command, Error, Event, ImportFiles, MenuAction, dispatch};
use oakboard_rules::Position;
use serde_json::Value;

use crate::context::{Input, KeyValueStore, Platform, catch_panic};

/// How the app starts.
#[non_exhaustive]
pub struct Launch {
    pub data_dir: PathBuf,
    /// The lock on that folder, if it has been taken already.
    pub folder_lock: Option<File>,
    pub store: Box<dyn KeyValueStore>,
    pub platform: Box<dyn Platform>,
    /// Starts a game from here instead of resuming the one in play.
    pub position: Option<Position>,
    /// Makes the opponent's chances repeat from run to run.
    pub seed: Option<u64>,
    /// The computer answers without its natural pause, for tests that race it.
    pub is_hurried: bool,
}

impl Launch {
    pub fn new(data_dir: PathBuf, store: impl KeyValueStore + 'static, platform: impl Platform + 'static) -> Self {
        Self {
            data_dir,
            folder_lock: None,
            store: Box::new(store),
            platform: Box::new(platform),
            position: None,
            seed: None,
            is_hurried: false,
        }
    }
}

/// A handle to the running app, which stops when the last clone is dropped. Its calls block, and may come from any thread.
#[derive(Clone)]
pub struct App {
    pub(crate) features: Arc<AllFeatures>,
}

impl App {
    /// Opens the stored data, whatever state it is in. Only a system that has no thread to give makes it fail.
    pub fn start(launch: Launch) -> io::Result<Self> {
        // Ready before any search needs them, and in nobody's way until then.
        thread::Builder::new().spawn(oakboard_search::prepare_tables)?;
        Ok(Self { features: Arc::new(AllFeatures::start(launch)?) })
    }

    /// Carries out a command.
    pub fn run<C: Command>(&self, command: C) -> Result<C::Output, Error> {
        catch_panic(|| command.run(&*self.features))
    }

    /// Carries out a command as the page sends it.
    pub fn call(&self, name: &str, input: Value) -> Result<Value, Error> {
        catch_panic(|| dispatch(&*self.features, name, input)).inspect_err(|error| tracing::warn!("{error}"))
    }

    /// Imports files that the system has handed to the app, each by what it holds, and reports on them.
    pub fn import(&self, files: Vec<Input>) {
        self.features.import.files(files, ImportFiles::Games);
    }

    /// Passes a choice from the window's menu on to the page.
    pub fn menu(&self, action: MenuAction) {
        self.features.context.events.publish(Event::Menu(action));
    }

    /// Stops every search and the clocks, and returns once all is saved. The process may be killed from then on, and
    /// then reopens on the same page.
    pub fn suspend(&self) {
        tracing::info!("suspending");
        self.features.system.set_bookmarked(true);
        self.come_to_rest();
    }

    /// Takes up whatever `suspend` stopped.
    pub fn resume(&self) {
        tracing::info!("resuming");
        let AllFeatures { context, play, system, .. } = &*self.features;
        system.set_bookmarked(false);
        play.set_suspended(false);
        context.tasks.resume();
    }

    /// Does what `suspend` does, before the process ends. The next start is on the play page.
    pub fn shut_down(&self) {
        tracing::info!("ending");
        self.features.system.set_bookmarked(false);
        self.come_to_rest();
    }

    fn come_to_rest(&self) {
        let AllFeatures { context, play, .. } = &*self.features;
        context.tasks.suspend();
        play.set_suspended(true);
        context.store.prepare_to_end();
    }
}
