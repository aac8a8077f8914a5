//! The opening book.

use std::{collections::HashMap, sync::LazyLock};

use oakboard_rules::{Game, Move, Position};
use rand::{Rng, seq::IndexedRandom};

/// A named opening.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BookLine {
    /// The opening's English name.
    pub name: &'static str,
    /// The moves of both sides, from the standard start.
    pub moves: Vec<Move>,
}

/// An opening book of lines and names, looked up by position so that transpositions are found.
///
/// ```
/// use oakboard_rules::Game;
/// use oakboard_search::Book;
///
/// let mut game = Game::default();
/// for text in ["e4", "c5"] {
///     game.play(game.read_move(text)?);
/// }
/// assert!(Book::built_in().opening(&game).is_some_and(|name| name.starts_with("Sicilian")));
/// # Ok::<(), oakboard_rules::Refusal>(())
/// ```
#[derive(Debug, Default)]
pub struct Book {
    lines: Vec<BookLine>,
    /// Lines that give a name and are never played from.
    only_named: Vec<BookLine>,
    /// The book's moves by position key. A move stands here once for each line that plays it.
    replies: HashMap<u64, Vec<Move>>,
    names: HashMap<u64, &'static str>,
}

impl Book {
    /// Returns the book that is compiled into the crate. The first call parses it.
    pub fn built_in() -> &'static Self {
        static BOOK: LazyLock<Book> = LazyLock::new(|| Book::read(include_str!("book.txt")));
        &BOOK
    }

    fn read(text: &'static str) -> Self {
        let mut book = Self::default();
        for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            let (label, moves) = line.split_once(": ").unwrap_or_else(|| panic!("no name in the book line {line:?}"));
            let mut game = Game::default();
            for san in moves.split_whitespace() {
                game.play(game.read_move(san).unwrap_or_else(|why| panic!("{san} in the book line {label:?}: {why}")));
            }
            let name_only = label.strip_prefix("= ");
            book.names.insert(game.position().key(), name_only.unwrap_or(label));
            if let Some(name) = name_only {
                book.only_named.push(BookLine { name, moves: game.moves().to_vec() });
            } else {
                for (position, mv) in game.turns() {
                    book.replies.entry(position.key()).or_default().push(mv);
                }
                book.lines.push(BookLine { name: label, moves: game.moves().to_vec() });
            }
        }
        book
    }

    /// Returns the lines that the opponents play.
    pub fn lines(&self) -> &[BookLine] {
        &self.lines
    }

    /// Returns every name once, with its shortest line, in alphabetical order.
    pub fn openings(&self) -> Vec<&BookLine> {
        let mut lines: Vec<_> = self.lines.iter().chain(&self.only_named).collect();
        lines.sort_by_key(|line| (line.name, line.moves.len()));
        lines.dedup_by_key(|line| line.name);
        lines
    }

    /// Returns the next move of a random line through `position`, each being equally likely, or `None` out of book.
    pub fn pick(&self, position: &Position, rng: &mut impl Rng) -> Option<Move> {
        position.move_from_bits(self.replies.get(&position.key())?.choose(rng)?.bits())
    }

    /// Returns the name of the game's latest position that has one.
    pub fn opening(&self, game: &Game) -> Option<&'static str> {
        game.positions().iter().rev().find_map(|position| self.names.get(&position.key()).copied())
    }
}
