//! Chapters on their way in and out: as PGN, and from a backup.

use oakboard_pgn::{Fault, PgnGame};
use oakboard_protocol::{Activity, Error, ExportRepertoire, Handle, ImportSummary, Report};
use oakboard_rules::Color;
use oakboard_text::message;

use super::{ChapterSource, RepertoireTables, Repertoires, Schedule, StoredChapter};
use crate::{
    context::{Task, lock},
    games::{Arrival, Edits, count_of, parse, take_or_leave},
};

/// A repertoire is held in memory whole. This is some 300,000 positions with their comments.
const MOST_MEGABYTES: usize = 16;

fn check_size(bytes: usize) -> Result<(), Error> {
    if bytes > MOST_MEGABYTES << 20 {
        return Err(Error::Repertoire(message!(cause_repertoire_too_large, megabytes = MOST_MEGABYTES)));
    }
    Ok(())
}

/// The chapters of one file, which are written together.
pub(crate) struct ChapterBatch {
    side: Color,
    chapters: Vec<StoredChapter>,
    bytes: usize,
    summary: ImportSummary,
}

impl ChapterBatch {
    pub(crate) fn new(side: Color) -> Self {
        Self { side, chapters: Vec::new(), bytes: 0, summary: ImportSummary::default() }
    }

    /// Reads PGN. `member` is the name of the file in an archive that it comes from.
    pub(crate) fn read(
        &mut self,
        games: impl Iterator<Item = Result<PgnGame, Fault>>,
        member: Option<&str>,
        task: &Task,
    ) -> Result<(), Error> {
        for game in games {
            task.check()?;
            let Some(pgn) = take_or_leave(&game, member, &mut self.summary) else { continue };
            let text = pgn.to_string();
            self.bytes += text.len();
            check_size(self.bytes)?;
            let id = ChapterSource::of_imported(pgn, &text).id(self.side);
            self.chapters.push(StoredChapter { id, side: self.side, edits: Edits::of_text(&text), pgn: text });
        }
        task.show(self.chapters.len());
        Ok(())
    }
}

impl Repertoires {
    /// Writes all the chapters that were read, or none if the reading was cancelled or they are too many.
    pub(crate) fn finish_import(
        &self,
        batch: ChapterBatch,
        outcome: Result<(), Error>,
    ) -> Result<ImportSummary, Error> {
        outcome?;
        let ChapterBatch { side, chapters, mut summary, .. } = batch;
        let mut bytes = self.with(|tables| tables.size(side))?;
        let mut unknown = Vec::new();
        for mut chapter in chapters {
            let look_up =
                |tables: RepertoireTables| Ok((tables.has_text(side, &chapter.pgn)?, tables.chapter(chapter.id)?));
            match self.with(look_up)? {
                (true, _) => {
                    summary.known += 1;
                    continue;
                }
                (_, Some(stored)) => bytes += chapter.pgn.len().saturating_sub(stored.pgn.len()),
                (_, None) => {
                    bytes += chapter.pgn.len();
                    chapter.edits = chapter.edits.begun_afresh();
                }
            }
            unknown.push(chapter);
        }
        check_size(bytes)?;
        for arrival in self.merge_chapters(&unknown)? {
            *count_of(&mut summary, arrival) += 1;
        }
        Ok(summary)
    }

    /// Takes in chapters that may be here already, in other versions.
    pub(crate) fn merge_chapters(&self, chapters: &[StoredChapter]) -> Result<Vec<Arrival>, Error> {
        self.context.store.retry();
        let arrivals = self.with(|tables| chapters.iter().map(|chapter| tables.merge(chapter)).collect())?;
        self.context.store.repertoire.copy_soon();
        self.announce_change();
        Ok(arrivals)
    }

    /// Takes in another device's schedules. For each card the later review stands.
    pub(crate) fn merge_schedules(&self, schedules: &[Schedule]) -> Result<(), Error> {
        self.with(|tables| schedules.iter().try_for_each(|schedule| tables.put_schedule(schedule, false)))?;
        lock(&self.cache).schedules = None;
        self.announce_change();
        Ok(())
    }
}

impl RepertoireTables<'_> {
    /// A version that comes from the stored one replaces it. Two that have gone their own ways are joined.
    fn merge(self, theirs: &StoredChapter) -> rusqlite::Result<Arrival> {
        let Some(ours) = self.chapter(theirs.id)? else { return self.put(theirs).map(|()| Arrival::Added) };
        if ours.edits.includes(&theirs.edits) {
            return Ok(Arrival::Known);
        }
        let pgn = match (parse(&ours.pgn), parse(&theirs.pgn)) {
            (Ok(mut both), Ok(other)) if !theirs.edits.includes(&ours.edits) => {
                // A chapter of a study may have been given another start.
                if both.main_line().0[0] != other.main_line().0[0] {
                    let id = ChapterSource::Text(&theirs.pgn).id(theirs.side);
                    return if id == theirs.id {
                        Ok(Arrival::Known)
                    } else {
                        self.merge(&StoredChapter { id, ..theirs.clone() })
                    };
                }
                both.absorb(&other);
                both.to_string()
            }
            (Ok(_), Err(_)) => return Ok(Arrival::Known),
            _ => theirs.pgn.clone(),
        };
        let arrival = if pgn == ours.pgn { Arrival::Known } else { Arrival::Merged };
        self.put(&StoredChapter { pgn, edits: ours.edits.joined_with(&theirs.edits), ..ours })?;
        Ok(arrival)
    }
}

impl Handle<ExportRepertoire> for Repertoires {
    fn handle(&self, ExportRepertoire(side): ExportRepertoire) -> Result<(), Error> {
        let stem = side.choose("repertoire-white", "repertoire-black");
        self.context.export((stem, "pgn"), Activity::ExportingChapters, |output, _| {
            let chapters = self.chapters(side)?;
            output.write(|out| chapters.iter().try_for_each(|chapter| writeln!(out, "{}", chapter.pgn)))?;
            Ok(Report::ChaptersExported(chapters.len()))
        });
        Ok(())
    }
}
