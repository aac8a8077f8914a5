//! The claims of a tactic or a threat.

use anyhow::{Context, Result, ensure};
use oakboard_coach::{
    Cause, Motif, Tactic,
    internals::{Threat, ThreatKind},
};
use oakboard_rules::{Bitboard, Game, Move, Position, Role, attacks};

use super::board::{attackers_of, attacks_piece, attacks_square, in_a_row, is_on_board};

pub(super) fn check_cause(shown: &Game, tactic: &Tactic, cause: Cause) -> Result<()> {
    let (Motif::Hanging { taker, victim } | Motif::Exchange { taker, victim }) = tactic.motif else { return Ok(()) };
    let before = shown.start().board();
    let mv = shown.moves()[0];
    let mover = before.piece_at(mv.from()).context("nothing moved")?.on(mv.from());
    let holds = match cause {
        Cause::Ignored => attacks_piece(before, taker, victim),
        Cause::Offered => victim.square == mv.landing(),
        Cause::OpenedTheWay => in_a_row(before, taker, mover, victim),
        Cause::LeftItsPost => {
            attacks::of(mover.piece(), mover.square, before.occupied() & !taker.square.bit()).contains(victim.square)
        }
        _ => true,
    };
    ensure!(holds, "the cause is not {cause:?}");
    Ok(())
}

/// Checks what the side that has just moved is said to threaten.
pub(super) fn check_threat(position: &Position, threat: Threat) -> Result<()> {
    let passed = position.after_pass().context("a side in check cannot wait")?;
    let mv = passed
        .legal_moves()
        .into_iter()
        .find(|&mv| passed.facts(mv) == threat.first)
        .context("the threat is illegal")?;
    let after = passed.after(mv);
    let board = after.board();
    let holds = match threat.kind {
        ThreatKind::Mate(moves) => moves > 2 || mates(&passed, mv, moves),
        ThreatKind::Capture | ThreatKind::CaptureByAnother | ThreatKind::CaptureOfShutIn => {
            threat.first.captured.is_some()
        }
        ThreatKind::CaptureOfPinned => threat.first.captured.is_some_and(|victim| {
            let board = position.board();
            let king = Role::King.of(victim.color).on(position.king(victim.color));
            board.placed(board.by_color(!victim.color)).any(|pinner| in_a_row(board, pinner, victim, king))
        }),
        ThreatKind::CaptureOfEither(other) => {
            attacks_piece(position.board(), threat.first.piece.on(threat.first.from), other)
        }
        ThreatKind::Fork => {
            let attacker = board.piece_at(threat.first.to).context("nothing moved")?.on(threat.first.to);
            board.placed(board.by_color(after.turn())).filter(|&it| attacks_piece(board, attacker, it)).count() > 1
        }
        ThreatKind::Trap(victim) => {
            is_on_board(board, victim) && !attackers_of(board, victim.square, !victim.color).is_empty()
        }
        ThreatKind::Promotion | ThreatKind::Material(_) => true,
    };
    ensure!(holds, "{threat:?} is not threatened");
    Ok(())
}

/// Returns whether a move mates in at most so many, against every defence.
fn mates(position: &Position, mv: Move, moves: u32) -> bool {
    let after = position.after(mv);
    let is_lost = |reply| {
        let next = after.after(reply);
        next.legal_moves().into_iter().any(|mv| mates(&next, mv, moves - 1))
    };
    after.is_checkmate() || moves > 1 && !after.legal_moves().is_empty() && after.legal_moves().into_iter().all(is_lost)
}

/// Checks a tactic whose line begins after `offset` of the moves shown.
pub(super) fn check_tactic(shown: &Game, offset: usize, tactic: &Tactic) -> Result<()> {
    let position = &shown.positions()[offset + tactic.after];
    let end = shown.position();
    let winner = shown.positions()[offset].turn();
    let board = position.board();
    let next = tactic.line.get(tactic.after).map(|line_move| line_move.facts);
    let holds = match tactic.motif {
        Motif::Hanging { taker, victim } => {
            attacks_piece(board, taker, victim) && attackers_of(board, victim.square, victim.color).is_empty()
        }
        Motif::Exchange { taker, victim }
        | Motif::StandingAttack { taker, victim }
        | Motif::Attack { attacker: taker, victim } => attacks_piece(board, taker, victim),
        Motif::SecondAttack { attacker, victim, other, uncovered } => {
            attacks_piece(board, attacker, victim)
                && uncovered.is_none_or(|it| attacks_piece(board, it, other))
                && is_on_board(board, other)
                && !attackers_of(board, other.square, winner).is_empty()
        }
        Motif::Fork { attacker, targets } => {
            targets[0] != targets[1] && targets.iter().all(|&target| attacks_piece(board, attacker, target))
        }
        Motif::Skewer { attacker, front, behind } => in_a_row(board, attacker, front, behind),
        Motif::Pin { pinner, pinned, behind, barred } => {
            in_a_row(board, pinner, pinned, behind) && barred.is_none_or(|square| attacks_square(board, pinned, square))
        }
        Motif::DiscoveredAttack { mover, attacker, target } => {
            let earlier = shown.positions()[offset + (tactic.after - 1) / 2 * 2].board();
            is_on_board(shown.positions()[offset + (tactic.after - 1) / 2 * 2 + 1].board(), mover)
                && attacks_piece(board, attacker, target)
                && !attacks_square(earlier, attacker, target.square)
        }
        Motif::RemovedDefender { defender, victim, lured_to } => {
            let reply = tactic.line.get(tactic.after + 1).map(|line_move| (line_move.facts.from, line_move.facts.to));
            let is_removed = lured_to.map_or(next.is_some_and(|next| next.captured == Some(defender)), |to| {
                reply == Some((defender.square, to))
            });
            attackers_of(board, victim.square, victim.color) == [defender] && is_removed
        }
        Motif::Trapped { victim } => {
            let is_lost_there = |mv| {
                let taken = position.captured(mv).map_or(0, Role::points);
                taken < victim.role.points() && !attackers_of(position.after(mv).board(), mv.to(), winner).is_empty()
            };
            is_on_board(board, victim)
                && !attackers_of(board, victim.square, winner).is_empty()
                && position.legal_moves().into_iter().filter(|mv| mv.from() == victim.square).all(is_lost_there)
        }
        Motif::Promotion { square, role } => is_on_board(board, role.of(winner).on(square)),
        Motif::Mate { moves, back_rank } => {
            let is_home = Bitboard::rank((!winner).rank(0)).contains(end.king(!winner));
            ensure!(end.is_checkmate() && end.turn() != winner, "it is no mate");
            ensure!(tactic.line.len() + 1 == 2 * moves as usize && (is_home || !back_rank), "it is another mate");
            return Ok(());
        }
        Motif::Threat(threat) => check_threat(position, threat).map(|()| true)?,
        _ => true,
    };
    ensure!(holds, "{:?} is not on the board", tactic.motif);
    let lead = |position: &Position| {
        position.board().points(winner).cast_signed() - position.board().points(!winner).cast_signed()
    };
    let gain = lead(end) - lead(shown.start());
    ensure!(gain > 0 && gain == tactic.haul.points, "the line wins {gain}, not {}", tactic.haul.points);
    Ok(())
}
