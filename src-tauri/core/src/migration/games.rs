//! Makes one row of each game that format 1 had in two files.

use oakboard_protocol::{GameId, StoredGameId};
use rusqlite::{Connection, OptionalExtension, Result, Row};

use super::version_1::{self, or_default};
use crate::{
    digest::Digest,
    games::{Arrival, Edits, GameTables, PlayedVersion, PreparedGame, StoredReview, origin, parse},
    played::{PlayedGame, SavedGame},
};

/// A row of the file of played games.
pub(super) struct PlayedRow {
    /// Nothing if it does not play.
    pub(super) game: Option<(SavedGame, PlayedGame)>,
    is_recorded: bool,
    is_deleted: bool,
    is_in_play: bool,
}

pub(super) fn played_rows(old: &Connection) -> Result<Vec<PlayedRow>> {
    let in_play: Option<i64> = old.query_row("SELECT game FROM in_play", [], |row| row.get(0)).optional()?;
    let read = |row: &Row| {
        Ok(PlayedRow {
            game: version_1::saved_game(row)?.and_then(|saved| saved.replay().ok().map(|game| (saved, game))),
            is_recorded: or_default(row, "recorded"),
            is_deleted: or_default(row, "deleted"),
            is_in_play: in_play == Some(row.get("id")?),
        })
    };
    old.prepare("SELECT * FROM games ORDER BY played_at")?.query_map([], read)?.collect()
}

/// Copies the library's games as they are, each under its old id where that is free.
pub(super) fn copy_library(old: &Connection, new: GameTables) -> Result<()> {
    let query =
        "SELECT * FROM entries JOIN texts ON texts.entry = id LEFT JOIN reviews ON reviews.entry = id ORDER BY id";
    let mut query = old.prepare(query)?;
    let mut rows = query.query([])?;
    let mut added = 0;
    while let Some(row) = rows.next()? {
        let game = library_game(row)?.with_edits(Edits::default());
        let id = match new.with_origin(game.info.origin)? {
            Some(id) => {
                new.take_version(id, &game)?;
                id
            }
            None => {
                added += 1;
                let id = new.put(&game, Some(StoredGameId(row.get("id")?)))?;
                if let batch @ 1.. = or_default(row, "deleted") {
                    new.delete_in_batch(&[id], batch)?;
                }
                id
            }
        };
        if let Some(searches) =
            or_default::<Option<String>>(row, "searches").and_then(|it| serde_json::from_str(&it).ok())
        {
            new.add_review(id, &StoredReview { engine: StoredReview::FIRST_ENGINE.into(), searches })?;
        }
    }
    new.offer_name(added)
}

fn library_game(row: &Row) -> Result<PreparedGame> {
    let info = version_1::game_info(row)?;
    let text: String = row.get("pgn")?;
    Ok(match parse(&text) {
        Ok(pgn) => PreparedGame::with_text(info, &pgn, text),
        Err(_) => PreparedGame::unreadable(info, text, or_default(row, "result"), &or_default::<String>(row, "words")),
    })
}

/// Gives each played game its state. The library must have been copied first.
pub(super) fn copy_played(rows: &[PlayedRow], new: GameTables) -> Result<()> {
    let is_board_free = new.in_play()?.is_none_or(|saved| saved.replay().is_ok_and(|game| game.is_untouched()));
    for row in rows {
        let Some((saved, game)) = &row.game else { continue };
        let later = as_listed(saved, game, new)?;
        let (saved, game) = later.as_ref().map_or((saved, game), |(saved, game)| (saved, game));
        if row.is_in_play && is_board_free {
            new.set_in_play(saved, game)?;
        }
        if game.is_untouched() {
            continue;
        }
        let (_, arrival) = new.merge_played(&PlayedVersion { saved: saved.clone(), twin_of: None }, game)?;
        let Some(id) = new.with_origin(origin(game.id))? else { continue };
        if !row.is_recorded {
            new.mark_unrecorded(id)?;
        }
        if row.is_deleted && arrival >= Arrival::Added {
            new.delete_in_batch(&[id], 1)?;
        }
    }
    Ok(())
}

/// Returns a game as the library had it, if that is later than its row, as it is when that came from a copy.
fn as_listed(saved: &SavedGame, game: &PlayedGame, new: GameTables) -> Result<Option<(SavedGame, PlayedGame)>> {
    let Some((_, listed)) = new.played(game.id)?.filter(|(_, listed)| listed.play.is_none()) else { return Ok(None) };
    let Some(later) = parse(&listed.text).ok().and_then(|pgn| game.as_written_in(&pgn)) else { return Ok(None) };
    let is_later = (listed.info.added_at, later.game.moves().len()) > (saved.played_at, game.game.moves().len());
    let mut later_saved = SavedGame::of(&later);
    later_saved.started_at = saved.started_at;
    later_saved.played_at = listed.info.added_at;
    Ok(is_later.then_some((later_saved, later)))
}

pub(super) fn origins(library: &Connection) -> Result<Vec<Digest>> {
    library.prepare("SELECT origin FROM entries")?.query_map([], |row| row.get(0).map(Digest))?.collect()
}

pub(super) fn played_ids(rows: &[PlayedRow]) -> impl Iterator<Item = GameId> {
    rows.iter().filter_map(|row| row.game.as_ref()).filter(|(_, game)| !game.is_untouched()).map(|(_, game)| game.id)
}
