//! A rook or queen that checks for ever, because taking it is stalemate.

use std::collections::{HashMap, HashSet};

use oakboard_rules::{Game, Move, Position, Role};

/// The most positions that are looked at. One piece and one king have about 4,000, and a pawn that blocks makes more.
const MOST_POSITIONS: usize = 30_000;

/// Returns a check and its capture, which stalemates, if the side to move can draw by checking with its last piece.
pub(super) fn draw(start: &Position) -> Option<Game> {
    let moves = start.legal_moves();
    let from = moves.first()?.from();
    let is_heavy = matches!(start.board().role_at(from)?, Role::Rook | Role::Queen);
    if !is_heavy || start.in_check() || moves.iter().any(|mv| mv.from() != from) {
        return None;
    }
    let holding = holding_positions(start)?;
    let best_check = |position: &Position| {
        let draws =
            checks(position).into_iter().filter(|check| check.next.iter().all(|next| holding.contains(&next.key())));
        draws.max_by_key(|check| check.capture.is_some())
    };
    let mut line = Game::new(*start);
    let mut check = best_check(start)?;
    line.play(check.mv);
    // A check from afar shows nothing, so the line goes on to one that offers the piece.
    if check.capture.is_none() {
        let offer = |reply| Some((reply, best_check(&line.position().after(reply)).filter(|it| it.capture.is_some())?));
        if let Some((reply, second)) = line.position().legal_moves().into_iter().find_map(offer) {
            line.play(reply);
            line.play(second.mv);
            check = second;
        }
    }
    if let Some(capture) = check.capture {
        line.play(capture);
    }
    Some(line)
}

/// A check that no piece can safely block, and that may be answered by a capture only at the price of stalemate.
struct Check {
    mv: Move,
    capture: Option<Move>,
    /// The positions after each other answer.
    next: Vec<Position>,
}

fn checks(position: &Position) -> Vec<Check> {
    let check = |mv: Move| {
        let after = position.after(mv);
        if !after.in_check() {
            return None;
        }
        let mut check = Check { mv, capture: None, next: Vec::new() };
        for reply in after.legal_moves() {
            let next = after.after(reply);
            if reply.to() == mv.to() && is_stalemate(&next) {
                check.capture = Some(reply);
            } else if reply.to() == mv.to() {
                return None;
            } else if !wins_something(&next) {
                if !matches!(after.moved(reply), Role::King | Role::Pawn) {
                    return None;
                }
                check.next.push(next);
            }
        }
        Some(check)
    };
    position.legal_moves().into_iter().filter_map(check).collect()
}

/// Returns whether the side to move can take a rook or the queen and then be taken only with stalemate, or its king can
/// take what had been shutting it in. Either is counted as saving the game.
fn wins_something(position: &Position) -> bool {
    let is_safe = |mv: Move| {
        let after = position.after(mv);
        let mut recaptures = after.legal_moves().into_iter().filter(|reply| reply.to() == mv.to());
        recaptures.all(|reply| is_stalemate(&after.after(reply)))
    };
    let is_prize =
        |mv: Move| position.captured(mv).is_some_and(|role| role >= Role::Rook || position.moved(mv) == Role::King);
    position.legal_moves().into_iter().any(|mv| is_prize(mv) && is_safe(mv))
}

fn is_stalemate(position: &Position) -> bool {
    !position.in_check() && position.legal_moves().is_empty()
}

/// Returns the keys of the positions from which the checks never run out.
fn holding_positions(start: &Position) -> Option<HashSet<u64>> {
    let mut graph: HashMap<u64, Vec<Vec<u64>>> = HashMap::new();
    let mut open = vec![*start];
    while let Some(position) = open.pop() {
        if graph.len() > MOST_POSITIONS {
            return None;
        }
        graph.entry(position.key()).or_insert_with(|| {
            let checks = checks(&position);
            open.extend(checks.iter().flat_map(|check| &check.next));
            checks.iter().map(|check| check.next.iter().map(Position::key).collect()).collect()
        });
    }
    let mut holding: HashSet<u64> = graph.keys().copied().collect();
    loop {
        let holds = |key: &u64| graph[key].iter().any(|next| next.iter().all(|key| holding.contains(key)));
        let still: HashSet<u64> = holding.iter().copied().filter(holds).collect();
        if still.len() == holding.len() {
            return Some(holding);
        }
        holding = still;
    }
}
