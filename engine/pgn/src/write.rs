//! A game in PGN's export format.

use std::fmt::{self, Write};

use oakboard_rules::{Color, Position};

use crate::{
    comment::PARAGRAPH,
    game::{Line, Note, PgnGame},
};

const LINE_WIDTH: usize = 79;

impl fmt::Display for PgnGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, value) in &self.tags {
            writeln!(f, "[{name} \"{}\"]", value.replace('\\', "\\\\").replace('"', "\\\""))?;
        }
        let mut moves = String::new();
        write_line(&mut moves, &self.main_line, self.start)?;
        moves += self.result;

        let mut wrapped = String::with_capacity(moves.len() + 2);
        for paragraph in moves.split(PARAGRAPH) {
            wrapped.push('\n');
            wrap(&mut wrapped, paragraph);
            wrapped.push('\n');
        }
        f.write_str(&wrapped)
    }
}

fn wrap(out: &mut String, paragraph: &str) {
    let mut column = 0;
    for word in paragraph.split(' ') {
        // At the start of a line, some readers would take these for an escape or a tag even inside a comment.
        let may_start_a_line = !word.starts_with(['%', '[']);
        if column > 0 && column + word.len() >= LINE_WIDTH && may_start_a_line {
            out.push('\n');
            column = 0;
        } else if column > 0 || !may_start_a_line {
            out.push(' ');
            column += 1;
        }
        out.push_str(word);
        column += word.len();
    }
}

/// Every item is followed by a space.
fn write_line(out: &mut String, line: &Line, mut position: Position) -> fmt::Result {
    for comment in &line.comments {
        write!(out, "{{{}}} ", comment.text)?;
    }
    let mut interrupted = true;
    for ply in &line.plies {
        if position.turn() == Color::White || interrupted {
            write!(out, "{}{} ", position.move_number(), position.turn().choose(".", "..."))?;
        }
        out.push_str(&ply.mv.map_or_else(|| "--".into(), |mv| position.san(mv)));
        out.push(' ');
        for glyph in &ply.glyphs {
            write!(out, "${glyph} ")?;
        }
        for note in ply.notes() {
            match note {
                Note::Comment(text) => write!(out, "{{{text}}} ")?,
                Note::Variation(_, variation) => {
                    out.push('(');
                    write_line(out, variation, position)?;
                    out.pop();
                    out.push_str(") ");
                }
            }
        }
        interrupted = !ply.comments.is_empty() || !ply.variations.is_empty();
        position = ply.after(&position);
    }
    Ok(())
}
