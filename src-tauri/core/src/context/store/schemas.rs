//! The SQLite files.

use oakboard_protocol::StoredFile;

pub(crate) struct Schema {
    pub(crate) file: StoredFile,
    pub(crate) name: &'static str,
    /// The `user_version` that the first migration gives. Each further one adds 1.
    pub(crate) first_version: usize,
    pub(crate) migrations: &'static [&'static str],
    /// Those whose rows are worth salvaging. The first is the main table, which every version has.
    pub(crate) tables: &'static [&'static str],
    /// Counts the rows of the main table.
    pub(crate) count: &'static str,
    /// Measures what a file of revision 0 loses with the end of its log, where the count does not show it.
    pub(crate) size: Option<&'static str>,
    /// Finds damage that SQLite's own check does not.
    pub(crate) bad_rows: Option<&'static str>,
    /// Nothing if the file is worth neither a copy nor salvaging row by row.
    pub(crate) repair: Option<Repair>,
}

/// The statements that make salvaged rows agree with each other.
pub(crate) struct Repair {
    /// After the rows of each damaged file.
    pub(crate) after_damage: &'static str,
    pub(crate) last: &'static str,
}

pub(super) const GAMES: Schema = Schema {
    file: StoredFile::Games,
    name: "games.sqlite",
    first_version: 2,
    migrations: &[include_str!("migrations/games/2.sql")],
    tables: &["games", "texts", "reviews", "in_play", "names"],
    count: "SELECT count(*) FROM games",
    size: None,
    bad_rows: Some(
        "SELECT id FROM games LEFT JOIN texts ON game = id WHERE digest(pgn) IS NOT coalesce(digest, origin)",
    ),
    repair: Some(Repair {
        after_damage: include_str!("repairs/games-after-damage.sql"),
        last: include_str!("repairs/games.sql"),
    }),
};

pub(super) const PRACTICE: Schema = Schema {
    file: StoredFile::Practice,
    name: "practice.sqlite",
    first_version: 2,
    migrations: &[include_str!("migrations/practice/2.sql"), include_str!("migrations/practice/3.sql")],
    tables: &["journal", "gathered"],
    count: "SELECT count(*) FROM journal",
    size: None,
    bad_rows: None,
    // Cards that are lost are made again from the reviews.
    repair: Some(Repair { after_damage: "DELETE FROM gathered", last: "DELETE FROM totals" }),
};

pub(super) const REPERTOIRE: Schema = Schema {
    file: StoredFile::Repertoire,
    name: "repertoire.sqlite",
    first_version: 1,
    migrations: &[include_str!("migrations/repertoire/1.sql")],
    tables: &["chapters", "schedules"],
    count: "SELECT count(*) FROM chapters",
    size: None,
    bad_rows: Some("SELECT id FROM chapters WHERE digest(pgn) IS NOT digest"),
    // A garbled chapter makes way for its copy.
    repair: Some(Repair { after_damage: "DELETE FROM chapters WHERE digest(pgn) IS NOT digest", last: "" }),
};

pub(super) const PUZZLES: Schema = Schema {
    file: StoredFile::Puzzles,
    name: "puzzles.sqlite",
    first_version: 1,
    migrations: &[include_str!("migrations/puzzles/1.sql"), include_str!("migrations/puzzles/2.sql")],
    tables: &["puzzles", "picks"],
    count: "SELECT coalesce(max(id), 0) FROM puzzles",
    size: None,
    bad_rows: None,
    repair: None,
};
