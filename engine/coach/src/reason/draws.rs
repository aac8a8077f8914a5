//! A draw that a move allows or passes up.

use oakboard_rules::{Game, Outcome};

use super::BadMove;
use crate::{
    Reason,
    explanation::Draw,
    searcher::{DRAWN, played_on},
};

/// Finds a stalemate or a repetition, which is the whole reason whatever else the lines do.
pub(super) fn by_rule(bad_move: &BadMove) -> Option<Reason> {
    let after = bad_move.refutation.start();
    if after.legal_moves().is_empty() && !after.is_checkmate() {
        return Some(Reason::Stalemate);
    }
    if bad_move.with_played == DRAWN {
        let (by, plies) = drawn_by(played_on(bad_move.game, bad_move.mv), bad_move.refutation)?;
        Some(Reason::AllowedDraw { by, plies })
    } else if bad_move.with_best == DRAWN {
        let (by, plies) = drawn_by(bad_move.game.clone(), bad_move.best_line).filter(|&(_, plies)| plies > 0)?;
        Some(Reason::MissedDraw { by, plies })
    } else {
        None
    }
}

/// Returns how a line that goes on from a game draws it, and after how many of its moves.
fn drawn_by(mut game: Game, line: &Game) -> Option<(Draw, usize)> {
    /// A later repetition is the engine's way of saying that nobody can make progress.
    const SOON: usize = 1;
    const LONGEST_TRICK: usize = 10;
    for plies in 0..=line.moves().len().min(LONGEST_TRICK) {
        if game.occurrences() >= 3 && plies <= SOON {
            return Some((Draw::Repetition, plies));
        }
        if game.outcome() == Some(Outcome::Stalemate) {
            // It is a trick only for the side that begins the line.
            return (plies % 2 == 0).then_some((Draw::Stalemate, plies));
        }
        game.play(*line.moves().get(plies)?);
    }
    None
}

pub(super) fn by_checks(bad_move: &BadMove) -> Option<Reason> {
    if bad_move.with_played == DRAWN {
        perpetual_check(bad_move.refutation).map(|plies| Reason::PerpetualCheck { plies })
    } else if bad_move.with_best == DRAWN {
        perpetual_check(bad_move.best_line).map(|plies| Reason::MissedDraw { by: Draw::PerpetualCheck, plies })
    } else {
        None
    }
}

/// Returns after how many moves a position comes back, if the side that begins the line checks all the while.
fn perpetual_check(line: &Game) -> Option<usize> {
    let positions = line.positions();
    let earlier_occurrence = |ply: usize| positions[..ply].iter().position(|it| it.key() == positions[ply].key());
    let again = (0..positions.len()).find(|&ply| earlier_occurrence(ply).is_some())?;
    (1..again).step_by(2).all(|plies| positions[plies].in_check()).then_some(again)
}
