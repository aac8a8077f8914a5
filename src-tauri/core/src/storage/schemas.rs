//! The SQLite files.

use oakboard_protocol::StoredFile;

pub(crate) struct Schema {
    pub(crate) file: StoredFile,
    pub(super) name: &'static str,
    /// The one at index `n` brings a file from `user_version` n to n + 1.
    pub(super) migrations: &'static [&'static str],
    /// Names every table.
    pub(super) probe: &'static str,
    /// Whether it stays small enough to be read through each time it is opened.
    pub(super) small: bool,
}

pub(super) const GAMES: Schema = Schema {
    file: StoredFile::Games,
    name: "games.sqlite",
    migrations: &[include_str!("migrations/games/1.sql")],
    probe: "SELECT * FROM games, in_play",
    small: true,
};

pub(crate) const LIBRARY: Schema = Schema {
    file: StoredFile::Library,
    name: "library.sqlite",
    migrations: &[include_str!("migrations/library/1.sql")],
    probe: "SELECT * FROM entries, texts, reviews",
    small: false,
};

pub(crate) const PROGRESS: Schema = Schema {
    file: StoredFile::Progress,
    name: "practice.sqlite",
    migrations: &[include_str!("migrations/practice/1.sql")],
    probe: "SELECT * FROM entries, gathered",
    small: true,
};

pub(crate) const PUZZLES: Schema = Schema {
    file: StoredFile::Puzzles,
    name: "puzzles.sqlite",
    migrations: &[include_str!("migrations/puzzles/1.sql")],
    probe: "SELECT * FROM puzzles, picks",
    small: false,
};
