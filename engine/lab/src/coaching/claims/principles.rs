//! The claims about a quiet move that the board can bear out. The others, such as "gains space", are opinions.

use anyhow::{Result, ensure};
use oakboard_coach::internals::{Flaw, Principle};
use oakboard_rules::{Board, Color, Game, Placed, Position, Role, Square};

use super::{
    board::{attackers_of, attacks_piece, attacks_square, in_a_row, is_on_board},
    tactics::check_threat,
};

fn pawns(board: &Board, side: Color) -> impl Iterator<Item = Square> {
    board.pieces(side, Role::Pawn).into_iter()
}

fn is_passed(board: &Board, pawn: Placed) -> bool {
    let row = |square: Square| square.relative_to(pawn.color).rank();
    let stops = |other: Square| other.file().abs_diff(pawn.square.file()) <= 1 && row(other) > row(pawn.square);
    pawn.role == Role::Pawn && is_on_board(board, pawn) && !pawns(board, !pawn.color).any(stops)
}

fn has_doubled_pawns(board: &Board, side: Color, file: u8) -> bool {
    pawns(board, side).filter(|pawn| pawn.file() == file).count() > 1
}

fn kings_face(position: &Position) -> bool {
    let [one, other] = Color::ALL.map(|side| position.king(side));
    matches!((one.file().abs_diff(other.file()), one.rank().abs_diff(other.rank())), (0, 2) | (2, 0))
}

fn is_near_enough(king: Square, pawn: Placed) -> bool {
    let last = Square::new(pawn.square.file(), pawn.color.rank(7));
    king.distance(last) <= pawn.square.distance(last).min(5)
}

/// Checks what the first move of `line` is said to do.
pub(super) fn check_principle(line: &Game, principle: Principle) -> Result<()> {
    let [start, next] = [0, 1].map(|plies| &line.positions()[plies]);
    let [before, after] = [start.board(), next.board()];
    let us = start.turn();
    let facts = start.facts(line.moves()[0]);
    let piece = facts.promotion.unwrap_or(facts.piece.role).of(us).on(facts.to);
    let is_attacked = |piece: Placed| is_on_board(before, piece) && !attackers_of(before, piece.square, !us).is_empty();
    let holds = match principle {
        Principle::Rescues(it) => is_attacked(it) && it.square == facts.from,
        Principle::Guards(it) => is_attacked(it) && is_on_board(after, it),
        Principle::Captures(it) | Principle::RemovesAttacker(it) => facts.captured == Some(it),
        Principle::Covers(it) => attacks_square(after, piece, it.square) || facts.castling.is_some(),
        Principle::Blocks(it) => it.square == facts.to,
        Principle::Sells { piece, price } => {
            piece.square == facts.from && facts.captured.map(|it| it.role) == Some(price)
        }
        Principle::StrikesBack(it) => {
            line.turns().take(3).any(|(position, mv)| position.facts(mv).captured == Some(it))
        }
        Principle::TradesWhenAhead => facts.captured.is_some() && before.points(us) > before.points(!us),
        Principle::DamagesPawns => has_doubled_pawns(line.positions()[2].board(), !us, facts.to.file()),
        Principle::Castles => facts.castling.is_some(),
        Principle::Develops => facts.from.rank() == us.rank(0) && facts.to.rank() != us.rank(0),
        Principle::Pins { pinned, behind } => in_a_row(after, piece, pinned, behind),
        Principle::Chases(it) => attacks_piece(after, piece, it),
        Principle::StopsCastling => line.positions().get(2).is_none_or(|end| end.king(!us) != start.king(!us)),
        Principle::AttacksKing => line.positions().iter().skip(1).step_by(2).filter(|it| it.in_check()).count() > 1,
        Principle::DrivesKing => next.in_check() && next.legal_moves().iter().all(|mv| mv.from() == next.king(!us)),
        Principle::TakesOpenFile => piece.role == Role::Rook && pawns(after, us).all(|it| it.file() != facts.to.file()),
        Principle::ReachesSeventhRow => piece.role == Role::Rook && facts.to.rank() == us.rank(6),
        Principle::GetsBehindPawn(it) => is_passed(after, it) && attacks_piece(after, piece, it),
        Principle::StopsPawn(it) => is_passed(after, it),
        Principle::PushesPassedPawn | Principle::MakesPassedPawn => is_passed(after, piece),
        Principle::TakesOpposition => kings_face(next),
        Principle::EntersSquare(it) => is_near_enough(next.king(us), it),
        _ => true,
    };
    ensure!(holds, "{principle:?} does not hold");
    Ok(())
}

/// Checks a flaw of the first move of `shown`, which shows at its end.
pub(super) fn check_flaw(shown: &Game, flaw: Flaw) -> Result<()> {
    let start = shown.start();
    let end = shown.position();
    let board = end.board();
    let us = start.turn();
    let moved = start.moved(shown.moves()[0]);
    let holds = match flaw {
        Flaw::AllowsThreat(threat) => return check_threat(end, threat),
        Flaw::WeakensKing => moved == Role::Pawn && shown.moves()[0].from().distance(start.king(us)) <= 2,
        Flaw::OpenToCheck(square) => end.after_pass().is_some_and(|passed| {
            passed.legal_moves().into_iter().any(|mv| mv.to() == square && passed.after(mv).in_check())
        }),
        Flaw::WrongTaker(piece) => {
            shown.turns().nth(1).is_some_and(|(before, mv)| before.facts(mv).captured == Some(piece))
        }
        Flaw::LetsPieceIn => shown
            .moves()
            .get(1)
            .is_some_and(|mv| [mv.from(), mv.to()].map(|square| square.relative_to(us).rank() < 4) == [false, true]),
        Flaw::LosesCastling => (end.castling_rooks() & board.by_color(us)).is_empty(),
        Flaw::KingInTheMiddle => end.king(us) == start.king(us),
        Flaw::EarlyQueen => moved == Role::Queen,
        Flaw::TradesWhenBehind => start.board().points(us) < start.board().points(!us),
        Flaw::TradesAttackAway => board.by_role(Role::Queen).count() + 2 == start.board().by_role(Role::Queen).count(),
        Flaw::DoubledPawns(square) => has_doubled_pawns(board, us, square.file()),
        Flaw::IsolatedPawn(square) => pawns(board, us).all(|pawn| pawn.file().abs_diff(square.file()) != 1),
        Flaw::DrivenAway(piece) => !attackers_of(shown.positions()[2].board(), piece.square, !us).is_empty(),
        Flaw::GivesUpSquare { square, .. } => {
            attacks_square(start.board(), moved.of(us).on(shown.moves()[0].from()), square)
        }
        Flaw::AllowsPin { pinned, behind } => {
            board.placed(board.by_color(!us)).any(|it| in_a_row(board, it, pinned, behind))
        }
        Flaw::ShutsIn(piece) => is_on_board(board, piece),
        Flaw::PassedPawn(square) => is_passed(board, Role::Pawn.of(!us).on(square)),
        Flaw::PawnEnding => board.occupied() == board.by_role(Role::Pawn) | board.by_role(Role::King),
        Flaw::LeavesSquare(pawn) => !is_near_enough(end.king(us), pawn),
        Flaw::LosesOpposition => kings_face(end),
        Flaw::PassiveKing(square) => end.king(!us) == square,
        _ => true,
    };
    ensure!(holds, "{flaw:?} does not hold");
    Ok(())
}
