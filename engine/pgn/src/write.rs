//! A game in PGN's export format.

use std::fmt::{self, Write};

use oakboard_rules::{Color, Position};

use crate::record::{Line, Record};

const LINE_WIDTH: usize = 79;

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, value) in &self.tags {
            writeln!(f, "[{name} \"{}\"]", value.replace('\\', "\\\\").replace('"', "\\\""))?;
        }
        let mut moves = String::new();
        write_line(&mut moves, &self.main_line, self.start)?;
        moves += self.result;

        let mut column = 0;
        for word in moves.split(' ') {
            // At the start of a line, some readers would take these for an escape or a tag even inside a comment.
            let wraps = column == 0 || column + word.len() >= LINE_WIDTH && !word.starts_with(['%', '[']);
            column = if wraps { word.len() } else { column + 1 + word.len() };
            f.write_char(if wraps { '\n' } else { ' ' })?;
            f.write_str(word)?;
        }
        f.write_char('\n')
    }
}

/// Every item is followed by a space.
fn write_line(out: &mut String, line: &Line, mut position: Position) -> fmt::Result {
    let write_comments =
        |out: &mut String, comments: &[String]| comments.iter().try_for_each(|text| write!(out, "{{{text}}} "));
    write_comments(out, &line.comments)?;
    let mut interrupted = true;
    for ply in &line.plies {
        if position.turn() == Color::White || interrupted {
            write!(out, "{}{} ", position.move_number(), position.turn().choose(".", "..."))?;
        }
        write!(out, "{} ", ply.mv.map_or_else(|| "--".into(), |mv| position.san(mv)))?;
        ply.glyphs.iter().try_for_each(|glyph| write!(out, "${glyph} "))?;
        write_comments(out, &ply.comments)?;
        for variation in &ply.variations {
            out.push('(');
            write_line(out, variation, position)?;
            out.pop();
            out.push_str(") ");
        }
        interrupted = !ply.comments.is_empty() || !ply.variations.is_empty();
        position = ply.after(&position);
    }
    Ok(())
}
