//! Which games have reached a position, and how they went on.
//!
//! The games are indexed in segments, by their ids. A segment is used only once this run of the app has compared it
//! with its games, so the file is a mere cache, whatever has become of it or of them.

mod file;
mod segment;

use std::{
    collections::{BTreeMap, HashSet},
    sync::Mutex,
};

use file::IndexFile;
use oakboard_protocol::{Error, Filter, StoredGameId};
use oakboard_rules::Position;
pub(crate) use segment::IndexedGame;
use segment::{Buckets, GAMES_PER_SEGMENT, Key, Segment};

use super::{Games, parse};
use crate::{context::lock, notation::read_fen};

#[derive(Default)]
pub(super) struct PositionIndex {
    state: Mutex<State>,
    /// Held while a segment is made, so that an older version of it cannot come in after a newer one.
    turn: Mutex<()>,
}

#[derive(Default)]
struct State {
    file: IndexFile,
    /// By number.
    segments: BTreeMap<u64, Segment>,
    /// How many there should be, once that is known.
    wanted: Option<u64>,
}

impl Games {
    /// Returns how many segments the games fill, and forgets any beyond those.
    pub(crate) fn count_segments(&self) -> Result<u64, Error> {
        let last = self.with(|tables| tables.ids("SELECT id FROM games ORDER BY id DESC LIMIT 1", []))?.pop();
        let count = last.map_or(0, |id| id.0 / GAMES_PER_SEGMENT + 1);
        let mut state = lock(&self.positions.state);
        state.segments.retain(|&number, _| number < count);
        state.wanted = Some(count);
        Ok(count)
    }

    /// Brings one segment up to date, and returns whether its games had to be read for that.
    pub(crate) fn index_segment(&self, number: u64) -> Result<bool, Error> {
        let _turn = lock(&self.positions.turn);
        let folder = self.context.store.profile.as_deref();
        let mut segment = self.with(|tables| tables.segment(number))?;

        let mut state = lock(&self.positions.state);
        if let Some(known) = state.segments.get_mut(&number).filter(|it| it.fingerprint == segment.fingerprint) {
            known.games = segment.games;
            return Ok(false);
        }
        if state.file.fingerprint(folder, number) == Some(segment.fingerprint) {
            state.segments.insert(number, segment);
            return Ok(false);
        }
        drop(state);

        let mut buckets = Buckets::default();
        for (id, text) in self.with(|tables| tables.texts_of(number))? {
            if let Ok(pgn) = parse(&text) {
                buckets.add(id, &pgn);
            }
        }
        let mut state = lock(&self.positions.state);
        // The last changes with every game, and is quickly made. Any that cannot be stored stays in memory too.
        let is_last = state.wanted == Some(number + 1);
        if is_last || !state.file.store(folder, number, segment.fingerprint, &buckets) {
            segment.buckets = Some(buckets);
        }
        state.segments.insert(number, segment);
        Ok(true)
    }

    /// Returns how much of the library is indexed, in percent, unless all of it is.
    pub(crate) fn indexed(&self) -> Option<u8> {
        let state = lock(&self.positions.state);
        let Some(wanted) = state.wanted else { return Some(0) };
        let done = state.segments.len() as u64;
        (done < wanted).then(|| (100 * done / wanted) as u8)
    }

    /// Gives `visit` each indexed game that has reached a position, with the bits of its next move if it has one.
    ///
    /// A file that proves damaged is thrown away, and its segments are indexed again as after any change.
    pub(crate) fn visit_games_at(&self, position: &Position, mut visit: impl FnMut(&IndexedGame, Option<u16>)) {
        let key = Key::of(position);
        let mut state = lock(&self.positions.state);
        let State { file, segments, .. } = &mut *state;
        let read = segments.iter().try_for_each(|(&number, segment)| match &segment.buckets {
            Some(buckets) => {
                segment.visit(buckets.bucket(key), key, &mut visit);
                Ok(())
            }
            None => file.read(number, key, |bucket| segment.visit(bucket, key, &mut visit)),
        });
        if let Err(error) = read {
            file.discard(self.context.store.profile.as_deref(), &error);
            segments.retain(|_, segment| segment.buckets.is_some());
            drop(state);
            self.announce_change();
        }
    }

    /// Returns the games that have reached a filter's position, if it has one.
    pub(super) fn reaching(&self, filter: &Filter) -> Result<Option<HashSet<StoredGameId>>, Error> {
        let Some(fen) = &filter.position else { return Ok(None) };
        let mut ids = HashSet::new();
        self.visit_games_at(&read_fen(fen).map_err(Error::Position)?, |game, _| _ = ids.insert(game.id));
        Ok(Some(ids))
    }
}
