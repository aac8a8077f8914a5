//! The running app: everything that the shell can ask of the core.

mod features;
#[cfg(test)]
mod format_tests;
#[cfg(not(any(target_os = "android", target_os = "ios")))]
mod handover;
mod open_profiles;
#[cfg(test)]
mod profile_tests;
mod profiles;
#[cfg(test)]
mod recovery_tests;
mod self_test;
#[cfg(test)]
mod tests;

use std::{fs::File, io, path::PathBuf, sync::Arc, thread};

use features::{AllFeatures, Handlers};
#[cfg(not(any(target_os = "android", target_os = "ios")))]
pub use handover::hand_over;
use oakboard_protocol::{Command, Error, Event, Handle, ImportFiles, ImportText, MenuAction, dispatch};
use oakboard_rules::Position;
use open_profiles::{OpenProfiles, Options};
use profiles::Profiles;
use serde_json::Value;

use crate::{
    context::{Input, KeyValueStore, Platform, catch_panic, store::DataFolder, time::now},
    language::Locale,
    roster::Roster,
};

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
    pub locale: Locale,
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
            locale: Locale::default(),
        }
    }
}

/// A handle to the running app, which stops when the last clone is dropped. Its calls block, and may come from any thread.
#[derive(Clone)]
pub struct App {
    profiles: Arc<Profiles>,
}

impl App {
    /// Opens the stored data, whatever state it is in. Only a system that has no thread to give makes it fail.
    pub fn start(launch: Launch) -> io::Result<Self> {
        // Ready before any search needs them, and in nobody's way until then.
        thread::Builder::new().spawn(oakboard_search::prepare_tables)?;
        let Launch { data_dir, folder_lock, store, platform, position, seed, is_hurried, locale } = launch;
        let folder = DataFolder::open(&data_dir, folder_lock, store);
        let roster = Roster::open(folder.clone(), now());
        let open = OpenProfiles::new(roster, folder, platform.into(), Options { seed, is_hurried, locale });
        Ok(Self { profiles: Profiles::start(open, position).map_err(io::Error::other)? })
    }

    /// Returns the current profile's features.
    pub(crate) fn features(&self) -> Arc<AllFeatures> {
        self.profiles.current()
    }

    pub(crate) fn open_profiles(&self) -> Vec<Arc<AllFeatures>> {
        self.profiles.open.all()
    }

    fn handlers(&self) -> Handlers<'_> {
        Handlers { profiles: &self.profiles, current: self.features() }
    }

    /// Carries out a command.
    pub fn run<C: Command>(&self, command: C) -> Result<C::Output, Error> {
        catch_panic(|| command.run(&self.handlers()))
    }

    /// Carries out a command as the page sends it.
    pub fn call(&self, name: &str, input: Value) -> Result<Value, Error> {
        catch_panic(|| dispatch(&self.handlers(), name, input)).inspect_err(|error| tracing::warn!("{error}"))
    }

    /// Imports files that the system has handed to the app, each by what it holds, and reports on them. They wait
    /// until the app knows who is playing.
    pub fn import(&self, files: Vec<Input>) {
        if !files.is_empty() {
            self.profiles.chosen().import.files(files, ImportFiles::Games);
        }
    }

    /// The same, for a text that another app has shared.
    pub fn import_text(&self, text: String) {
        // It ends in a report, whatever comes of it.
        let _ = self.profiles.chosen().import.handle(ImportText(text));
    }

    /// Passes a choice from the window's menu on to the page.
    pub fn menu(&self, action: MenuAction) {
        self.features().context.events.publish(Event::Menu(action));
    }

    /// Stops every search and the clocks, and returns once all is saved. The process may be killed from then on, and
    /// then reopens on the same page.
    pub fn suspend(&self) {
        tracing::info!("suspending");
        self.come_to_rest(true);
    }

    /// Takes up whatever `suspend` stopped, if it has. iOS says nothing of resuming after a notification or Control Centre,
    /// so the shell calls this on focus too, and the page has the same done by `Wake`.
    pub fn resume(&self) {
        self.profiles.wake();
    }

    /// Does what `suspend` does, before the process ends. The next start is on the play page, unless the app is ended in
    /// its sleep.
    pub fn shut_down(&self) {
        tracing::info!("ending");
        self.come_to_rest(self.features().system.is_bookmarked());
    }

    fn come_to_rest(&self, is_bookmarked: bool) {
        self.profiles.with_current(|current| {
            current.system.set_bookmarked(is_bookmarked);
            current.suspend();
            // A game or a backup may have gone into the others.
            for other in self.open_profiles().iter().filter(|other| other.id != current.id) {
                other.context.store.prepare_to_end();
            }
        });
    }
}
