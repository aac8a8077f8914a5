//! Replays an explanation's line and checks what it says, with none of the coach's own code.

use anyhow::{Context, Result, ensure};
use oakboard_coach::{Cause, Explanation, Motif, Reason, Tactic};
use oakboard_rules::{Bitboard, Board, Color, Game, Placed, Position, Role, Square, attacks};

fn is_on_board(board: &Board, piece: Placed) -> bool {
    board.piece_at(piece.square) == Some(piece.piece())
}

fn attacks_square(board: &Board, from: Placed, square: Square) -> bool {
    is_on_board(board, from) && attacks::of(from.piece(), from.square, board.occupied()).contains(square)
}

fn attacks_piece(board: &Board, from: Placed, target: Placed) -> bool {
    is_on_board(board, target) && attacks_square(board, from, target.square)
}

fn attackers_of(board: &Board, square: Square, side: Color) -> Vec<Placed> {
    board.placed(board.by_color(side)).filter(|&piece| attacks_square(board, piece, square)).collect()
}

/// Returns whether `middle` is all that stands between the other two.
fn in_a_row(board: &Board, first: Placed, middle: Placed, last: Placed) -> bool {
    attacks_piece(board, first, middle)
        && is_on_board(board, last)
        && attacks::between(first.square, last.square) & board.occupied() == middle.square.bit()
}

pub(super) fn check(position: &Position, explanation: &Explanation, text: &str) -> Result<()> {
    let mut shown = Game::new(*position);
    for line_move in explanation.demonstration() {
        let mv = shown.read_move(&line_move.uci).context("the line is illegal")?;
        ensure!(shown.position().facts(mv) == line_move.facts, "{} is misdescribed", line_move.uci);
        shown.play(mv);
    }
    let words: Vec<&str> = text.split([' ', ',', '.', ':']).collect();
    for window in words.windows(3).filter(|window| window[1] == "on") {
        let role = Role::ALL.into_iter().find(|role| role.name().eq_ignore_ascii_case(window[0]));
        let Some((role, square)) = role.zip(Square::parse(window[2])) else { continue };
        let promotes_there = explanation
            .best_line
            .first()
            .is_some_and(|line_move| (line_move.facts.promotion, line_move.facts.to) == (Some(role), square));
        ensure!(
            promotes_there || shown.positions().iter().any(|it| it.board().role_at(square) == Some(role)),
            "no {} is ever on {square}",
            role.name()
        );
    }
    match &explanation.reason {
        Some(Reason::Allowed { tactic, cause, .. }) => {
            check_cause(&shown, tactic, *cause)?;
            check_tactic(&shown, 1, tactic)
        }
        Some(Reason::Missed(tactic)) => check_tactic(&shown, 0, tactic),
        Some(Reason::Stalemate) => {
            ensure!(shown.position().legal_moves().is_empty() && !shown.position().in_check(), "it is no stalemate");
            Ok(())
        }
        Some(Reason::PerpetualCheck { .. }) => {
            let last_two_checks = shown.positions().iter().rev().take(4).filter(|it| it.turn() == position.turn());
            ensure!(shown.occurrences() > 1, "no position comes back");
            ensure!(last_two_checks.copied().all(|it| it.in_check()), "the moves are not checks");
            Ok(())
        }
        _ => Ok(()),
    }
}

fn check_cause(shown: &Game, tactic: &Tactic, cause: Cause) -> Result<()> {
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

/// Checks a tactic whose line begins after `offset` of the moves shown.
fn check_tactic(shown: &Game, offset: usize, tactic: &Tactic) -> Result<()> {
    let position = &shown.positions()[offset + tactic.after];
    let end = shown.position();
    let winner = shown.positions()[offset].turn();
    let board = position.board();
    let next = tactic.line.get(tactic.after).map(|line_move| line_move.facts);
    let holds = match tactic.motif {
        Motif::Hanging { taker, victim } => {
            attacks_piece(board, taker, victim) && attackers_of(board, victim.square, victim.color).is_empty()
        }
        Motif::Exchange { taker, victim } | Motif::Attack { attacker: taker, victim } => {
            attacks_piece(board, taker, victim)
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
