//! A second look at a sacrifice, whose point a search from before it is quick to prune.

use oakboard_rules::{Game, Move, Position, Role, Square};
use oakboard_search::internals::exchange_at_least;

use super::{Searcher, played_on};
use crate::cache::{Analysis, Effort};

/// So many of the defender's best replies are tried.
const REPLIES: usize = 4;
/// A reply holds unless the longer search costs it so many points of winning chances.
const REFUTED: f64 = 8.0;

impl Searcher {
    /// Returns the analysis after a move, with the replies to a sacrifice searched again from the far side.
    pub(crate) fn after_a_second_look(&mut self, position: &Position, mv: Move, first_look: Analysis) -> Analysis {
        let after = Game::new(position.after(mv));
        if !first_look.first_move(after.position()).is_some_and(|reply| may_be_a_sacrifice(position, mv, reply)) {
            return first_look;
        }
        let replies = after.position().legal_moves().len();
        let mut refuted: Vec<Move> = Vec::new();
        let mut best: Option<Analysis> = None;
        let mut candidate = first_look;
        while let Some(reply) = candidate.first_move(after.position()) {
            let deeper = self.game(&played_on(&after, reply), Effort::Deep).preceded_by(after.position(), reply);
            if candidate.evaluation.chances() - deeper.evaluation.chances() < REFUTED {
                break;
            }
            let longest = best.filter(|best| best.evaluation.order() >= deeper.evaluation.order()).unwrap_or(deeper);
            best = Some(longest.clone());
            refuted.push(reply);
            if refuted.len() == replies {
                return longest;
            }
            candidate = self.without(&after, &refuted, Effort::Usual);
            if refuted.len() == REPLIES || candidate.evaluation.order() <= longest.evaluation.order() {
                break;
            }
        }
        best.filter(|best| best.evaluation.order() >= candidate.evaluation.order()).unwrap_or(candidate)
    }
}

/// Returns whether a move gives material away, and takes something or comes near the king or a promotion as it does.
fn may_be_a_sacrifice(position: &Position, mv: Move, reply: Move) -> bool {
    let after = position.after(mv);
    let side = position.turn();
    let gives_away =
        !exchange_at_least(position, mv, 0) || reply.to() != mv.to() && exchange_at_least(&after, reply, 150);
    let is_far_advanced = |pawn: Square| pawn.relative_to(side).rank() >= 5;
    let has_a_point = after.in_check()
        || position.captured(mv).is_some()
        || mv.landing().distance(position.king(!side)) <= 3
        || after.board().pieces(side, Role::Pawn).into_iter().any(is_far_advanced);
    gives_away && has_a_point
}
