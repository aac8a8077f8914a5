use std::{
    io::{self, Write},
    sync::LazyLock,
};

use oakboard_rules::{Color, FenError, Game, Move, Names, Position, Variant};
use oakboard_text::{Message, message};
use thiserror::Error;

use crate::{Pattern, Reader};

/// In half-moves. Lichess's longest has about thirty.
const LONGEST: usize = 100;

/// Why a row is no puzzle.
#[derive(Debug, Error)]
#[error("{}", self.message().english())]
pub enum Flaw {
    Missing(&'static str),
    Fen(#[from] FenError),
    Illegal { number: usize, text: String },
    Length(usize),
    Rating(String),
    LongLine,
}

impl Flaw {
    /// Returns what `Display` says, as a clause that can follow a colon.
    pub fn message(&self) -> Message {
        match self {
            Self::Missing(column) => message!(row_missing_column, column = *column),
            Self::Fen(error) => message!(row_bad_fen, error = Names::CLASSIC.fen_error_message(error)),
            Self::Illegal { number, text } => {
                message!(row_illegal_move, number = *number, written = format!("{text:.12}"))
            }
            Self::Length(count) => message!(row_length, count = *count, limit = LONGEST),
            Self::Rating(text) => message!(row_rating, written = format!("{text:.20}")),
            Self::LongLine => message!(row_long_line),
        }
    }
}

/// An opponent's mistake and the moves that punish it, as Lichess has them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub id: String,
    /// From before the mistake to the solver's last move.
    pub line: Game,
    pub rating: u16,
    /// Lichess's names, with spaces between.
    pub themes: String,
}

impl Puzzle {
    /// The ones that come with the app.
    pub fn built_in() -> &'static [Self] {
        static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
            Reader::new(&include_bytes!("../puzzles.csv")[..]).into_iter().flatten().flatten().flatten().collect()
        });
        &ALL
    }

    /// Plays `moves`, which have spaces between, from `fen`.
    pub fn read_line(fen: &str, moves: &str) -> Result<Game, Flaw> {
        let mut line = Game::new(Position::from_fen(fen, Variant::Standard)?);
        let length = moves.split_whitespace().count();
        if !(2..=LONGEST).contains(&length) || length % 2 == 1 {
            return Err(Flaw::Length(length));
        }
        for (number, text) in (1..).zip(moves.split_whitespace()) {
            line.play(line.read_move(text).map_err(|_| Flaw::Illegal { number, text: text.into() })?);
        }
        Ok(line)
    }

    pub fn solver(&self) -> Color {
        !self.line.start().turn()
    }

    pub fn is_mate(&self) -> bool {
        self.line.position().is_checkmate()
    }

    /// Returns what the puzzle is about, with the pattern that says most first.
    pub fn patterns(&self) -> impl Iterator<Item = Pattern> {
        Pattern::ALL.into_iter().filter(|&pattern| self.has(pattern))
    }

    /// Returns whether the puzzle is about a pattern, and does not merely touch on it. A mate is about nothing but the
    /// mate, and a piece that is won by some other tactic was not simply hanging.
    pub fn has(&self, pattern: Pattern) -> bool {
        self.is_tagged(pattern)
            && pattern.is_mate() == self.is_mate()
            && (pattern != Pattern::HangingPiece || Pattern::among(&self.themes).eq([pattern]))
    }

    /// Returns whether its themes name a pattern.
    pub fn is_tagged(&self, pattern: Pattern) -> bool {
        pattern.themes_in(&self.themes).next().is_some()
    }

    /// Each position that the solver moves in, with the move.
    pub fn solution(&self) -> impl Iterator<Item = (&Position, Move)> {
        self.line.turns().skip(1).step_by(2)
    }

    /// Whether `mv` is right after `ply` moves of the line. A mate always is.
    pub fn accepts(&self, ply: usize, mv: Move) -> bool {
        self.line.turns().nth(ply).is_some_and(|(position, right)| mv == right || position.after(mv).is_checkmate())
    }

    /// In UCI's notation, with spaces between.
    pub fn moves(&self) -> String {
        self.line.turns().map(|(position, mv)| position.uci(mv)).collect::<Vec<_>>().join(" ")
    }

    /// As CSV in Lichess's columns, under a header. Their ids and themes must need no quotes.
    pub fn write_all(puzzles: &[Self], out: impl Write) -> io::Result<()> {
        let mut out = io::BufWriter::new(out);
        writeln!(out, "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags")?;
        for puzzle @ Self { id, line, rating, themes } in puzzles {
            writeln!(out, "{id},{},{},{rating},,,,{themes},,", line.start().fen(), puzzle.moves())?;
        }
        out.flush()
    }
}
