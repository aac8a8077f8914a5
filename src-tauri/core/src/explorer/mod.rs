//! What has been played in a position, by people and in the library, and the indexing in the background for that.

#[cfg(test)]
mod tests;

use std::{
    cmp::Reverse,
    collections::BTreeMap,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use oakboard_openings::{People, Played, Tally};
use oakboard_protocol::{Error, Event, Explore, Explored, ExploredMove, Handle, MoveLabel, Sample};
use oakboard_rules::{Attempt, Color, Move, Position};

use crate::{
    context::{Context, Priority, Task, TaskHandle, lock},
    games::Games,
    notation::read_fen,
    repertoire::Repertoires,
};

/// How often the indexing looks whether a transfer has ended.
const PATIENCE: Duration = Duration::from_millis(250);
/// The page hears of the indexing after so many segments, which is about once a second.
const SEGMENTS_PER_EVENT: usize = 16;

pub(crate) struct Explorer {
    context: Arc<Context>,
    games: Games,
    repertoires: Arc<Repertoires>,
    /// Dropping it stops the task.
    indexing: Mutex<Option<TaskHandle>>,
    /// The game in play may have gone on. That is not worth indexing until somebody asks.
    is_behind_play: AtomicBool,
}

impl Explorer {
    pub(crate) fn start(context: Arc<Context>, games: Games, repertoires: Arc<Repertoires>) -> Arc<Self> {
        let explorer =
            Arc::new(Self { context, games, repertoires, indexing: Mutex::default(), is_behind_play: false.into() });
        explorer.context.events.listen(&explorer, Self::hear);
        explorer.index();
        explorer
    }

    fn hear(&self, event: &Event) {
        match event {
            Event::GamesChanged => self.index(),
            Event::PlayChanged(_) => self.is_behind_play.store(true, Ordering::Relaxed),
            _ => {}
        }
    }

    /// Goes through the segments afresh. Those that are up to date take next to no time.
    fn index(&self) {
        let context = self.context.clone();
        let games = self.games.clone();
        let work = move |task: &Task| index_all(&context, &games, task);
        // The page hears of a store that fails in other ways.
        let done = |outcome: Result<(), Error>| {
            if let Err(error) = outcome {
                tracing::warn!("the indexing of positions has stopped: {error:?}");
            }
        };
        *lock(&self.indexing) = self.context.tasks.spawn(Priority::Idle, None, work, done).ok();
    }

    /// Returns what the library's games have played, and how many have reached the position.
    fn in_library(&self, position: &Position, side: Option<Color>) -> (Played, usize) {
        let mut reached = 0;
        let mut by_move = BTreeMap::<u16, Tally>::new();
        self.games.visit_games_at(position, |game, next| {
            if !game.is_deleted && (side.is_none() || game.side == side) {
                reached += 1;
                if let Some(bits) = next {
                    *by_move.entry(bits).or_default() += game.result;
                }
            }
        });
        if self.is_behind_play.swap(false, Ordering::Relaxed) {
            self.index();
        }
        let tallied = |mv: Move| Some((mv, *by_move.get(&mv.bits())?));
        let mut moves: Vec<_> = position.legal_moves().into_iter().filter_map(tallied).collect();
        moves.sort_by_key(|(_, tally)| Reverse(tally.games()));
        (Played { all: moves.iter().map(|&(_, tally)| tally).sum(), moves }, reached)
    }
}

/// Indexes the latest games first. It waits while a transfer runs, and so never slows an import.
fn index_all(context: &Context, games: &Games, task: &Task) -> Result<(), Error> {
    let mut made = 0;
    for number in (0..games.count_segments()?).rev() {
        while context.tasks.is_transferring() && task.check().is_ok() {
            task.sleep_until(Instant::now() + PATIENCE);
        }
        task.check()?;
        if games.index_segment(number)? {
            if made % SEGMENTS_PER_EVENT == 0 {
                task.publish(Event::PositionsIndexed);
            }
            made += 1;
        }
    }
    task.publish(Event::PositionsIndexed);
    Ok(())
}

impl Handle<Explore> for Explorer {
    fn handle(&self, command: Explore) -> Result<Explored, Error> {
        let position = read_fen(&command.fen).map_err(Error::Position)?;
        let (Played { all, mut moves }, in_library) = match command.sample {
            Sample::People(band) => {
                (People::built_in().played(&position, Some(band)), self.in_library(&position, None).1)
            }
            Sample::Library(side) => self.in_library(&position, side),
        };
        // The repertoire's own page says so if it cannot be read.
        let prepared =
            Color::ALL.map(|side| self.repertoires.graph(side).map(|it| it.moves(&position)).unwrap_or_default());
        for &mv in prepared.iter().flatten() {
            if moves.iter().all(|&(listed, _)| listed != mv) {
                moves.push((mv, Tally::default()));
            }
        }
        let describe = |(mv, tally): (Move, Tally)| ExploredMove {
            label: MoveLabel::new(&position, Some(mv)),
            attempt: Attempt { from: mv.from(), to: mv.to(), promotion: mv.promotion() },
            tally,
            in_repertoire: prepared.each_ref().map(|moves| moves.contains(&mv)),
        };
        let moves = moves.into_iter().map(describe).collect();
        Ok(Explored { of: command, all, moves, in_library, indexed: self.games.indexed() })
    }
}
