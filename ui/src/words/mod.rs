//! Chooses the messages for the core's data. Their words are in `oakboard-text`.

pub(crate) mod analysis;
pub(crate) mod board;
pub(crate) mod course;
pub(crate) mod exercise;
pub(crate) mod game;
pub(crate) mod games;
mod line;
pub(crate) mod new_game;
pub(crate) mod openings;
pub(crate) mod players;
pub(crate) mod practice;
pub(crate) mod progress;
pub(crate) mod record;
mod run;
#[cfg(test)]
pub(crate) mod samples;
pub(crate) mod setup;
mod storage;
pub(crate) mod task;
pub(crate) mod today;

use oakboard_protocol::PieceSet;
use oakboard_rules::{Color, Names};
use oakboard_text::{Language, Message};
pub(crate) use storage::{error, notice};

pub(crate) fn names(pieces: PieceSet) -> Names {
    if pieces == PieceSet::Chips { Names::RED } else { Names::CLASSIC }
}

/// Returns a move, or a line of them, in the player's notation.
pub(crate) fn moves(english: &str) -> String {
    crate::system::letters().show(english)
}

/// Returns a text of a lesson or of a Learn page, with its colour words following the pieces.
pub(crate) fn themed(text: &str, names: Names) -> String {
    oakboard_book::themed(text, names.color(Color::Black))
}

/// Returns the app's own prose, such as a text of a lesson, in the player's language and notation.
pub(crate) fn prose(english: &str, names: Names) -> String {
    themed(&moves(Language::current().translate(english)), names)
}

/// Returns a note on a move or a chapter's name. Those of a starter are translated, and the player's own are left alone.
pub(crate) fn note_on_move(text: &str, names: Names) -> String {
    if Language::current().translate(text) == text { text.into() } else { prose(text, names) }
}

/// Returns whole sentences, one after another.
pub(crate) fn paragraph(sentences: impl IntoIterator<Item = Message>) -> String {
    sentences.into_iter().map(|sentence| sentence.text()).collect::<Vec<_>>().join(" ")
}

/// Returns facts that stand side by side, without the empty ones.
pub(crate) fn joined(facts: impl IntoIterator<Item = String>) -> String {
    facts.into_iter().filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join(" · ")
}
