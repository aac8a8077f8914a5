//! The settings, the record and the played games. No failure here stops play: it becomes a notice, and the
//! next save tries again.

mod bookmark;
mod games;
mod library_access;
mod rows;
#[cfg(test)]
mod tests;

use std::{
    fs::File,
    path::{Path, PathBuf},
};

use games::GameTable;
pub(crate) use games::{Deletion, Stamp};
use oakboard_protocol::{Change, Error, GameId, KeptGame, Notice, Settings, StoredFile};
pub(crate) use rows::GameRow;

use super::{Play, ResultRecord};
use crate::context::{
    store::{Database, Document, Fault, GAMES, Store, Stored, files},
    time::now,
};

impl Stored for Settings {
    /// Settings that differ from their copy have been edited, and have lost nothing.
    fn complete_from(&mut self, _: &Self) {}
}

pub(crate) struct Storage {
    store: Box<dyn Store>,
    settings: Document<Settings>,
    record: Document<ResultRecord>,
    games: GameTable,
    /// The game in play as it was last saved.
    saved: Option<Play>,
    /// Games that were left and are not saved yet.
    backlog: Vec<Play>,
    kept: Vec<KeptGame>,
    games_failure: Option<String>,
    copy_failure: Option<String>,
    /// What was found at start-up.
    notices: Vec<Notice>,
    /// Nothing if another process has it.
    folder: Option<PathBuf>,
    _folder_lock: Option<File>,
}

impl Storage {
    pub(crate) fn open(folder: &Path, lock: Option<File>, store: Box<dyn Store>) -> Self {
        let mut notices = Vec::new();
        let lock = if lock.is_some() { Ok(lock) } else { files::lock_folder(folder) };
        let folder = lock.is_ok().then_some(folder);
        notices.extend(lock.is_err().then_some(Notice::AlreadyOpen));
        let mut storage = Self {
            settings: Document::open(StoredFile::Settings, folder, &*store, &mut notices),
            record: Document::open(StoredFile::Record, folder, &*store, &mut notices),
            games: GameTable(Database::new(&GAMES, folder)),
            store,
            saved: None,
            backlog: Vec::new(),
            kept: Vec::new(),
            games_failure: None,
            copy_failure: None,
            notices,
            folder: folder.map(Into::into),
            _folder_lock: lock.ok().flatten(),
        };
        storage.games_failure = storage.games.0.connect(&mut storage.notices).err().map(|fault| fault.to_string());
        // A crash may have come between saving a result and entering it.
        for entry in storage.games.unrecorded().unwrap_or_default() {
            storage.record.edit(|record| record.enter(entry));
        }
        storage.save_documents();
        storage.kept = storage.games.kept().unwrap_or_default();
        storage
    }

    pub(crate) fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    pub(crate) fn set_bookmark(&self, page: Option<&str>) {
        if let Some(folder) = &self.folder {
            bookmark::set(folder, page);
        }
    }

    pub(crate) fn take_bookmark(&self) -> Option<String> {
        bookmark::take(self.folder()?)
    }

    pub(crate) fn settings(&self) -> &Settings {
        self.settings.value()
    }

    pub(crate) fn change_setting(&mut self, change: Change) {
        self.settings.edit(|settings| settings.apply(change));
    }

    pub(crate) fn record(&self) -> &ResultRecord {
        self.record.value()
    }

    pub(crate) fn count_hint(&mut self, game: GameId) {
        self.record.edit(|record| record.count_hint(game));
    }

    pub(crate) fn clear_record(&mut self) {
        self.record.edit(|record| *record = ResultRecord::default());
    }

    pub(crate) fn game_in_play(&mut self) -> Option<Play> {
        match self.games.in_play() {
            Ok(play) => self.saved = play,
            Err(Fault::Closed) => {}
            Err(fault) => self.notices.push(Notice::GameUnreadable { cause: fault.to_string() }),
        }
        self.saved.clone()
    }

