//! PGN into the library, in short batches, so that a kill leaves whole games and nothing waits long.

use std::{io::Read, mem::take};

use oakboard_pgn::Reader;
use oakboard_protocol::{Error, Intake, Report};

use super::{Library, entry::Draft, transfer::Transfer};
use crate::{
    Input,
    storage::{Fate, now},
};

const GAMES_PER_BATCH: usize = 500;
const BYTES_PER_BATCH: usize = 2 << 20;

pub(super) struct Source {
    pub(super) name: String,
    /// Zero if it is not known.
    pub(super) size: u64,
    pub(super) bytes: Box<dyn Read>,
}

impl Source {
    pub(super) fn of_file(Input { name, file }: Input) -> Result<Self, Error> {
        match file {
            Ok(file) => Ok(Self { name, size: file.metadata().map_or(0, |file| file.len()), bytes: Box::new(file) }),
            Err(error) => Err(Error::Read { name, cause: error.to_string() }),
        }
    }
}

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

/// A bad file among several is noted, and does not stop the others.
pub(super) fn pass_over(error: Error, several: bool, intake: &mut Intake) -> Result<(), Error> {
    let is_the_files_own = matches!(error, Error::Read { .. } | Error::NoGames(_) | Error::NoPuzzles(_));
    if !several || !is_the_files_own {
        return Err(error);
    }
    intake.faults.push(error.to_string());
    Ok(())
}

impl Library {
    pub(super) fn import(&self, sources: Vec<Result<Source, Error>>, transfer: &Transfer) -> Report {
        transfer.whole.set(sources.iter().flatten().map(|source| source.size).sum());
        let (mut inbox, several, added_at) = (Inbox::default(), sources.len() > 1, now());
        let outcome = self.catch_up().and_then(|()| {
            sources.into_iter().try_for_each(|source| {
                let read = source.and_then(|source| self.read_games(source, several, added_at, &mut inbox, transfer));
                read.or_else(|error| pass_over(error, several, &mut inbox.intake))
            })
        });
        self.close(inbox, outcome, transfer).map_or_else(Report::Failed, Report::Imported)
    }

    fn read_games(
        &self,
        source: Source,
        named: bool,
        added_at: u32,
        inbox: &mut Inbox,
        transfer: &Transfer,
    ) -> Result<(), Error> {
        let Source { name, bytes, .. } = source;
        let games = Reader::new(transfer.meter(bytes));
        transfer.go_on()?;
        let mut games = games.map_err(|error| Error::Read { name: name.clone(), cause: error.to_string() })?.peekable();
        games.peek().ok_or_else(|| Error::NoGames(name.clone()))?;
        for game in games {
            transfer.go_on()?;
            match game.map(|record| inbox.add(Draft::imported(&record, added_at))) {
                Ok(true) => self.shelve(inbox, transfer)?,
                Ok(false) => {}
                Err(fault) if named => inbox.intake.leave_out(format!("{name}, {fault}")),
                Err(fault) => inbox.intake.leave_out(fault.to_string()),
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
                    Some(id) => {
                        super::backup::take_annotations(catalogue, id, draft)?;
                        known.push(id);
                    }
                    None => (added, last) = (added + 1, Some(catalogue.put(draft, None)?)),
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
