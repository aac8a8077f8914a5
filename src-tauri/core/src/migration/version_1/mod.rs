//! The databases of format 1, which lay at the top of the data folder. They are mended as any other before they are read.

use oakboard_protocol::{Computer, GameId, Source, Step, StoredFile};
use oakboard_rules::Color;
use rusqlite::{
    Result, Row,
    types::{FromSql, ValueRef},
};
use serde_json::{Map, Value};

use crate::{
    context::store::{Repair, Schema},
    digest::Digest,
    games::GameInfo,
    played::SavedGame,
};

/// The games that were played here. The library had each again, as PGN.
pub(super) const PLAYED: Schema = Schema {
    file: StoredFile::Games,
    name: "games.sqlite",
    first_version: 1,
    migrations: &[include_str!("games.sql")],
    tables: &["games", "in_play"],
    count: "SELECT count(*) FROM games",
    size: Some("SELECT coalesce(sum(length(moves) + finished), 0) FROM games WHERE touched"),
    bad_rows: None,
    repair: Some(Repair { after_damage: "", last: include_str!("repair-games.sql") }),
};

pub(super) const LIBRARY: Schema = Schema {
    file: StoredFile::Games,
    name: "library.sqlite",
    first_version: 1,
    migrations: &[include_str!("library.sql")],
    tables: &["entries", "texts", "reviews"],
    count: "SELECT count(*) FROM entries",
    size: None,
    bad_rows: Some(
        "SELECT id FROM entries LEFT JOIN texts ON entry = id WHERE digest(pgn) IS NOT coalesce(digest, origin)",
    ),
    repair: Some(Repair {
        after_damage: include_str!("repair-library-after-damage.sql"),
        last: include_str!("repair-library.sql"),
    }),
};

pub(super) const PRACTICE: Schema = Schema {
    file: StoredFile::Practice,
    name: "practice.sqlite",
    first_version: 1,
    migrations: &[include_str!("practice.sql")],
    tables: &["entries", "gathered"],
    count: "SELECT count(*) FROM entries",
    size: None,
    bad_rows: None,
    repair: Some(Repair { after_damage: "DELETE FROM gathered", last: "" }),
};

/// Reads a column that a game can do without. SQLite notices no damage inside a value, and one must not stop them all.
pub(super) fn or_default<T: FromSql + Default>(row: &Row, column: &str) -> T {
    row.get(column).unwrap_or_default()
}

/// Reads a row of the library's `entries`.
pub(super) fn game_info(row: &Row) -> Result<GameInfo> {
    let step = or_default::<Option<u8>>(row, "step").and_then(Step::new);
    let color = or_default::<Option<bool>>(row, "player_white")
        .map(|is_white| if is_white { Color::Black } else { Color::White });
    Ok(GameInfo {
        origin: Digest(row.get("origin")?),
        source: match or_default::<String>(row, "source").as_str() {
            "played" => Source::Played,
            "analysis" => Source::Analysis,
            _ => Source::Imported,
        },
        added_at: or_default(row, "added_at"),
        annotated: or_default(row, "annotated"),
        game: or_default::<Option<u64>>(row, "game").map(GameId),
        computer: step.zip(color).map(|(step, color)| Computer { opponent: step.into(), color }),
        named_side: None,
    })
}

/// Reads a row of `games`, unless it makes no sense. Its columns are the fields that a backup of that time has.
pub(super) fn saved_game(row: &Row) -> Result<Option<SavedGame>> {
    let mut fields = Map::new();
    for name in row.as_ref().column_names() {
        let value = match row.get_ref(name)? {
            ValueRef::Integer(number) if matches!(name, "chess960" | "computer_white") => Value::Bool(number != 0),
            ValueRef::Integer(number) => number.into(),
            ValueRef::Text(text) => String::from_utf8_lossy(text).into(),
            _ => Value::Null,
        };
        fields.insert(name.into(), value);
    }
    Ok(serde_json::from_value(fields.into()).ok())
}
