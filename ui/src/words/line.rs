//! What is said while a line of a repertoire is drilled.

use oakboard_protocol::{LineInfo, Phase, PreparedMove};
use oakboard_rules::Names;
use oakboard_text::{Message, message, text};

use super::{
    joined, moves, note_on_move,
    openings::{cards_in_short, numbered, translated},
};

pub(super) fn about(line: &LineInfo) -> String {
    joined([cards_in_short(&line.cards), line.opening.as_ref().map(|it| translated(&it.name)).unwrap_or_default()])
}

pub(super) fn status(line: &LineInfo, phase: &Phase) -> String {
    match (phase, &line.answer) {
        (Phase::Wrong(_), _) => text!(drill_wrong),
        (Phase::Done(_), _) => text!(drill_line_ends),
        (Phase::ToMove, Some(answer)) if line.is_new => text!(drill_new_move, answer = numbered(&answer.label)),
        (Phase::ToMove, Some(answer)) => text!(drill_missed_move, answer = numbered(&answer.label)),
        (Phase::ToMove, None) => text!(drill_your_move),
        _ if line.last.is_some() => text!(drill_right),
        _ => text!(exercise_replying),
    }
}

/// Returns why the move that is shown is played, or at the end why the last one was, and how the position came about.
pub(super) fn note(line: &LineInfo, phase: &Phase, names: Names) -> Vec<Message> {
    let is_done = matches!(phase, Phase::Done(_));
    let has_words = |mv: &&PreparedMove| !mv.words.is_empty();
    let mut sentences = Vec::new();
    if let Some(answer) = line.answer.as_ref().filter(has_words) {
        sentences.push(message!(drill_words, words = note_on_move(&answer.words, names)));
    }
    if let Some(last) = line.last.as_ref().filter(has_words).filter(|_| is_done) {
        sentences.push(message!(
            drill_last_move,
            played = numbered(&last.label),
            words = note_on_move(&last.words, names)
        ));
    }
    if is_done && line.missed > 0 {
        sentences.push(message!(drill_missed, count = line.missed));
    }
    // A line may begin in the middle.
    if (sentences.is_empty() || line.last.is_none()) && !line.written.is_empty() {
        sentences.push(message!(drill_so_far, moves = moves(&line.written)));
    }
    sentences
}
