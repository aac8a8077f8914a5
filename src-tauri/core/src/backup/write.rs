//! Writing a backup.

use std::{
    collections::HashSet,
    io::{self, Write},
    sync::Arc,
};

use flate2::{Compression, write::GzEncoder};
use oakboard_protocol::{Activity, BackUp, BackUpAll, Error, Handle, Omission, Profile, Report, StoredFile};
use oakboard_rules::Color;
use oakboard_text::message;

use super::{
    Backup, EXTENSION,
    format::{self, Item},
};
use crate::{
    context::{Output, Task},
    games::{Edits, PlayedVersion, StoredGame},
    migration,
};

const ROWS_PER_ITEM: usize = 5000;

/// What has gone into a backup, and what could not be read.
#[derive(Default)]
struct Tally {
    games: usize,
    omissions: Vec<Omission>,
}

impl Tally {
    fn report(self, complete: Report) -> Report {
        let Self { games, omissions } = self;
        if omissions.is_empty() { complete } else { Report::Incomplete { games, omissions } }
    }
}

impl Handle<BackUp> for Backup {
    fn handle(&self, _: BackUp) -> Result<(), Error> {
        self.context.export(("backup", EXTENSION), Activity::BackingUp, |output, task| {
            let tally = write_file(output, |out, tally| self.write_items(out, tally, task))?;
            let games = tally.games;
            Ok(tally.report(Report::BackedUp(games)))
        });
        Ok(())
    }
}

impl Handle<BackUpAll> for Backup {
    fn handle(&self, _: BackUpAll) -> Result<(), Error> {
        self.context.export(("backup-of-all", EXTENSION), Activity::BackingUp, |output, task| {
            let roster = self.household.roster();
            // A full disk must not stop a backup, and a profile whose id is lost is still found by its name.
            let _ = roster.settle();
            let open = |profile: Profile| Ok((self.household.backup_of(profile.id)?, profile));
            let parts: Vec<(Arc<Self>, _)> = roster.all().into_iter().map(open).collect::<Result<_, Error>>()?;
            let tally = write_file(output, |out, tally| {
                parts.iter().try_for_each(|(backup, profile)| {
                    Item::Profile(profile.clone()).write(out)?;
                    backup.write_items(out, tally, task)
                })
            })?;
            let games = tally.games;
            Ok(tally.report(Report::AllBackedUp(games)))
        });
        Ok(())
    }
}

fn write_file(output: Output, fill: impl FnOnce(&mut dyn Write, &mut Tally) -> io::Result<()>) -> Result<Tally, Error> {
    let mut tally = Tally::default();
    output.write(|out| {
        let mut out = GzEncoder::new(out, Compression::fast());
        Item::OakboardBackup(format::VERSION).write(&mut out)?;
        fill(&mut out, &mut tally)?;
        out.finish().map(drop)
    })?;
    Ok(tally)
}

impl Backup {
    /// Writes whatever can be read, with what still waits for room on the disk, and names the rest.
    fn write_items(&self, out: &mut dyn Write, tally: &mut Tally, task: &Task) -> io::Result<()> {
        self.context.store.retry();
        let omissions = &mut tally.omissions;
        let not_migrated = |file| Omission::File { file, cause: message!(cause_not_migrated) };
        omissions.extend(migration::left_behind(&self.context.store).map(not_migrated));
        // These come first, so that one which is saved meanwhile is there twice rather than not at all.
        let unsaved_played = self.games.unsaved_played();
        let unsaved_edits = self.games.unsaved_edits();
        let mut journal = self.practice.journal.unsaved_rows();
        journal.extend(or_omit(self.practice.journal.rows(), StoredFile::Practice, omissions));
        let chapters =
            Color::ALL.map(|side| or_omit(self.repertoires.chapters(side), StoredFile::Repertoire, omissions));
        let schedules = or_omit(self.repertoires.schedules(), StoredFile::Repertoire, omissions);
        let schedules: Vec<_> = schedules.into_values().collect();
        let names = or_omit(self.games.name_choices(), StoredFile::Games, omissions);
        let ids = or_omit(self.games.all(), StoredFile::Games, omissions);

        let mut games = HashSet::new();
        let mut write = |item: Item| {
            games.extend(item.game());
            item.write(out)
        };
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
            let review = or_omit(self.games.stored_review(id), StoredFile::Games, omissions);
            let (engine, review) = review.map(|review| (review.engine, review.searches)).unzip();
            write(Item::Game { info, pgn: text, review, engine, edits })
        })?;
        omissions.extend(lost);
        for game in unsaved_edits {
            let edits = Edits::default();
            write(Item::Game { info: game.info, pgn: game.text, review: None, engine: None, edits })?;
        }
        tally.games += games.len();
        Ok(())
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
