//! The SQLite files.

use oakboard_protocol::StoredFile;

pub(crate) struct Schema {
    pub(crate) file: StoredFile,
    pub(super) name: &'static str,
    /// The one at index `n` brings a file from `user_version` n to n + 1.
    pub(super) migrations: &'static [&'static str],
    pub(super) tables: &'static [&'static str],
    /// Counts the rows of the main table.
    pub(super) count: &'static str,
    /// Measures what a file loses with the end of its log, where the count does not show it.
    pub(super) size: Option<&'static str>,
    /// Finds damage that SQLite's own check does not.
    pub(super) bad_rows: Option<&'static str>,
    /// Nothing if the file is not worth salvaging row by row.
    pub(super) repair: Option<Repair>,
    /// Whether it stays small enough to be read through each time it is opened.
    pub(super) small: bool,
}

/// The statements that make salvaged rows agree with each other.
pub(super) struct Repair {
    /// After the rows of each damaged file.
    pub(super) after_damage: &'static str,
    pub(super) last: &'static str,
}

pub(crate) const GAMES: Schema = Schema {
    file: StoredFile::Games,
    name: "games.sqlite",
    migrations: &[include_str!("migrations/games/1.sql")],
    tables: &["games", "in_play"],
    count: "SELECT count(*) FROM games",
    size: Some("SELECT coalesce(sum(length(moves) + finished), 0) FROM games WHERE touched"),
    bad_rows: None,
    repair: Some(Repair { after_damage: "", last: include_str!("repairs/games.sql") }),
    small: true,
};

pub(super) const LIBRARY: Schema = Schema {
    file: StoredFile::Library,
    name: "library.sqlite",
    migrations: &[include_str!("migrations/library/1.sql")],
    tables: &["entries", "texts", "reviews"],
    count: "SELECT count(*) FROM entries",
    size: None,
    bad_rows: Some(
        "SELECT id FROM entries LEFT JOIN texts ON entry = id WHERE digest(pgn) IS NOT coalesce(digest, origin)",
    ),
    repair: Some(Repair {
        after_damage: include_str!("repairs/library-after-damage.sql"),
        last: include_str!("repairs/library.sql"),
    }),
    small: false,
};

pub(super) const PROGRESS: Schema = Schema {
    file: StoredFile::Progress,
    name: "practice.sqlite",
    migrations: &[include_str!("migrations/practice/1.sql")],
    tables: &["entries", "gathered"],
    count: "SELECT count(*) FROM entries",
    size: None,
    bad_rows: None,
    // Cards that are lost are made again from the reviews.
    repair: Some(Repair { after_damage: "DELETE FROM gathered", last: "" }),
    small: true,
};

pub(super) const PUZZLES: Schema = Schema {
    file: StoredFile::Puzzles,
    name: "puzzles.sqlite",
    migrations: &[include_str!("migrations/puzzles/1.sql")],
    tables: &["puzzles", "picks"],
    count: "SELECT coalesce(max(id), 0) FROM puzzles",
    size: None,
    bad_rows: None,
    repair: None,
    small: false,
};
