//! The words of a comment, with their line breaks.

use oakboard_pgn::{
    PgnGame,
    internals::{Place, Remark},
};

use super::shapes;

const PARAGRAPH: &str = "\n\n";
/// PGN wraps its lines, so only a paragraph's end survives in it. An invisible word joiner drawn one as a line's end.
const LINE_BREAK: &str = "\u{2060}\n\n";

/// Returns the comments' words as they were typed.
pub(super) fn words(comments: &[impl AsRef<str>]) -> String {
    Remark::of(comments).words.replace(LINE_BREAK, "\n")
}

/// Replaces the words at a place. Its clock, arrows and rings stay.
pub(super) fn set(pgn: &mut PgnGame, place: &Place, typed: &str) {
    // The shapes keep a comment to themselves, since a played game's clock is written afresh beside it.
    let drawn = shapes::take(pgn, place);
    pgn.set_words(place, &with_marked_breaks(typed));
    shapes::put(pgn, place, &drawn);
}

fn with_marked_breaks(typed: &str) -> String {
    let lines: Vec<&str> = typed.lines().map(str::trim).collect();
    let paragraphs: Vec<String> = lines.split(|line| line.is_empty()).map(|lines| lines.join(LINE_BREAK)).collect();
    paragraphs.join(PARAGRAPH)
}
