//! Merging a backup. Doing it twice changes nothing, so it can be stopped, and run again.

use std::io::{BufRead, Read};

use oakboard_protocol::{Error, Report};
use oakboard_text::{Message, message};

use super::{
    Backup,
    format::{self, Item},
};
use crate::{
    context::Task,
    games::{GameBatch, PreparedGame, StoredReview, parse},
};

impl Backup {
    /// Merges a backup that is unpacked already.
    pub(crate) fn restore(&self, name: &str, text: impl Read, task: &Task) -> Result<Report, Error> {
        let unreadable = |cause| task.check().err().unwrap_or(Error::Read { name: name.into(), cause });
        let lines = format::open(text).map_err(unreadable)?;
        let mut batch = self.games.batch_for_backup();
        let outcome = self.merge_all(lines, &mut batch, task, unreadable);
        self.context.store.practice.copy_soon();
        let summary = self.games.finish_import(batch, outcome, task);
        self.games.date_results(&self.record);
        summary.map(Report::Restored)
    }

    fn merge_all(
        &self,
        mut lines: impl BufRead,
        batch: &mut GameBatch,
        task: &Task,
        unreadable: impl Fn(Message) -> Error,
    ) -> Result<(), Error> {
        for number in 2_usize.. {
            let Some(line) = format::next_line(&mut lines).map_err(&unreadable)? else { break };
            let item = serde_json::from_slice(&line)
                .map_err(|error| message!(cause_system, text = format!("{:.200}", error.to_string())));
            if let Err(cause) = item.and_then(|item| self.merge(item, batch)) {
                batch.summary.leave_out(message!(cause_backup_item, number, cause));
            }
            self.games.write_if_full(batch, task)?;
        }
        Ok(())
    }

    /// Takes in one item. A fault in it costs no other.
    fn merge(&self, item: Item, batch: &mut GameBatch) -> Result<(), Message> {
        match item {
            Item::OakboardBackup(_) => {}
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
