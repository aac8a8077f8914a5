//! Chooses what to say about a bad move, from the two lines.

mod better_move;
mod candidates;
mod cause;
mod draws;
mod flaws;

use candidates::{Candidate, Candidates};
use oakboard_rules::{Game, Move, Position};

use crate::{
    Coach, Evaluation, Reason, Tactic,
    explanation::{Details, NaturalReply},
    motifs::Proof,
};

/// Material is the whole reason if it comes to a pawn for every so many centipawns that the move lost.
const MOST_LOSS_PER_POINT: i32 = 250;
/// Up to here it is still the largest part, and is given if nothing accounts for the rest.
const MOST_LOSS_PER_POINT_AT_ALL: i32 = 380;
/// Beyond this many centipawns, a lead is a win and its size says little.
const DECISIVE: i32 = 600;

/// A marked move, with the two lines to compare.
pub(crate) struct BadMove<'a> {
    /// It ends before the move.
    pub(crate) game: &'a Game,
    pub(crate) mv: Move,
    pub(crate) with_best: Evaluation,
    pub(crate) with_played: Evaluation,
    pub(crate) best_line: &'a Game,
    pub(crate) refutation: &'a Game,
}

impl BadMove<'_> {
    fn position(&self) -> &Position {
        self.game.position()
    }

    /// Returns what the move lost, in centipawns.
    fn loss(&self) -> i32 {
        let lead = |evaluation| match evaluation {
            Evaluation::Centipawns(lead) => lead.clamp(-DECISIVE, DECISIVE),
            Evaluation::Mates(_) => DECISIVE,
            Evaluation::IsMated(_) => -DECISIVE,
        };
        let has_mate = [self.with_best, self.with_played].iter().any(|it| !matches!(it, Evaluation::Centipawns(_)));
        // No small thing accounts for a mate, however lost or won the game was without it.
        (lead(self.with_best) - lead(self.with_played)).max(if has_mate { DECISIVE } else { 0 })
    }

    /// Returns whether the best move takes the same piece, with another.
    fn takes_the_same(&self) -> bool {
        let best = self.best_line.moves().first();
        self.position().captured(self.mv).is_some() && best.is_some_and(|best| best.to() == self.mv.to())
    }

    fn played_line(&self) -> Game {
        let mut game = Game::new(*self.position());
        game.play(self.mv);
        for &mv in self.refutation.moves() {
            game.play(mv);
        }
        game
    }
}

/// A reason, and why the natural reply to it fails.
type Fault = (Reason, Option<NaturalReply>);

impl Coach {
    /// Returns the main thing that is wrong with the move, if the lines show one, and what goes with it.
    pub(crate) fn find_fault(&mut self, bad_move: &BadMove) -> (Option<Reason>, Details) {
        if let Some(draw) = draws::by_rule(bad_move) {
            return (Some(draw), Details::default());
        }
        let candidates = self.candidates(bad_move);
        let fault = self.main_fault(bad_move, &candidates);
        let wins = candidates.missed.as_ref().filter(|it| it.is_sound()).map(|it| it.tactic.clone());
        let purpose = self.better_moves_purpose(bad_move, fault.as_ref().map(|(reason, _)| reason), wins);
        let (reason, natural_reply) = fault.unzip();
        (reason, Details { natural_reply: natural_reply.flatten(), purpose, ..Details::default() })
    }

    fn main_fault(&mut self, bad_move: &BadMove, candidates: &Candidates) -> Option<Fault> {
        let loss = bad_move.loss();
        let costs_a_piece =
            |it: &Candidate| it.takes_a_piece() && (it.difference > 0 || loss > MOST_LOSS_PER_POINT_AT_ALL);
        let whole = candidates.choose(|it| it.explains(loss, MOST_LOSS_PER_POINT)).or(candidates.choose(costs_a_piece));
        let draw = draws::by_checks(bad_move);
        // What the better move would have won is told with a perpetual check, unless it is plain.
        let yields_to_the_draw = |it: &Candidate| {
            matches!(draw, Some(Reason::PerpetualCheck { .. }))
                && it.is_missed
                && !it.tactic.is_mate()
                && !it.takes_a_piece()
        };
        if let Some(candidate) = whole.filter(|it| !yields_to_the_draw(it)) {
            return Some(self.tactical_fault(bad_move, candidate));
        }
        if let Some(reason) = draw.or_else(|| self.grave_flaw(bad_move)) {
            return Some((reason, None));
        }
        // The best line may give up something too, for which it has its reasons.
        let is_large =
            |it: &Candidate| it.tactic.haul.points > 2 && it.difference > 0 && it.tactic.is_short() && it.is_sound();
        match candidates
            .choose(|it| it.explains(loss, MOST_LOSS_PER_POINT_AT_ALL) || is_large(it) || it.costs_the_queen())
        {
            Some(candidate) => Some(self.tactical_fault(bad_move, candidate)),
            None => Some((self.lesser_flaw(bad_move)?, None)),
        }
    }

    fn tactical_fault(&mut self, bad_move: &BadMove, candidate: &Candidate) -> Fault {
        let tactic = candidate.tactic.clone();
        let reason = if candidate.is_missed { Reason::Missed(tactic) } else { self.allowed(bad_move, tactic) };
        (reason, candidate.natural_reply.clone())
    }

    fn allowed(&mut self, bad_move: &BadMove, tactic: Tactic) -> Reason {
        let was_threatened = self.threat(bad_move.position()).is_some_and(|threat| cause::is_same(&threat, &tactic));
        Reason::Allowed {
            cause: cause::cause(bad_move, &tactic, was_threatened),
            saved: Proof::balance(bad_move.best_line) >= 0 && cause::is_saved(bad_move, &tactic),
            tactic,
        }
    }
}
