//! Games on their way in, in short batches, so that a kill leaves whole games and no move waits long.

use std::{collections::HashMap, mem::take};

use oakboard_pgn::{Fault, PgnGame};
use oakboard_protocol::{Error, GameId, ImportSummary};

use super::{Arrival, GameTables, Games, PlayedVersion, PreparedGame, merging::Candidates, origin};
use crate::{
    context::{Task, located},
    played::PlayedGame,
};

const GAMES_PER_BATCH: usize = 500;
const BYTES_PER_BATCH: usize = 2 << 20;

/// The games that wait to be written, and the account of those that went before.
#[derive(Default)]
pub(crate) struct GameBatch {
    /// A backup has a played game twice: as it is played, and later with its notes.
    played: Vec<(PlayedVersion, PlayedGame)>,
    texts: Vec<PreparedGame>,
    bytes: usize,
    candidates: Candidates,
    /// By its id in the backup, the game that each played one has become here, and what it has been counted as.
    arrived: HashMap<GameId, (GameId, Arrival)>,
    pub(crate) summary: ImportSummary,
}

impl GameBatch {
    pub(crate) fn add(&mut self, game: PreparedGame) {
        self.bytes += game.text.len();
        self.texts.push(game);
    }

    pub(crate) fn add_played(&mut self, version: PlayedVersion, game: PlayedGame) {
        self.played.push((version, game));
    }

    fn is_full(&self) -> bool {
        self.played.len() + self.texts.len() >= GAMES_PER_BATCH || self.bytes >= BYTES_PER_BATCH
    }

    /// Counts a game. A played one counts once, as the most that there is to tell of its moves and its notes.
    fn count(&mut self, played: Option<GameId>, mut arrival: Arrival) {
        if let Some((_, earlier)) = played.and_then(|id| self.arrived.get_mut(&id)) {
            *count_of(&mut self.summary, *earlier) -= 1;
            arrival = arrival.max(*earlier);
            *earlier = arrival;
        } else if arrival == Arrival::Diverged {
            self.summary.diverged += 1;
        }
        *count_of(&mut self.summary, arrival) += 1;
    }
}

pub(crate) fn count_of(summary: &mut ImportSummary, arrival: Arrival) -> &mut usize {
    match arrival {
        Arrival::Known => &mut summary.known,
        Arrival::Merged => &mut summary.merged,
        Arrival::Outdated => &mut summary.outdated,
        Arrival::Added | Arrival::Diverged => &mut summary.added,
    }
}

/// Returns as much of a game as could be read, and notes its fault if it has one.
pub(crate) fn take_or_leave<'a>(
    game: &'a Result<PgnGame, Fault>,
    member: Option<&str>,
    summary: &mut ImportSummary,
) -> Option<&'a PgnGame> {
    let fault = match game {
        Ok(pgn) => return Some(pgn),
        Err(fault) => fault,
    };
    let note = if fault.kept().is_some() { ImportSummary::doubt } else { ImportSummary::leave_out };
    note(summary, located(member, fault.message()));
    fault.kept()
}

impl Games {
    /// Returns an empty batch for the games of a backup.
    pub(crate) fn batch_for_backup(&self) -> GameBatch {
        let last = self.with(|tables| tables.ids("SELECT id FROM games ORDER BY id DESC LIMIT 1", []));
        let last = last.unwrap_or_default().pop().map_or(0, |id| id.0);
        GameBatch { candidates: Candidates::UpTo(last), ..GameBatch::default() }
    }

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
            let Some(pgn) = take_or_leave(&game, member, &mut batch.summary) else { continue };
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
        if let Err(error) = self.with(|tables| tables.offer_name(batch.summary.added)) {
            tracing::warn!("no name is offered: {error}");
        }
        if batch.summary.added + batch.summary.merged > 1 {
            self.context.store.games.copy_soon();
        }
        self.announce_change();
        batch.summary.ended_by(outcome.and(written))
    }

    fn write_batch(&self, batch: &mut GameBatch, task: &Task) -> Result<(), Error> {
        self.complete_facts();
        self.write_played(batch)?;
        self.write_texts(batch)?;
        task.show(batch.summary.read());
        Ok(())
    }

    fn write_played(&self, batch: &mut GameBatch) -> Result<(), Error> {
        let played = take(&mut batch.played);
        if played.is_empty() {
            return Ok(());
        }
        self.context.store.retry();
        let merge = |tables: GameTables| played.iter().map(|(it, game)| tables.merge_played(it, game)).collect();
        let merged: Vec<_> = self.with(merge)?;
        // The game in play may have gone on elsewhere.
        self.announce_change();
        let in_play = self.with(|tables| tables.in_play())?.map(|saved| saved.id);
        for ((version, game), (mut id, mut arrival)) in played.iter().zip(merged) {
            // A move that was made during the merge has overwritten the other device's version, which this keeps.
            if Some(id) == in_play {
                let (again_id, again) = self.with(|tables| tables.merge_played(version, game))?;
                id = again_id;
                arrival = arrival.max(again);
            }
            batch.count(Some(game.id), arrival);
            batch.arrived.entry(game.id).or_insert((id, arrival)).0 = id;
        }
        Ok(())
    }

    fn write_texts(&self, batch: &mut GameBatch) -> Result<(), Error> {
        let mut texts = take(&mut batch.texts);
        batch.bytes = 0;
        let played_ids: Vec<_> = texts.iter().map(|game| game.info.game).collect();
        // Notes and a review belong to the way that their game went.
        for PreparedGame { info, .. } in &mut texts {
            if let Some(&(id, _)) = info.game.and_then(|id| batch.arrived.get(&id)) {
                info.game = Some(id);
                info.origin = origin(id);
            }
        }
        let merge = |tables: GameTables| texts.iter().map(|game| tables.merge(game, batch.candidates)).collect();
        let merged: Vec<_> = self.with(merge)?;
        for (played, (id, arrival)) in played_ids.into_iter().zip(merged) {
            batch.summary.last = Some(id);
            batch.count(played, arrival);
        }
        Ok(())
    }
}
