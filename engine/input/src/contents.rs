//! What a text holds, by its first lines.

use crate::Lines;

/// Which reader a text is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contents {
    /// Whatever is neither of the others, since PGN may begin in any way.
    Games,
    /// A table with Lichess's columns.
    Puzzles,
    /// One of the app's own backups.
    Backup,
}

impl Contents {
    /// Judges by the first few thousand bytes.
    pub fn of(head: &[u8]) -> Self {
        if head.starts_with(br#"{"oakboard_backup":"#) {
            return Self::Backup;
        }
        let lines = Lines::new(head, head.len()).into_iter().flatten().flatten();
        let mut before_any_tag = lines.take_while(|line| !line.trim_start().starts_with('['));
        if before_any_tag.any(|line| is_puzzle_row(&line)) { Self::Puzzles } else { Self::Games }
    }
}

/// Whether a line is the header of a table of puzzles, or has a position and then moves after an id.
fn is_puzzle_row(line: &str) -> bool {
    let cells: Vec<&str> = line.split([',', ';', '\t', '|']).map(|cell| cell.trim_matches(['"', ' '])).collect();
    let has_column = |name: &str| cells.iter().any(|cell| cell.eq_ignore_ascii_case(name));
    match cells[..] {
        _ if has_column("fen") && ["moves", "rating", "puzzleid"].into_iter().any(has_column) => true,
        [_, fen, _, _, ..] => fen.matches('/').count() == 7 && !line.contains(['{', '[']),
        _ => false,
    }
}
