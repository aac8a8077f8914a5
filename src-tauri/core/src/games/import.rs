//! Games on their way in, in short batches, so that a kill leaves whole games and no move waits long.

use std::{collections::HashSet, mem::take};

use oakboard_pgn::{Fault, PgnGame};
use oakboard_protocol::{Error, ImportSummary, StoredGameId};

use super::{GameInfo, GameTables, Games, PreparedGame, check_limits, origin, parse};
use crate::{
    context::{Task, located},
    digest::Digest,
    played::{PlayedGame, SavedGame},
};

const GAMES_PER_BATCH: usize = 500;
const BYTES_PER_BATCH: usize = 2 << 20;

/// The games that wait to be written, and the account of those that went before.
#[derive(Default)]
pub(crate) struct GameBatch {
    /// A backup has a played game twice: as it is played, and later with its notes.
    played: Vec<(SavedGame, PlayedGame)>,
    texts: Vec<PreparedGame>,
    bytes: usize,
    /// The played games that have been counted as added, whose texts are still to come.
    counted: HashSet<Digest>,
    pub(crate) summary: ImportSummary,
}

impl GameBatch {
    pub(crate) fn add(&mut self, game: PreparedGame) {
        self.bytes += game.text.len();
        self.texts.push(game);
    }

    pub(crate) fn add_played(&mut self, saved: SavedGame, game: PlayedGame) {
        self.played.push((saved, game));
    }

    fn is_full(&self) -> bool {
        self.played.len() + self.texts.len() >= GAMES_PER_BATCH || self.bytes >= BYTES_PER_BATCH
    }
}

impl Games {
    /// Reads PGN into a batch. `member` is the name of the file in an archive that it comes from.
    pub(crate) fn read_games(
        &self,
        games: impl Iterator<Item = Result<PgnGame, Fault>>,
        member: Option<&str>,
        added_at: u32,
        batch: &mut GameBatch,
        task: &Task,
    ) -> Result<(), Error> {
        for game in games {
            task.check()?;
            let pgn = match &game {
                Ok(pgn) => pgn,
                Err(fault) => {
                    let Some(kept) = fault.kept() else {
                        batch.summary.leave_out(located(member, fault.message()));
                        continue;
                    };
                    batch.summary.doubt(located(member, fault.message()));
                    kept
                }
            };
            batch.add(PreparedGame::imported(pgn, added_at));
            self.write_if_full(batch, task)?;
        }
        Ok(())
    }

    pub(crate) fn write_if_full(&self, batch: &mut GameBatch, task: &Task) -> Result<(), Error> {
        if batch.is_full() { self.write_batch(batch, task) } else { Ok(()) }
    }

    /// Keeps the games that were read before whatever ended the reading. It fails only if there were none.
    pub(crate) fn finish_import(
        &self,
        mut batch: GameBatch,
        outcome: Result<(), Error>,
        task: &Task,
    ) -> Result<ImportSummary, Error> {
        let written = self.write_batch(&mut batch, task);
        if batch.summary.added > 1 {
            self.context.store.games.copy_soon();
        }
        self.announce_change();
        batch.summary.ended_by(outcome.and(written))
    }

    /// A move that was made during the merge has overwritten the other device's version, which this keeps beside it.
    fn merge_game_in_play_again(&self, played: &[(SavedGame, PlayedGame)]) -> Result<(), Error> {
        self.with(|tables| {
            let in_play = tables.in_play()?.map(|saved| saved.id);
            for (saved, game) in played.iter().filter(|(saved, _)| Some(saved.id) == in_play) {
                tables.merge_played(saved, game)?;
            }
            Ok(())
        })
    }

    fn write_batch(&self, batch: &mut GameBatch, task: &Task) -> Result<(), Error> {
        let played = take(&mut batch.played);
        if !played.is_empty() {
            self.context.store.retry();
            let merge =
                |tables: GameTables| played.iter().map(|(saved, game)| tables.merge_played(saved, game)).collect();
            let merged: Vec<_> = self.with(merge)?;
            for added in merged.into_iter().flatten() {
                batch.counted.insert(origin(added));
                batch.summary.added += 1;
            }
            // The game in play may have gone on elsewhere.
            self.announce_change();
            self.merge_game_in_play_again(&played)?;
        }

        let texts = take(&mut batch.texts);
        batch.bytes = 0;
        let merged: Vec<_> = self.with(|tables| texts.iter().map(|game| tables.merge(game)).collect())?;
        for (game, (id, is_new)) in texts.iter().zip(merged) {
            batch.summary.last = Some(id);
            if is_new {
                batch.summary.added += 1;
            } else if !batch.counted.remove(&game.info.origin) {
                batch.summary.known += 1;
            }
        }
        task.show(batch.summary.added + batch.summary.known);
        Ok(())
    }
}

impl GameTables<'_> {
    /// Takes in a game, and returns its id and whether it is new. A deleted game that comes in again is brought back.
    fn merge(self, game: &PreparedGame) -> rusqlite::Result<(StoredGameId, bool)> {
        let (id, is_new) = match self.find(game.info.origin)? {
            Some(id) if !self.has_lost_its_text(id)? => {
                self.take_annotations(id, game)?;
                (id, !self.undelete(&[id])?.is_empty())
            }
            _ => (self.put(game, None)?, true),
        };
        if let Some(review) = &game.review {
            self.add_review(id, review)?;
        }
        Ok((id, is_new))
    }

    /// Gives a stored game the variations and comments that it has been given elsewhere.
    pub(crate) fn take_annotations(self, id: StoredGameId, theirs: &PreparedGame) -> rusqlite::Result<()> {
        if theirs.info.annotated
            && let Some(stored) = self.load(id)?
            && let Ok(mut ours) = parse(&stored.text)
            && let Ok(theirs) = parse(&theirs.text)
        {
            ours.absorb(&theirs);
            let merged = PreparedGame::new(GameInfo { annotated: true, ..stored.info }, &ours);
            // Two versions that together pass the reader's limits stay apart: theirs is kept as an import.
            let fits = check_limits(&merged.text).is_ok();
            self.put(&if fits { merged } else { PreparedGame::imported(&theirs, stored.info.added_at) }, None)?;
        }
        Ok(())
    }
}
