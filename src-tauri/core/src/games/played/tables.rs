//! The SQL for played games.

use std::collections::HashMap;

use oakboard_protocol::{GameId, GameResult, OpponentId, Source, StoredGameId};
use rusqlite::{OptionalExtension, Result, Row};

use super::origin;
use crate::{
    context::store::note_removed,
    games::{GameInfo, GameTables, PreparedGame, StoredGame, parse, tables::json},
    played::{PlayedGame, SavedGame},
    record::{CountedGame, DatedGame, Rated},
};

fn result_name(result: GameResult) -> &'static str {
    match result {
        GameResult::Won => "won",
        GameResult::Drawn => "drawn",
        GameResult::Lost => "lost",
    }
}

/// Reads the opponent and the first result, unless either makes no sense.
fn read_result(row: &Row) -> Result<Option<(OpponentId, GameResult)>> {
    let opponent = row.get::<_, Option<String>>("opponent")?.and_then(|name| name.parse().ok());
    let name: String = row.get("first_result")?;
    let results = [GameResult::Won, GameResult::Drawn, GameResult::Lost];
    Ok(opponent.zip(results.into_iter().find(|&result| result_name(result) == name)))
}

fn to_json(saved: &SavedGame) -> String {
    serde_json::json!(saved).to_string()
}

impl GameTables<'_> {
    pub(crate) fn played(self, game: GameId) -> Result<Option<(StoredGameId, StoredGame)>> {
        let Some(id) = self.with_origin(origin(game))? else { return Ok(None) };
        Ok(self.load(id)?.map(|stored| (id, stored)))
    }

    /// Writes a game's row, and its text with the notes that it has had. `game` is what `saved` holds.
    pub(super) fn put_played(self, mut saved: SavedGame, game: &PlayedGame) -> Result<StoredGameId> {
        let mut notes = None;
        if let Some((id, stored)) = self.played(game.id)? {
            if let Some(earlier) = &stored.play {
                saved = saved.following(earlier);
                if saved == *earlier {
                    return Ok(id);
                }
            }
            if stored.info.annotated {
                notes = parse(&stored.text).ok();
            }
        }
        let mut pgn = game.to_pgn(saved.started_at);
        if let Some(notes) = &notes {
            pgn.absorb(notes);
        }
        let info = GameInfo {
            origin: origin(game.id),
            source: Source::Played,
            added_at: saved.played_at,
            annotated: notes.is_some(),
            game: Some(game.id),
            computer: game.computer,
            named_side: game.pairing.as_ref().map(|pairing| pairing.own_side),
        };
        let id = self.put(&PreparedGame::new(info, &pgn), None)?;
        let update = "UPDATE games SET play = ?2, unfinished = ?3, first_result = ?4 WHERE id = ?1";
        let values = (id.0, to_json(&saved), game.ending().is_none(), saved.first_result.map(result_name));
        self.0.prepare_cached(update)?.execute(values)?;
        Ok(id)
    }

    /// Removes a game whose moves have all been taken back. One with notes or a review stays, as a text alone.
    pub(super) fn remove_untouched(self, game: GameId) -> Result<()> {
        let Some(StoredGameId(id)) = self.with_origin(origin(game))? else { return Ok(()) };
        let remove = "DELETE FROM games WHERE id = ?1 AND NOT annotated AND id NOT IN (SELECT game FROM reviews)";
        note_removed(self.0, self.0.execute(remove, [id])?)?;
        self.0.execute("UPDATE games SET play = NULL, unfinished = FALSE WHERE id = ?1", [id]).map(drop)
    }

    pub(crate) fn set_in_play(self, saved: &SavedGame, game: &PlayedGame) -> Result<()> {
        let upsert = "INSERT INTO in_play VALUES (1, ?1, ?2)
                      ON CONFLICT DO UPDATE SET play_id = ?1, untouched = ?2 WHERE (play_id, untouched) IS NOT (?1, ?2)";
        // A game is dated from its first move. With a date now, every quit would change the file and renew its copies.
        let untouched = game.is_untouched().then(|| to_json(&saved.undated()));
        self.0.prepare_cached(upsert)?.execute((game.id.0, untouched)).map(drop)
    }

    pub(crate) fn in_play(self) -> Result<Option<SavedGame>> {
        let row = self.0.query_row("SELECT play_id, untouched FROM in_play", [], |row| row.try_into()).optional()?;
        let Some::<(u64, Option<String>)>((id, untouched)) = row else { return Ok(None) };
        Ok(match untouched {
            Some(json) => serde_json::from_str(&json).ok(),
            None => self.played(GameId(id))?.and_then(|(_, stored)| stored.play),
        })
    }

    pub(super) fn unfinished(self) -> Result<Vec<SavedGame>> {
        let query = "SELECT play FROM games INDEXED BY unfinished WHERE unfinished AND deleted = 0
                     ORDER BY added_at DESC, id DESC";
        self.rows(query, |row| json(row, "play"))
    }

    pub(super) fn unrecorded(self) -> Result<Vec<DatedGame>> {
        let query = "SELECT play_id, added_at, opponent, first_result, play FROM games INDEXED BY unrecorded
                     WHERE first_result IS NOT NULL AND NOT recorded ORDER BY added_at";
        self.rows(query, |row| {
            let game = GameId(row.get("play_id")?);
            let played_at = row.get("added_at")?;
            let is_rated = json::<SavedGame>(row, "play")?.is_some_and(|saved| saved.is_rated);
            let counted = read_result(row)?.map(|(opponent, result)| CountedGame {
                game,
                opponent,
                result,
                rated: is_rated.then(|| Rated::against(opponent)),
            });
            Ok(counted.map(|counted| DatedGame { counted, played_at }))
        })
    }

    pub(crate) fn mark_unrecorded(self, id: StoredGameId) -> Result<()> {
        self.0.prepare_cached("UPDATE games SET recorded = FALSE WHERE id = ?1")?.execute([id.0]).map(drop)
    }

    pub(super) fn mark_all_recorded(self) -> Result<()> {
        let update = "UPDATE games SET recorded = TRUE WHERE first_result IS NOT NULL AND NOT recorded";
        self.0.prepare_cached(update)?.execute([]).map(drop)
    }

    /// Returns when each of the games that are stored was last played.
    pub(super) fn dates(self, games: &[GameId]) -> Result<HashMap<GameId, u32>> {
        let mut query = self.0.prepare_cached("SELECT added_at FROM games WHERE origin = ?1")?;
        let mut dates = HashMap::new();
        for &game in games {
            if let Some(date) = query.query_row([origin(game).0], |row| row.get(0)).optional()? {
                dates.insert(game, date);
            }
        }
        Ok(dates)
    }

    /// Returns what `read` makes of each row that makes sense.
    fn rows<T>(self, query: &str, read: impl FnMut(&Row) -> Result<Option<T>>) -> Result<Vec<T>> {
        self.0.prepare_cached(query)?.query_map([], read)?.filter_map(Result::transpose).collect()
    }
}
