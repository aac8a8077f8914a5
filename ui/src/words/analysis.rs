//! The analysis board and its review.

use oakboard_coach::{Evaluation, Verdict};
use oakboard_protocol::ShapeColor;
use oakboard_rules::{Color, Names, Outcome};
use oakboard_text::{Message, message, text};

pub(crate) fn evaluation(evaluation: Evaluation) -> String {
    match evaluation {
        Evaluation::Centipawns(-4..=4) => Message::decimal(0.0, 1, false).text(),
        Evaluation::Centipawns(centipawns) => Message::decimal(f64::from(centipawns) / 100.0, 1, true).text(),
        Evaluation::Mates(moves) => text!(engine_mates, moves),
        Evaluation::IsMated(moves) => text!(engine_is_mated, moves),
    }
}

pub(crate) fn outcome(outcome: Outcome) -> Message {
    match outcome {
        Outcome::Checkmate => message!(outcome_checkmate),
        Outcome::Stalemate => message!(outcome_stalemate),
        Outcome::InsufficientMaterial => message!(outcome_insufficient_material),
        Outcome::Repetition => message!(outcome_repetition),
        Outcome::FiftyMoves => message!(outcome_fifty_moves),
    }
}

pub(crate) fn verdict(verdict: Verdict) -> Message {
    match verdict {
        Verdict::Best => message!(verdict_best),
        Verdict::Good => message!(verdict_good),
        Verdict::Inaccuracy => message!(verdict_inaccuracy),
        Verdict::Mistake => message!(verdict_mistake),
        Verdict::Blunder => message!(verdict_blunder),
    }
}

/// Returns what a move of `side` did to that side's chances, given white's before and after it.
pub(crate) fn chances(whites: [u8; 2], side: Color, own_side: Option<Color>, names: Names) -> String {
    let [before, after] = whites.map(|white| side.choose(white, 100 - white));
    if own_side == Some(side) {
        text!(review_your_chances, before, after)
    } else {
        text!(review_side_chances, side = names.side(side), before, after)
    }
}

/// Returns which of a review's moments is on the board, or else how many there are.
pub(crate) fn moment(number: Option<usize>, moments: usize) -> String {
    match number {
        Some(number) => text!(review_moment_number, number, moments),
        None => text!(review_moment_count, moments),
    }
}

pub(crate) fn shape_color(color: ShapeColor) -> String {
    match color {
        ShapeColor::Green => text!(drawing_green),
        ShapeColor::Red => text!(drawing_red),
        ShapeColor::Yellow => text!(drawing_yellow),
        ShapeColor::Blue => text!(drawing_blue),
    }
}

/// Returns the usual sign for a numbered annotation.
pub(crate) fn glyph(number: u8) -> String {
    match number {
        1..=6 => ["!", "?", "!!", "??", "!?", "?!"][usize::from(number - 1)].into(),
        7 => " □".into(),
        10 => " =".into(),
        13..=19 => [" ∞", " +=", " =+", " ±", " ∓", " +−", " −+"][usize::from(number - 13)].into(),
        22 | 23 => " ⊙".into(),
        36 | 37 => " ↑".into(),
        40 | 41 => " →".into(),
        44 | 45 => " =/∞".into(),
        132 | 133 => " ⇆".into(),
        140 => " ∆".into(),
        142 => " ≥".into(),
        143 => " ≤".into(),
        146 => " N".into(),
        // It asks for a diagram, and the board is one.
        201 => String::new(),
        _ => format!(" ${number}"),
    }
}

#[cfg(test)]
mod tests {
    use oakboard_coach::Evaluation;
    use oakboard_rules::{Color, Names};

    use super::{chances, evaluation};

    #[test]
    fn chances_are_the_movers_and_yours_only_on_your_side() {
        let said = |own_side| chances([40, 90], Color::Black, own_side, Names::RED);
        assert_eq!(said(Some(Color::Black)), "Your chances: 60% to 10%");
        assert_eq!([said(Some(Color::White)), said(None)], ["Red's chances: 60% to 10%"; 2]);
    }

    #[test]
    fn an_evaluation_has_a_sign_unless_it_rounds_to_nothing() {
        let leads = [-4, 130, -260].map(Evaluation::Centipawns);
        assert_eq!(leads.map(evaluation), ["0.0", "+1.3", "−2.6"]);
        assert_eq!([Evaluation::Mates(2), Evaluation::IsMated(3)].map(evaluation), ["+M2", "−M3"]);
    }
}
