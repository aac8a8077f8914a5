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
#[cfg(test)]
pub(crate) mod samples;
pub(crate) mod setup;
mod storage;
pub(crate) mod task;
pub(crate) mod today;

use oakboard_protocol::PieceSet;
use oakboard_rules::Names;
use oakboard_text::Message;
pub(crate) use storage::{error, notice};

pub(crate) fn names(pieces: PieceSet) -> Names {
    if pieces == PieceSet::Chips { Names::RED } else { Names::CLASSIC }
}

/// Returns whole sentences, one after another.
pub(crate) fn paragraph(sentences: impl IntoIterator<Item = Message>) -> String {
    sentences.into_iter().map(|sentence| sentence.text()).collect::<Vec<_>>().join(" ")
}

/// Returns facts that stand side by side, without the empty ones.
pub(crate) fn joined(facts: impl IntoIterator<Item = String>) -> String {
    facts.into_iter().filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join(" · ")
}
