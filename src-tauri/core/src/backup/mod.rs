//! Backups: one file with all that a profile has, which can be merged into another.

mod format;
mod restore;

use std::{collections::HashSet, sync::Arc};

use flate2::{Compression, write::GzEncoder};
pub(crate) use format::EXTENSION;
use format::Item;
use oakboard_protocol::{Activity, BackUp, Error, Handle, Omission, Report, StoredFile};
use oakboard_rules::Color;
use oakboard_text::message;

use crate::{
    context::{Context, Output, Task},
    games::{Edits, Games, PlayedVersion, StoredGame},
    migration,
    practice::Practice,
    record::Record,
    repertoire::Repertoires,
    settings::SettingsFile,
};

const ROWS_PER_ITEM: usize = 5000;

pub(crate) struct Backup {
    pub(crate) context: Arc<Context>,
    pub(crate) settings: Arc<SettingsFile>,
    pub(crate) record: Arc<Record>,
    pub(crate) games: Games,
    pub(crate) practice: Arc<Practice>,
    pub(crate) repertoires: Arc<Repertoires>,
}

impl Handle<BackUp> for Backup {
    fn handle(&self, _: BackUp) -> Result<(), Error> {
        self.context.export(("backup", EXTENSION), Activity::BackingUp, |output, task| self.back_up(output, task));
        Ok(())
    }
}

impl Backup {
    /// Saves whatever can be read, with what still waits for room on the disk, and names the rest.
    fn back_up(&self, output: Output, task: &Task) -> Result<Report, Error> {
        self.context.store.retry();
        let mut omissions: Vec<Omission> = migration::left_behind(&self.context.store)
            .map(|file| Omission::File { file, cause: message!(cause_not_migrated) })
            .collect();
        // These come first, so that one which is saved meanwhile is there twice rather than not at all.
        let unsaved_played = self.games.unsaved_played();
        let unsaved_edits = self.games.unsaved_edits();
        let mut journal = self.practice.journal.unsaved_rows();
        journal.extend(or_omit(self.practice.journal.rows(), StoredFile::Practice, &mut omissions));
        let chapters =
            Color::ALL.map(|side| or_omit(self.repertoires.chapters(side), StoredFile::Repertoire, &mut omissions));
        let schedules = or_omit(self.repertoires.schedules(), StoredFile::Repertoire, &mut omissions);
        let schedules: Vec<_> = schedules.into_values().collect();
        let names = or_omit(self.games.name_choices(), StoredFile::Games, &mut omissions);
        let ids = or_omit(self.games.all(), StoredFile::Games, &mut omissions);

        let mut games = HashSet::new();
        output.write(|out| {
            let mut out = GzEncoder::new(out, Compression::fast());
            let mut write = |item: Item| {
                games.extend(item.game());
                item.write(&mut out)
            };
            write(Item::OakboardBackup(format::VERSION))?;
            write(Item::Settings(self.settings.get()))?;
            write(Item::Record(self.record.whole()))?;
            for rows in journal.chunks(ROWS_PER_ITEM) {
                write(Item::Practice(rows.into()))?;
            }
            for chapters in chapters.into_iter().filter(|chapters| !chapters.is_empty()) {
                write(Item::Chapters(chapters))?;
            }
            for schedules in schedules.chunks(ROWS_PER_ITEM) {
                write(Item::Schedules(schedules.into()))?;
            }
            if !names.is_empty() {
                write(Item::Names(names))?;
            }
            for saved in unsaved_played.iter().cloned() {
                write(Item::Played(PlayedVersion { saved, twin_of: None }))?;
            }
            let lost = self.games.for_each_game(&ids, task, |id, game| {
                let StoredGame { info, text, edits, play, twin_of, .. } = game;
                if let Some(saved) = play.filter(|saved| unsaved_played.iter().all(|later| later.id != saved.id)) {
                    write(Item::Played(PlayedVersion { saved, twin_of }))?;
                }
                let review = or_omit(self.games.stored_review(id), StoredFile::Games, &mut omissions);
                let (engine, review) = review.map(|review| (review.engine, review.searches)).unzip();
                write(Item::Game { info, pgn: text, review, engine, edits })
            })?;
            omissions.extend(lost);
            for game in unsaved_edits {
                let edits = Edits::default();
                write(Item::Game { info: game.info, pgn: game.text, review: None, engine: None, edits })?;
            }
            out.finish().map(drop)
        })?;
        let games = games.len();
        Ok(if omissions.is_empty() { Report::BackedUp(games) } else { Report::Incomplete { games, omissions } })
    }
}

/// Returns what was read, or notes once why it could not be and returns nothing.
fn or_omit<T: Default>(read: Result<T, Error>, file: StoredFile, omissions: &mut Vec<Omission>) -> T {
    read.unwrap_or_else(|error| {
        let omission = Omission::File { file, cause: error.message() };
        if !omissions.contains(&omission) {
            omissions.push(omission);
        }
        T::default()
    })
}
