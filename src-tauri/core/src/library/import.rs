//! PGN into the library, in short batches, so that a kill leaves whole games and nothing waits long.

use std::mem::take;

use oakboard_pgn::{Fault, Reader, Record};
use oakboard_protocol::{Error, Intake, Report};

use super::{Library, entry::Draft, transfer::Transfer};
use crate::storage::{Fate, now};

const GAMES_PER_BATCH: usize = 500;
const BYTES_PER_BATCH: usize = 2 << 20;

/// Games on their way in, and the account of those that went before.
#[derive(Default)]
pub(super) struct Inbox {
    waiting: Vec<Draft>,
    bytes: usize,
    pub(super) intake: Intake,
}

impl Inbox {
    /// Returns whether the batch is full.
    pub(super) fn add(&mut self, draft: Draft) -> bool {
        self.bytes += draft.pgn.len();
        self.waiting.push(draft);
        self.waiting.len() >= GAMES_PER_BATCH || self.bytes >= BYTES_PER_BATCH
    }
}

/// Returns a fault as it is reported: after the name of the file in an archive that it is in, if it is in one.
pub(super) fn located(member: Option<&str>, fault: &impl ToString) -> String {
    member.map(|name| format!("{name}, ")).unwrap_or_default() + &fault.to_string()
}

impl Library {
    pub(super) fn import_text(&self, text: &str, transfer: &Transfer) -> Result<Report, Error> {
        let mut games = Reader::of_text(text).peekable();
        games.peek().ok_or_else(|| Error::NoGames("the pasted text".into()))?;
        let mut inbox = Inbox::default();
        let outcome = self.catch_up().and_then(|()| self.read_games(games, None, now(), &mut inbox, transfer));
        self.close(inbox, outcome, transfer).map(Report::Imported)
    }

    pub(super) fn read_games(
        &self,
        games: impl Iterator<Item = Result<Record, Fault>>,
        member: Option<&str>,
        added_at: u32,
        inbox: &mut Inbox,
        transfer: &Transfer,
    ) -> Result<(), Error> {
        for game in games {
            transfer.go_on()?;
            let record = match &game {
                Ok(record) => record,
                Err(fault) => {
                    let Some(kept) = fault.kept() else {
                        inbox.intake.leave_out(located(member, fault));
                        continue;
                    };
                    inbox.intake.doubt(located(member, fault));
                    kept
                }
            };
            if inbox.add(Draft::imported(record, added_at)) {
                self.shelve(inbox, transfer)?;
            }
        }
        Ok(())
    }

    /// Writes the waiting games as one transaction. A deleted game that comes in again is brought back.
    pub(super) fn shelve(&self, inbox: &mut Inbox, transfer: &Transfer) -> Result<(), Error> {
        let (drafts, _) = (take(&mut inbox.waiting), take(&mut inbox.bytes));
        let (added, last, revived) = self.with(|catalogue| {
            let (mut added, mut last, mut known) = (0, None, Vec::new());
            for draft in &drafts {
                last = catalogue.find(draft.head.origin)?;
                match last {
                    Some(id) if !catalogue.has_lost_its_text(id)? => {
                        super::backup::take_annotations(catalogue, id, draft)?;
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
        let intake = &mut inbox.intake;
        intake.added += added + revived.len();
        intake.known += drafts.len() - added - revived.len();
        intake.last = last.or(intake.last);
        transfer.show(intake.added + intake.known);
        self.pass_on(Fate::Undeleted, revived.into_iter().flatten().collect())
    }

    /// Keeps the games that were read before whatever ended the reading. It fails only if there were none.
    pub(super) fn close(
        &self,
        mut inbox: Inbox,
        outcome: Result<(), Error>,
        transfer: &Transfer,
    ) -> Result<Intake, Error> {
        let shelved = self.shelve(&mut inbox, transfer);
        inbox.intake.ended_by(outcome.and(shelved))
    }
}
