//! What can truly be said for a move that is not marked.

use oakboard_human::{Rating, predict};
use oakboard_rules::{Game, Move};

use crate::{
    Coach, Evaluation, Motif, Purpose,
    cache::{Analysis, Effort},
    explanation::{Details, Distinction},
    motifs::Proof,
};

/// A move that loses more points of winning chances gets no praise.
const MOST_DROP: f64 = 2.0;
/// Another move is surely a mistake if it loses so many more.
const FAR_WORSE: f64 = 15.0;
/// Few find a move that has less than this chance.
const RARE: f32 = 0.12;
/// Winning or saving less, in pawns, is not worth a word.
const LEAST_GAIN: i32 = 2;

impl Coach {
    /// Returns the praise for the move that `played` begins with.
    pub(crate) fn praise(
        &mut self,
        game: &Game,
        played: &Analysis,
        with_best: Evaluation,
        rating: Option<Rating>,
    ) -> Details {
        let position = game.position();
        let is_sound = with_best.chances() - played.evaluation.chances() <= MOST_DROP;
        let Some(mv) = played.first_move(position).filter(|_| is_sound && position.legal_moves().len() > 2) else {
            return Details::default();
        };
        let previous = game.turns().next_back().map(|(before, mv)| before.facts(mv));
        // Taking back wins nothing, and nobody needs to be told that it was the only move.
        if previous.is_some_and(|it| it.captured.is_some() && it.to == mv.to())
            && !matches!(played.evaluation, Evaluation::Mates(_))
        {
            return Details::default();
        }
        let proof = Proof::of(&played.game(position), played.evaluation, previous);
        let wins = proof.map(|proof| proof.tactic()).filter(|tactic| {
            let is_own_work = tactic.after <= 3 && !matches!(tactic.motif, Motif::Material | Motif::Attack { .. });
            tactic.is_mate() || is_own_work && tactic.haul.points >= LEAST_GAIN
        });
        let purpose = wins.map(Purpose::Wins).or_else(|| {
            let threat = self.parried(position, played)?;
            (threat.is_mate() || threat.haul.points >= LEAST_GAIN).then_some(Purpose::Parries(threat))
        });
        let is_mate = played.evaluation == Evaluation::Mates(1);
        let distinction = if is_mate { None } else { self.distinction(game, mv, played.evaluation, rating) };
        Details { purpose, distinction, ..Details::default() }
    }

    fn distinction(
        &mut self,
        game: &Game,
        mv: Move,
        with_played: Evaluation,
        rating: Option<Rating>,
    ) -> Option<Distinction> {
        // The quick search spares most moves the longer one.
        let mut is_far_worse = |search: &dyn Fn(&mut Self, Effort) -> Analysis| {
            [Effort::Quick, Effort::Usual].into_iter().all(|effort| {
                let other = search(self, effort).evaluation;
                with_played.chances() - other.chances() >= FAR_WORSE
            })
        };
        if let Some(rating) = rating {
            let likely = predict(game, rating);
            let is_rare = likely.iter().any(|it| it.mv == mv && it.chance < RARE);
            if let Some(usual) = likely.first().filter(|usual| is_rare && usual.mv != mv)
                && is_far_worse(&|coach, effort| coach.searcher.with_move(game, usual.mv, effort))
            {
                return Some(Distinction::RarelyFound);
            }
        }
        is_far_worse(&|coach, effort| coach.searcher.without(game, &[mv], effort)).then_some(Distinction::OnlyMove)
    }
}
