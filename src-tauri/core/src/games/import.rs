//! PGN into the library, in short batches, so that a kill leaves whole games and nothing waits long.

use std::mem::take;

use oakboard_pgn::{Fault, Reader, Record};
use oakboard_protocol::{EntryId, Error, Intake, Report};

use super::{GameInfo, Library, PreparedGame, catalogue::Catalogue, check_limits, parse};
use crate::{
    context::{Transfer, located, time::now},
    play::Deletion,
};

const GAMES_PER_BATCH: usize = 500;
const BYTES_PER_BATCH: usize = 2 << 20;

/// Games on their way in, and the account of those that went before.
#[derive(Default)]
pub(crate) struct GameBatch {
    waiting: Vec<PreparedGame>,
    bytes: usize,
    pub(crate) intake: Intake,
}

impl GameBatch {
    /// Returns whether the batch is full.
    pub(crate) fn add(&mut self, draft: PreparedGame) -> bool {
        self.bytes += draft.pgn.len();
        self.waiting.push(draft);
        self.waiting.len() >= GAMES_PER_BATCH || self.bytes >= BYTES_PER_BATCH
    }
}

impl Library {
    pub(crate) fn import_text(&self, text: &str, transfer: &Transfer) -> Result<Report, Error> {
        let mut games = Reader::of_text(text).peekable();
        games.peek().ok_or_else(|| Error::NoGames("the pasted text".into()))?;
        let mut batch = GameBatch::default();
        let outcome = self.catch_up().and_then(|()| self.read_games(games, None, now(), &mut batch, transfer));
        self.close(batch, outcome, transfer).map(Report::Imported)
    }

    pub(crate) fn read_games(
        &self,
        games: impl Iterator<Item = Result<Record, Fault>>,
        member: Option<&str>,
        added_at: u32,
        batch: &mut GameBatch,
        transfer: &Transfer,
    ) -> Result<(), Error> {
        for game in games {
            transfer.go_on()?;
            let record = match &game {
                Ok(record) => record,
                Err(fault) => {
                    let Some(kept) = fault.kept() else {
                        batch.intake.leave_out(located(member, fault));
                        continue;
                    };
                    batch.intake.doubt(located(member, fault));
                    kept
                }
            };
            if batch.add(PreparedGame::imported(record, added_at)) {
                self.write_batch(batch, transfer)?;
            }
        }
        Ok(())
    }

    /// Writes the waiting games as one transaction. A deleted game that comes in again is brought back.
    pub(crate) fn write_batch(&self, batch: &mut GameBatch, transfer: &Transfer) -> Result<(), Error> {
        let drafts = take(&mut batch.waiting);
        batch.bytes = 0;
        let (added, last, revived) = self.with(|catalogue| {
            let mut added = 0;
            let mut last = None;
            let mut known = Vec::new();
            for draft in &drafts {
                last = catalogue.find(draft.head.origin)?;
                match last {
                    Some(id) if !catalogue.has_lost_its_text(id)? => {
                        take_annotations(catalogue, id, draft)?;
                        known.push(id);
                    }
                    _ => {
                        added += 1;
                        last = Some(catalogue.put(draft, None)?);
                    }
                }
                last.zip(draft.searches.as_ref())
                    .map_or(Ok(()), |(id, searches)| catalogue.add_searches(id, searches))?;
            }
            Ok((added, last, catalogue.undelete(&known)?))
        })?;
        let intake = &mut batch.intake;
        intake.added += added + revived.len();
        intake.known += drafts.len() - added - revived.len();
        intake.last = last.or(intake.last);
        transfer.show(intake.added + intake.known);
        self.tell_session(Deletion::Undeleted, revived.into_iter().flatten().collect())
    }

    /// Keeps the games that were read before whatever ended the reading. It fails only if there were none.
    pub(crate) fn close(
        &self,
        mut batch: GameBatch,
        outcome: Result<(), Error>,
        transfer: &Transfer,
    ) -> Result<Intake, Error> {
        let shelved = self.write_batch(&mut batch, transfer);
        batch.intake.ended_by(outcome.and(shelved))
    }
}

/// Gives a stored game the variations and comments that it has been given elsewhere.
fn take_annotations(catalogue: Catalogue, id: EntryId, theirs: &PreparedGame) -> rusqlite::Result<()> {
    if theirs.head.annotated
        && let Some((head, pgn)) = catalogue.load(id)?
        && let (Ok(mut ours), Ok(theirs)) = (parse(&pgn), parse(&theirs.pgn))
    {
        ours.absorb(&theirs);
        let merged = PreparedGame::new(GameInfo { annotated: true, ..head }, &ours);
        // Two versions that together pass the reader's limits stay apart: theirs is kept as an import.
        let kept =
            if check_limits(&merged.pgn).is_ok() { merged } else { PreparedGame::imported(&theirs, head.added_at) };
        catalogue.put(&kept, None)?;
    }
    Ok(())
}
