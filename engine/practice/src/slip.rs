//! Finds why a position of the tables is no longer won, or no longer drawn.

use oakboard_rules::{Bitboard, Color, Move, Position, Role, Square};

use crate::{
    Slip,
    endgame::{pawn, worth},
};

/// Returns the slip of leaving a piece where the side to move can take it.
pub(crate) fn unguarded(position: &Position) -> Option<Slip> {
    position.legal_moves().iter().find_map(|&mv| position.facts(mv).captured).map(Slip::Unguarded)
}

/// Black is to move, and draws.
pub(crate) fn lost_win(position: &Position) -> Slip {
    if let Some(slip) = unguarded(position) {
        return slip;
    }
    let Some(pawn) = pawn(position) else { return Slip::TooSlow };
    if falls_within(position, 6) {
        return Slip::PawnIsCaught;
    }
    if matches!(pawn.file(), 0 | 7) {
        return Slip::EdgePawn;
    }
    let king = position.king(Color::White);
    let moves = position.legal_moves();
    let saving: Vec<_> = moves.iter().filter(|&&mv| worth(position, mv) == 0).map(|mv| mv.to()).collect();
    let faces = |to: &&Square| to.distance(king) == 2 && (to.file() == king.file() || to.rank() == king.rank());
    let ahead = Square::new(pawn.file(), pawn.rank() + 1);
    let nearest = saving.iter().min_by_key(|to| to.distance(ahead)).copied().unwrap_or(ahead);
    saving.iter().find(faces).map_or(Slip::Blockade(nearest), |&to| Slip::Opposition(to))
}

/// Whether the lone king, which is to move, takes the other side's one piece in so many moves, whatever that side does.
pub(crate) fn falls_within(position: &Position, moves: u8) -> bool {
    let owner = !position.turn();
    let Some(piece) = (position.board().by_color(owner) ^ position.king(owner).bit()).first() else {
        return true;
    };
    let falls_after = |mv: &Move| {
        let after = position.after(*mv);
        let replies = after.legal_moves();
        let is_hopeless =
            || !replies.is_empty() && replies.iter().all(|&reply| falls_within(&after.after(reply), moves - 1));
        mv.to() == piece || mv.to().distance(piece) < moves && worth(position, *mv) == 0 && is_hopeless()
    };
    position.legal_moves().iter().any(falls_after)
}

/// Black is to move, and wins with the pawn.
pub(crate) fn lost_draw(position: &Position) -> Slip {
    if pawn_runs(position) {
        return Slip::PawnRuns;
    }
    let until_promotion = best_play(*position).map_while(|(position, mv)| Some((position, mv, pawn(&position)?)));
    let mut own_moves = until_promotion.step_by(2);
    let arrival = own_moves
        .find(|(position, mv, pawn)| position.moved(*mv) == Role::King && key_squares(*pawn).contains(mv.to()));
    arrival.map_or(Slip::Squeezed, |(_, mv, _)| Slip::KeySquare(mv.to()))
}

/// Whether black wins by moving only the pawn, whatever white does.
fn pawn_runs(position: &Position) -> bool {
    let wins = |&mv: &Move| {
        let after = position.after(mv);
        let is_unstoppable = || after.legal_moves().iter().all(|&reply| pawn_runs(&after.after(reply)));
        position.moved(mv) == Role::Pawn && worth(position, mv) > 0 && (mv.promotion().is_some() || is_unstoppable())
    };
    position.legal_moves().iter().any(wins)
}

/// Of a black pawn: the three squares two rows ahead of it, and past the middle those one row ahead too.
fn key_squares(pawn: Square) -> Bitboard {
    let one = pawn.bit().forward(Color::Black);
    let centres = one.forward(Color::Black) | if pawn.rank() <= 3 { one } else { Bitboard::EMPTY };
    centres | centres.beside()
}

/// The tables' best play.
fn best_play(start: Position) -> impl Iterator<Item = (Position, Move)> {
    let with_move = |position: Position| {
        Some((position, position.legal_moves().into_iter().max_by_key(|&mv| worth(&position, mv))?))
    };
    std::iter::successors(with_move(start), move |(position, mv)| with_move(position.after(*mv)))
}
