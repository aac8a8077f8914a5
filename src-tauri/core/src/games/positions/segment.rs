//! The positions of the games in one range of ids.

use std::collections::HashSet;

use oakboard_openings::Tally;
use oakboard_pgn::PgnGame;
use oakboard_protocol::StoredGameId;
use oakboard_rules::{Color, Move, Position};
use rusqlite::{Result, Row};

use crate::{digest::Digest, games::GameTables};

pub(super) const GAMES_PER_SEGMENT: u64 = 512;
/// A search reads one bucket of each segment, which is then about a page of the file.
pub(super) const BUCKETS: usize = 64;
/// It is part of each fingerprint, so raising it has every stored segment made again.
const LAYOUT: u32 = 1;

/// Four bytes of a position's key, two of the game's place in the segment, and two of its next move or zeros.
type Entry = [u8; 8];

/// So much of a position's key that a search of 200,000 games meets a stranger once in 20,000 times.
#[derive(Clone, Copy)]
pub(super) struct Key {
    pub(super) bucket: usize,
    rest: [u8; 4],
}

impl Key {
    pub(super) fn of(position: &Position) -> Self {
        let [bucket, _, _, _, rest @ ..] = position.key().to_le_bytes();
        Self { bucket: usize::from(bucket) % BUCKETS, rest }
    }
}

/// What can change about a game without its moves, and so is never stored in the index.
#[derive(Clone, Copy)]
pub(crate) struct IndexedGame {
    pub(crate) id: StoredGameId,
    /// The player's, if that is known.
    pub(crate) side: Option<Color>,
    pub(crate) result: Tally,
    pub(crate) is_deleted: bool,
}

pub(super) struct Segment {
    /// Changes with the moves of any of its games.
    pub(super) fingerprint: Digest,
    /// By their places in it.
    pub(super) games: Vec<Option<IndexedGame>>,
    /// Nothing if they are in the file.
    pub(super) buckets: Option<Buckets>,
}

impl Segment {
    pub(super) fn visit(&self, bucket: &[u8], key: Key, visit: &mut impl FnMut(&IndexedGame, Option<u16>)) {
        let entries: &[Entry] = bucket.as_chunks().0;
        for &[.., place_low, place_high, move_low, move_high] in entries.iter().filter(|it| it[..4] == key.rest) {
            if let Some(Some(game)) = self.games.get(usize::from(u16::from_le_bytes([place_low, place_high]))) {
                visit(game, Some(u16::from_le_bytes([move_low, move_high])).filter(|&bits| bits != 0));
            }
        }
    }
}

pub(super) struct Buckets(pub(super) [Vec<u8>; BUCKETS]);

impl Default for Buckets {
    fn default() -> Self {
        Self([const { Vec::new() }; BUCKETS])
    }
}

impl Buckets {
    /// Adds each position of a game's main line, the first time that it stands on the board.
    pub(super) fn add(&mut self, id: StoredGameId, pgn: &PgnGame) {
        let (positions, moves) = pgn.main_line();
        let mut seen = HashSet::new();
        for (position, next) in positions.iter().zip(moves.into_iter().chain([None])) {
            if seen.insert(position.key()) {
                let key = Key::of(position);
                let bucket = &mut self.0[key.bucket];
                bucket.extend(key.rest);
                bucket.extend((place(id) as u16).to_le_bytes());
                bucket.extend(next.map_or(0, Move::bits).to_le_bytes());
            }
        }
    }

    pub(super) fn bucket(&self, key: Key) -> &[u8] {
        &self.0[key.bucket]
    }
}

fn place(id: StoredGameId) -> usize {
    (id.0 % GAMES_PER_SEGMENT) as usize
}

/// The games of segment `?1`, which has `?2` ids. An analysis is no game that anybody has played.
const IN_SEGMENT: &str = "id >= ?1 * ?2 AND id < (?1 + 1) * ?2 AND source != 'analysis'";

impl GameTables<'_> {
    /// Returns a segment without its buckets.
    pub(super) fn segment(self, number: u64) -> Result<Segment> {
        let query = format!(
            "SELECT id, identity, result, player_color = 'white', deleted > 0 FROM games WHERE {IN_SEGMENT} ORDER BY id"
        );
        let mut query = self.0.prepare_cached(&query)?;
        let mut rows = query.query([number, GAMES_PER_SEGMENT])?;
        let mut games = vec![None; GAMES_PER_SEGMENT as usize];
        let mut identities = Vec::new();
        while let Some(row) = rows.next()? {
            let game = indexed_game(row)?;
            identities.push((game.id, row.get::<_, Option<i64>>(1)?));
            games[place(game.id)] = Some(game);
        }
        let fingerprint = Digest::of(&serde_json::json!((LAYOUT, identities)).to_string());
        Ok(Segment { fingerprint, games, buckets: None })
    }

    pub(super) fn texts_of(self, number: u64) -> Result<Vec<(StoredGameId, String)>> {
        let query = format!("SELECT id, pgn FROM games JOIN texts ON game = id WHERE {IN_SEGMENT}");
        let read = |row: &Row| Ok((StoredGameId(row.get(0)?), row.get(1)?));
        self.0.prepare_cached(&query)?.query_map([number, GAMES_PER_SEGMENT], read)?.collect()
    }
}

fn indexed_game(row: &Row) -> Result<IndexedGame> {
    Ok(IndexedGame {
        id: StoredGameId(row.get(0)?),
        result: match row.get_ref(2)?.as_str()? {
            "1-0" => Tally::of_game(Some(Color::White)),
            "0-1" => Tally::of_game(Some(Color::Black)),
            "1/2-1/2" => Tally::of_game(None),
            _ => Tally { unfinished: 1, ..Tally::default() },
        },
        side: row.get::<_, Option<bool>>(3)?.map(|is_white| if is_white { Color::White } else { Color::Black }),
        is_deleted: row.get(4)?,
    })
}