    /// The unfinished games that were left, saved or not, the latest first.
    pub(crate) fn kept_games(&self, in_play: GameId) -> Vec<KeptGame> {
        let played_at = now().into();
        let unsaved = self.backlog.iter().rev().filter(|play| !play.is_untouched() && play.ending().is_none());
        let unsaved = unsaved.map(|play| KeptGame {
            id: play.id,
            computer: play.computer,
            half_moves: play.game.moves().len(),
            played_at,
        });
        let saved =
            self.kept.iter().filter(|game| game.id != in_play && self.backlog.iter().all(|play| play.id != game.id));
        unsaved.chain(saved.cloned()).collect()
    }

    pub(crate) fn kept_game(&self, id: GameId) -> Result<Play, Error> {
        let unsaved = self.backlog.iter().find(|play| play.id == id).cloned();
        unsaved.map_or_else(|| self.games.load(id), Ok).map_err(|error| Error::KeptGame(error.to_string()))
    }

    /// Saves whatever has changed, with `play` as the game in play.
    pub(crate) fn save_game(&mut self, play: &Play) {
        let known_result = self.saved.as_ref().filter(|saved| saved.id == play.id).and_then(Play::record_entry);
        let new_result = if known_result.is_none() { play.record_entry() } else { None };
        if self.saved.as_ref() != Some(play) || self.games_failure.is_some() || !self.backlog.is_empty() {
            self.games_failure = self.write_games(play).err().map(|fault| fault.to_string());
            self.saved = Some(play.clone());
        }
        if let Some(entry) = new_result {
            self.record.edit(|record| record.enter(entry));
        }
        self.save_documents();
        if new_result.is_some() {
            self.back_up_games();
        }
    }

    fn write_games(&mut self, in_play: &Play) -> Result<(), Fault> {
        if self.games.0.connect(&mut self.notices)? {
            self.games.save(self.backlog.iter(), in_play)?;
            if !self.backlog.is_empty() || self.games_failure.is_some() {
                self.backlog.clear();
                self.kept = self.games.kept()?;
            }
        }
        Ok(())
    }

    /// Makes `next` the game in play. The one that is left stays stored, unless nobody has moved in it.
    pub(crate) fn switch_game(&mut self, left: &Play, next: &Play) {
        self.save_game(left);
        self.backlog.retain(|play| play.id != next.id);
        self.backlog.push(left.clone());
        // Its result, if it has one, was entered when it was reached.
        self.saved = Some(next.clone());
        self.save_game(next);
        if !left.is_untouched() {
            self.back_up_games();
        }
    }

    fn save_documents(&mut self) {
        self.settings.save(&*self.store);
        self.record.save(&*self.store);
        if self.record.is_saved() {
            // If this fails, the results are entered again at the next start, which does no harm.
            let _ = self.games.mark_all_recorded();
        }
    }

    pub(crate) fn back_up_games(&mut self) {
        self.copy_failure = self.games.0.back_up().err().map(|fault| fault.to_string());
    }

    /// Makes the file of games whole by itself. If that fails, its log still has everything.
    pub(crate) fn checkpoint(&self) {
        if self.games.0.has_log()
            && let Err(fault) = self.games.0.checkpoint()
        {
            tracing::warn!("the log of the games stays beside them: {fault}");
        }
    }

    pub(crate) fn notices(&self) -> Vec<Notice> {
        let games = self.games_failure.clone().map(|cause| Notice::SaveFailed { file: StoredFile::Games, cause });
        let games =
            games.or(self.copy_failure.clone().map(|cause| Notice::CopyFailed { file: StoredFile::Games, cause }));
        self.notices
            .iter()
            .cloned()
            .chain([self.settings.failure(), self.record.failure(), games].into_iter().flatten())
            .collect()
    }

    /// A failure to save stays until saving works again.
    pub(crate) fn dismiss_notices(&mut self) {
        self.notices.clear();
        self.copy_failure = None;
    }
}
