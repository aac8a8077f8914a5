//! How a second launch on a data folder gives its work to the first: it leaves a note there, which the first takes.
//! Only somebody who may write to the folder can do that, and nothing listens on a socket.

use std::{
    ffi::OsString,
    fs::{self, File},
    io,
    ops::ControlFlow,
    path::{Path, PathBuf},
    process, thread,
    time::{Duration, Instant},
};

use notify::{Event, RecursiveMode, Watcher};
use oakboard_protocol::{MenuAction, Tab};
use oakboard_rules::Position;
use serde::{Deserialize, Serialize};

use super::App;
use crate::context::{Input, store::files};

const INBOX: &str = "launches";
/// A first app that takes longer than this has hung.
const PATIENCE: Duration = Duration::from_secs(5);
const POLL_EVERY: Duration = Duration::from_millis(20);

#[derive(Serialize, Deserialize)]
struct Note {
    files: Vec<OsString>,
    fen: Option<String>,
}

/// Breaks if an app that has the folder open has taken over. Otherwise it may give the folder's lock, for the
/// [`Launch`](crate::Launch) to keep, so that only one of two launches at once is the first.
pub fn hand_over(folder: &Path, paths: &[PathBuf], position: Option<&Position>) -> ControlFlow<(), Option<File>> {
    let path = folder.join(INBOX).join(format!("{}.json", process::id()));
    let leave_note = || {
        let files = paths.iter().map(|path| std::path::absolute(path).map(Into::into)).collect::<io::Result<_>>()?;
        fs::create_dir_all(folder.join(INBOX))?;
        files::write(&path, &serde_json::to_vec(&Note { files, fen: position.map(Position::unambiguous_fen) })?)
    };
    let mut lock = files::lock_folder(folder);
    // A pipe is this process's own, and means nothing to the other.
    if lock.is_err() && paths.iter().all(|path| path.is_file() || path.is_dir()) && leave_note().is_ok() {
        let deadline = Instant::now() + PATIENCE;
        while path.exists() && lock.is_err() && Instant::now() < deadline {
            thread::sleep(POLL_EVERY);
            lock = files::lock_folder(folder);
        }
        // Whichever of the two removes the note acts on it.
        if fs::remove_file(&path).is_err() {
            return ControlFlow::Break(());
        }
    }
    ControlFlow::Continue(lock.ok().flatten())
}

fn take_notes(inbox: &Path) -> Vec<Note> {
    let paths = fs::read_dir(inbox).into_iter().flatten().flatten().map(|entry| entry.path());
    let take = |path: PathBuf| {
        let bytes = fs::read(&path).ok()?;
        fs::remove_file(&path).ok().and_then(|()| serde_json::from_slice(&bytes).ok())
    };
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "json")).filter_map(take).collect()
}

impl App {
    /// Takes over from later launches for as long as what it returns is kept, and calls `come_forward` for each.
    pub fn receive_launches(
        &self,
        come_forward: impl Fn() + Clone + Send + 'static,
    ) -> io::Result<Box<dyn Send + Sync>> {
        let inbox = self.features().context.store.folder.as_ref().ok_or(io::ErrorKind::ResourceBusy)?.join(INBOX);
        fs::create_dir_all(&inbox)?;
        let app = self.clone();
        let watched = inbox.clone();
        let look = move || {
            // An app that is ending leaves the folder to the launch that waits for it.
            if app.features().context.tasks.is_suspended() {
                return;
            }
            for note in take_notes(&inbox) {
                come_forward();
                let app = app.clone();
                // An import takes a while, and the next launch must not wait for it.
                let _ = thread::Builder::new().spawn(move || app.act_on(note));
            }
        };
        let look_again = look.clone();
        let on_event = move |event: notify::Result<Event>| {
            // Looking is an event too.
            if !event.is_ok_and(|event| event.kind.is_access()) {
                look_again();
            }
        };
        let mut watcher = notify::recommended_watcher(on_event).map_err(io::Error::other)?;
        watcher.watch(&watched, RecursiveMode::NonRecursive).map_err(io::Error::other)?;
        look();
        Ok(Box::new(watcher))
    }

    fn act_on(&self, Note { files, fen }: Note) {
        tracing::info!(files = files.len(), "taking over from a second launch");
        if let Some(start) = fen.and_then(|fen| Position::from_fen_of_either_variant(&fen).ok()) {
            self.profiles.chosen().play.set_up(start);
            self.menu(MenuAction::Open(Tab::Play));
        }
        self.import(files.iter().map(|path| Input::at(path.as_ref())).collect());
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use oakboard_protocol::Event;

    use super::*;
    use crate::testing::Device;

    #[test]
    fn a_second_launch_gives_its_file_and_position_to_the_first() {
        let device = Device::new();
        let (raise, raised) = mpsc::channel();
        let watching = device.app.receive_launches(move || raise.send(()).unwrap()).unwrap();
        let file = device.folder.path().join("a game.pgn");
        fs::write(&file, "1. d4 *").unwrap();
        let position = Position::from_fen_of_either_variant("4k3/8/8/8/8/8/8/RK6 w A").unwrap();
        assert!(hand_over(device.folder.path(), &[file], Some(&position)).is_break());
        raised.recv().unwrap();
        device.wait_for(|event| matches!(event, Event::Report(_)).then_some(()));
        assert_eq!((device.games().len(), device.view().game.scene.chips.len()), (1, 3));

        drop(watching);
        let folder = device.close();
        let first = hand_over(folder.path(), &[], None);
        assert!(first.is_continue() && files::lock_folder(folder.path()).is_err());
    }

    #[test]
    fn an_app_that_is_ending_leaves_a_launch_to_itself() {
        let device = Device::new();
        device.app.shut_down();
        let folder = device.folder.path().to_owned();
        let second = thread::spawn(move || hand_over(&folder, &[], None));
        while !device.folder.path().join(INBOX).join(format!("{}.json", process::id())).exists() {
            thread::yield_now();
        }
        drop(device.app.receive_launches(|| {}).unwrap());
        drop(device.app);
        assert!(matches!(second.join().unwrap(), ControlFlow::Continue(Some(_))));
    }
}
