//! Merging a backup. Doing it twice changes nothing, so it can be stopped, and run again.

use std::io::Read;

use oakboard_protocol::{Error, ProfileId, Report};
use oakboard_text::{Message, message};

use super::{
    Backup,
    format::{Item, Items},
};
use crate::{
    context::Task,
    games::{GameBatch, PreparedGame, StoredReview, parse},
};

impl Backup {
    /// Merges a backup that is unpacked already. A part that goes into another profile is reported under its name.
    pub(crate) fn restore(&self, name: &str, text: impl Read, task: &Task) -> Result<Report, Error> {
        let unreadable = |cause| task.check().err().unwrap_or(Error::Read { name: name.into(), cause });
        let mut items = Items::open(text).map_err(unreadable)?;
        let mut reports = Vec::new();
        while let Some(profile) = items.next_profile().map_err(unreadable)? {
            let report = self.find_profile(&profile).and_then(|id| self.merge_into(id, &mut items, task, unreadable));
            let has_stopped =
                report.as_ref().map_or(true, |report| report.summary().is_some_and(|it| it.stopped_by.is_some()));
            reports.push((profile.name, report.unwrap_or_else(Report::Failed)));
            if has_stopped {
                break;
            }
        }
        if reports.is_empty() {
            let id = self.ask_for_profile(name, task)?;
            let report = self.merge_into(id, &mut items, task, unreadable)?;
            match self.household.roster().get(id).filter(|_| id != self.household.own()) {
                Some(other) => reports.push((other.name, report)),
                None => return Ok(report),
            }
        }
        Ok(Report::Several(reports))
    }

    /// Merges the items up to the next profile's.
    fn merge_into(
        &self,
        profile: ProfileId,
        items: &mut Items<impl Read>,
        task: &Task,
        unreadable: impl Fn(Message) -> Error,
    ) -> Result<Report, Error> {
        let into = self.household.backup_of(profile)?;
        let mut batch = into.games.batch_for_backup();
        let mut merge_all = || {
            while let Some(item) = items.next_of_profile().map_err(&unreadable)? {
                if let Err(cause) = item.and_then(|item| into.merge(item, &mut batch)) {
                    batch.summary.leave_out(message!(cause_backup_item, number = items.number, cause));
                }
                into.games.write_if_full(&mut batch, task)?;
            }
            Ok(())
        };
        let outcome = merge_all();
        into.context.store.practice.copy_soon();
        let summary = into.games.finish_import(batch, outcome, task);
        into.games.date_results(&into.record);
        summary.map(Report::Restored)
    }

    /// Takes in one item. A fault in it costs no other.
    fn merge(&self, item: Item, batch: &mut GameBatch) -> Result<(), Message> {
        match item {
            Item::OakboardBackup(_) | Item::Profile(_) => {}
            Item::Settings(settings) => self.settings.merge(&settings),
            Item::Record(results) => self.record.merge(results),
            Item::Practice(rows) => self.practice.journal.merge(&rows).map_err(|error| error.message())?,
            Item::Names(choices) => self.games.merge_names(&choices).map_err(|error| error.message())?,
            Item::Chapters(chapters) => {
                self.repertoires.merge_chapters(&chapters).map_err(|error| error.message())?;
                chapters.iter().try_for_each(|chapter| parse(&chapter.pgn).map(drop))?;
            }
            Item::Schedules(schedules) => {
                self.repertoires.merge_schedules(&schedules).map_err(|error| error.message())?;
            }
            Item::Played(version) => {
                let game = version.saved.replay()?;
                batch.add_played(version, game);
            }
            Item::Game { info, pgn, review, engine, edits } => {
                let engine = engine.unwrap_or_else(|| StoredReview::FIRST_ENGINE.into());
                let review = review.map(|searches| StoredReview { engine, searches });
                batch.add(PreparedGame::new(info, &parse(&pgn)?).with_edits(edits).with_review(review));
            }
        }
        Ok(())
    }
}
