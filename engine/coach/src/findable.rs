//! The better move that a player of a given rating could have found.

use oakboard_human::{MoveChance, Rating, predict};
use oakboard_rules::{Game, Move};

use crate::{
    Coach, Evaluation, Verdict,
    cache::{Analysis, Effort},
};

/// The engine's move is kept if the player finds it so often.
const FOUND: f32 = 0.15;
/// Hardly anyone plays a move that has less.
const HARDLY_EVER: f32 = 0.03;
const MOST_TRIED: usize = 3;

impl Coach {
    /// Returns the analysis of the move to recommend, and whether hardly anyone at the rating would avoid a mistake.
    pub(crate) fn findable(&mut self, game: &Game, played: Move, best: Analysis, rating: Rating) -> (Analysis, bool) {
        let likely = predict(game, rating);
        let best_move = best.first_move(game.position());
        let chance = likely.iter().find(|it| Some(it.mv) == best_move).map_or(0.0, |it| it.chance);
        // Anybody can be asked to find a mate in one.
        if chance >= FOUND || best.evaluation == Evaluation::Mates(1) {
            return (best, false);
        }
        let is_likelier = |it: &&MoveChance| it.mv != played && it.chance > chance && it.chance >= HARDLY_EVER;
        let others: Vec<Move> = likely.iter().filter(is_likelier).map(|it| it.mv).collect();
        let mut is_hard = chance < HARDLY_EVER;
        for (rank, mv) in others.into_iter().enumerate() {
            let verdict = |other: &Analysis| Verdict::of(best.evaluation, other.evaluation);
            if verdict(&self.searcher.with_move(game, mv, Effort::Quick)) >= Verdict::Mistake {
                continue;
            }
            if rank >= MOST_TRIED {
                return (best, false);
            }
            let other = self.searcher.with_move(game, mv, Effort::Usual);
            match verdict(&other) {
                Verdict::Good => return (other, false),
                Verdict::Inaccuracy => is_hard = false,
                _ => {}
            }
        }
        (best, is_hard)
    }
}
