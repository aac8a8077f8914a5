//! Reads Lichess's puzzle file, as it is downloaded or as a spreadsheet has saved it again.

use std::io::{self, Read};

use csv_core::{ReadFieldResult, ReaderBuilder};
use oakboard_input::{LineFault, Lines};
use oakboard_text::{Message, message};
use thiserror::Error;

use crate::{Flaw, Puzzle};

/// In bytes. Lichess's longest row has under a thousand.
const LONGEST_LINE: usize = 64 << 10;
const DELIMITERS: [u8; 4] = *b",;\t|";
/// The names of the columns that are read, without capitals, and where Lichess has them.
const COLUMNS: [(&str, usize); 5] = [("puzzleid", 0), ("fen", 1), ("moves", 2), ("rating", 3), ("themes", 7)];

/// A row that is no puzzle.
#[derive(Debug, Error)]
#[error("{}", self.message().english())]
pub struct BadRow {
    pub line: usize,
    pub flaw: Flaw,
}

impl BadRow {
    /// Returns what `Display` says: the line's number and the flaw.
    pub fn message(&self) -> Message {
        message!(row_fault, line = self.line, flaw = self.flaw.message())
    }
}

/// Gives each row's puzzle, or what is wrong with the row, and ends after an I/O error. A row is one line, so that a
/// stray quote costs no other and the memory that is used never grows.
pub struct Reader<R> {
    lines: Lines<R>,
    /// One for each of the delimiters.
    splitters: [csv_core::Reader; 4],
    /// Where each of [`COLUMNS`] stands, if it does.
    columns: [Option<usize>; 5],
}

impl<R: Read> Reader<R> {
    pub fn new(input: R) -> io::Result<Self> {
        Ok(Self {
            lines: Lines::new(input, LONGEST_LINE)?,
            splitters: DELIMITERS.map(|delimiter| ReaderBuilder::new().delimiter(delimiter).build()),
            columns: COLUMNS.map(|(_, usual)| Some(usual)),
        })
    }

    /// At the delimiter that the line has most of.
    fn split(&mut self, line: &str) -> Vec<String> {
        let count = |&index: &usize| line.bytes().filter(|&byte| byte == DELIMITERS[index]).count();
        let splitter = &mut self.splitters[(0..DELIMITERS.len()).max_by_key(count).unwrap_or(0)];
        let mut rest = line.as_bytes();
        let mut cell = vec![0; line.len() + 1];
        let mut cells = Vec::new();
        splitter.reset();
        loop {
            let (outcome, read, written) = splitter.read_field(rest, &mut cell);
            cells.push(String::from_utf8_lossy(&cell[..written]).trim().to_owned());
            rest = &rest[read..];
            if outcome != (ReadFieldResult::Field { record_end: false }) {
                return cells;
            }
        }
    }

    /// Nothing for a row that is blank or a header.
    fn row(&mut self, line: &str) -> Option<Result<Puzzle, Flaw>> {
        let cells = self.split(line);
        if cells.iter().all(String::is_empty) || line.starts_with("sep=") {
            return None;
        }
        if cells.iter().any(|cell| cell.eq_ignore_ascii_case("fen")) {
            let is_named = |cell: &String, name| cell.replace([' ', '_'], "").eq_ignore_ascii_case(name);
            self.columns = COLUMNS.map(|(name, _)| cells.iter().position(|cell| is_named(cell, name)));
            return None;
        }
        let [id, fen, moves, rating, themes] = self.columns.map(|column| cells.get(column?).map(String::as_str));
        let puzzle = || {
            Ok(Puzzle {
                id: id.unwrap_or_default().into(),
                line: Puzzle::read_line(fen.ok_or(Flaw::Missing("FEN"))?, moves.ok_or(Flaw::Missing("Moves"))?)?,
                rating: read_rating(rating.ok_or(Flaw::Missing("Rating"))?)?,
                themes: themes.unwrap_or_default().into(),
            })
        };
        Some(puzzle())
    }
}

/// A spreadsheet may write 1800 as `1,800`, `1.800`, `1 800` or `1800.00`.
fn read_rating(text: &str) -> Result<u16, Flaw> {
    let whole = [".0", ",0", ".00", ",00"].iter().find_map(|zeros| text.strip_suffix(zeros)).unwrap_or(text);
    let is_separator = |c: char| c.is_whitespace() || ".,'’".contains(c);
    let digits = match whole.split_once(is_separator) {
        Some((thousands, rest)) if thousands.len() == 1 && rest.len() == 3 => [thousands, rest].concat(),
        _ => whole.into(),
    };
    digits.parse().ok().filter(|rating| (1..=4000).contains(rating)).ok_or_else(|| Flaw::Rating(text.into()))
}

impl<R: Read> Iterator for Reader<R> {
    type Item = io::Result<Result<Puzzle, BadRow>>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let row = match self.lines.next()? {
                Ok(line) => self.row(&line),
                Err(LineFault::Io(error)) => return Some(Err(error)),
                Err(LineFault::TooLong(_)) => Some(Err(Flaw::LongLine)),
            };
            if let Some(row) = row {
                return Some(Ok(row.map_err(|flaw| BadRow { line: self.lines.number(), flaw })));
            }
        }
    }
}
