//! What the core's tests share: a [`Table`] for the game in play, and a [`Device`] for the whole app.

mod device;
mod table;

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

pub(crate) use device::Device;
use oakboard_protocol::{Event, Notice, RecordView};
use oakboard_rules::{Attempt, Game, Position, Role, Square, Variant};
pub(crate) use table::Table;
use tempfile::TempDir;

use crate::{Entries, KeyValueStore, context::Context};

/// The first profile's folder, in the data folder.
pub(crate) const PROFILE: &str = "profiles/1";

pub(crate) fn square(name: &str) -> Square {
    Square::parse(name).unwrap()
}

pub(crate) fn attempt(uci: &str) -> Attempt {
    Attempt {
        from: square(&uci[..2]),
        to: square(&uci[2..4]),
        promotion: uci.chars().nth(4).and_then(Role::from_letter),
    }
}

pub(crate) fn game_from(fen: &str) -> Game {
    Game::new(Position::from_fen(fen, Variant::Standard).unwrap())
}

/// Returns the path of something that a released version wrote.
pub(crate) fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats").join(name)
}

pub(crate) fn copy_of(folder: &Path) -> TempDir {
    fn copy(from: &Path, to: &Path) {
        for entry in fs::read_dir(from).unwrap().flatten() {
            let target = to.join(entry.file_name());
            if entry.path().is_dir() {
                fs::create_dir(&target).unwrap();
                copy(&entry.path(), &target);
            } else {
                fs::copy(entry.path(), target).unwrap();
            }
        }
    }
    let target = TempDir::new().unwrap();
    copy(folder, target.path());
    target
}

/// Makes every write to a table of a database fail, or work again.
pub(crate) fn set_full(file: &Path, table: &str, is_full: bool) {
    let other_program = rusqlite::Connection::open(file).unwrap();
    for verb in ["INSERT", "UPDATE"] {
        let statement = if is_full {
            format!("CREATE TRIGGER full_{verb} BEFORE {verb} ON {table} BEGIN SELECT raise(FAIL, 'disk full'); END")
        } else {
            format!("DROP TRIGGER full_{verb}")
        };
        other_program.execute_batch(&statement).unwrap();
    }
}

fn latest<T>(context: &Context, pick: impl Fn(Event) -> Option<T>) -> Option<T> {
    context.events.after(0).into_iter().rev().find_map(|(_, event)| pick(event))
}

fn record_in(context: &Context) -> RecordView {
    latest(context, |event| if let Event::RecordChanged(record) = event { Some(record) } else { None }).unwrap()
}

fn notices_in(context: &Context) -> Vec<Notice> {
    let notices =
        latest(context, |event| if let Event::NoticesChanged(notices) = event { Some(notices) } else { None });
    notices.unwrap_or_default()
}

/// As careless as the real store: it writes in place and takes a damaged file for an empty one.
#[derive(Clone, Default)]
pub(crate) struct CarelessStore {
    pub(crate) broken: Arc<AtomicBool>,
}

impl KeyValueStore for CarelessStore {
    fn load(&self, path: &Path) -> io::Result<Entries> {
        Ok(serde_json::from_slice(&fs::read(path).unwrap_or_default()).unwrap_or_default())
    }

    fn save(&self, path: &Path, entries: Entries) -> io::Result<()> {
        if self.broken.load(Ordering::Relaxed) {
            return Err(io::ErrorKind::StorageFull.into());
        }
        fs::write(path, serde_json::to_vec(&entries)?)
    }
}
