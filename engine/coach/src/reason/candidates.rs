//! The tactics in the two lines, and how much of a loss each accounts for.

use oakboard_rules::{Game, MoveFacts, Role};

use super::{BadMove, DECISIVE};
use crate::{Coach, Evaluation, LineMove, Motif, Tactic, explanation::NaturalReply, features, motifs::Proof};

/// In centipawns. A line whose gain is offset by more has stopped before the other side wins it back.
const MOST_COMPENSATION: i32 = 280;
/// In half-moves.
const LONGEST_SMALL_GAIN: usize = 6;
/// A mate in more moves than this is not what a learner should hear first.
const PLAIN_MATE: u32 = 3;

pub(super) struct Candidates {
    allowed: Option<Candidate>,
    pub(super) missed: Option<Candidate>,
}

impl Candidates {
    /// Returns the one to tell, of those that pass the test.
    pub(super) fn choose(&self, is_enough: impl Fn(&Candidate) -> bool) -> Option<&Candidate> {
        let [allowed, missed] = [&self.allowed, &self.missed].map(|it| it.as_ref().filter(|it| is_enough(it)));
        match (allowed, missed) {
            (Some(allowed), Some(missed)) if missed.outweighs(allowed) => Some(missed),
            _ => allowed.or(missed),
        }
    }
}

/// A tactic in one of the two lines, which may be the reason.
pub(super) struct Candidate {
    pub(super) tactic: Tactic,
    pub(super) is_missed: bool,
    pub(super) natural_reply: Option<NaturalReply>,
    /// How far apart the two lines end, in pawns.
    pub(super) difference: i32,
    /// Whether the gain may not last beyond the line's end.
    is_illusory: bool,
}

impl Candidate {
    /// Returns whether it accounts for the loss. A pawn does if the natural reply would lose far more.
    pub(super) fn explains(&self, loss: i32, per_point: i32) -> bool {
        let answer = self.natural_reply.as_ref().filter(|it| !it.only_wins_back).map(|natural| &natural.answer);
        let threatens_mate = matches!(self.tactic.motif, Motif::Threat(threat) if threat.is_mate());
        let points = self.difference + answer.map_or(0, |answer| answer.haul.points / 2);
        self.tactic.is_mate()
            || self.is_sound()
                && 2 * self.difference >= self.tactic.haul.points
                && (points * per_point >= loss || threatens_mate || answer.is_some_and(Tactic::is_mate))
    }

    pub(super) fn is_sound(&self) -> bool {
        !self.is_far_fetched() && !self.is_illusory
    }

    /// Returns whether it comes late, and is either small or unforced. Another search would show another line.
    fn is_far_fetched(&self) -> bool {
        let Tactic { motif, line, haul, after } = &self.tactic;
        let is_quiet = line[0].facts.captured.is_none() && !line[0].facts.check;
        let is_forcing = |pair: &[LineMove]| pair[0].facts.check || pair[1].facts.captured.is_some();
        match motif {
            Motif::Material | Motif::Attack { .. } if self.natural_reply.is_some() => false,
            Motif::Material | Motif::Attack { .. } => {
                let is_given = matches!(&line[..], [_, gift, last] if gift.facts.captured.is_none() && last.facts.to == gift.facts.to);
                haul.points == 1 && (line.len() > 4 || is_given) || haul.points == 2 && line.len() > LONGEST_SMALL_GAIN
            }
            Motif::Threat(threat) if threat.is_mate() => false,
            Motif::Threat(_) => *after > 3 || haul.points == 1 && (*after == 3 || line.len() > LONGEST_SMALL_GAIN),
            Motif::Mate { .. } | Motif::Promotion { .. } => false,
            _ if *after > 3 => is_quiet || !line[..*after].chunks_exact(2).all(is_forcing),
            _ => is_quiet && *after == 3 && haul.won.first() == Some(&Role::Pawn),
        }
    }

    /// Returns whether its first move wins a piece, which a learner must hear of however the other line goes on.
    pub(super) fn takes_a_piece(&self) -> bool {
        let Some(victim) = self.tactic.line[0].facts.captured else { return false };
        let is_plain = matches!(self.tactic.motif, Motif::Hanging { .. } | Motif::Exchange { .. }) || !self.is_illusory;
        is_plain
            && victim.role != Role::Pawn
            && self.tactic.haul.points > 1
            && self.tactic.haul.won.iter().any(|won| won.points() == victim.role.points())
    }

    /// Returns whether the move allows the queen to be won at once, at whatever price.
    pub(super) fn costs_the_queen(&self) -> bool {
        !self.is_missed && self.tactic.after <= 1 && self.tactic.haul.won.contains(&Role::Queen) && self.is_sound()
    }

    /// Returns whether a missed tactic is told before an allowed one, with which the better move would be told too.
    fn outweighs(&self, allowed: &Self) -> bool {
        let is_told_quickly = self.tactic.is_mate() || self.tactic.is_short();
        let is_sooner = self.tactic.after <= 1 && self.tactic.is_short() && allowed.tactic.after >= 3;
        let margin = match allowed.weight() {
            1 => 0,
            _ if is_sooner && !allowed.tactic.is_mate() => -1,
            _ => 2,
        };
        self.weight() > allowed.weight() + margin && (is_told_quickly || !allowed.takes_a_piece())
    }

    fn weight(&self) -> i32 {
        match self.tactic.motif {
            Motif::Mate { moves: ..=PLAIN_MATE, .. } => 100,
            Motif::Mate { .. } => 6,
            _ => self.tactic.haul.points,
        }
    }
}

impl Coach {
    pub(super) fn candidates(&mut self, bad_move: &BadMove) -> Candidates {
        let BadMove { with_best, with_played, best_line, refutation, .. } = *bad_move;
        let played = bad_move.position().facts(bad_move.mv);
        let allowed = self.prove_any_gain(refutation, -with_played, Some(played));
        let allowed = allowed.map(|proof| self.candidate(&proof, -with_played, false, Proof::balance(best_line)));
        let won_anyway = Proof::balance(&bad_move.played_line());
        let missed = self.prove_any_gain(best_line, with_best, None);
        let missed = missed.map(|proof| self.candidate(&proof, with_best, true, -won_anyway));
        let is_taken_too = |it: &Candidate| {
            bad_move.takes_the_same() && matches!(it.tactic.motif, Motif::Hanging { .. } | Motif::Exchange { .. })
        };
        Candidates { allowed, missed: missed.filter(|it| !is_taken_too(it)) }
    }

    fn prove_any_gain(&mut self, line: &Game, evaluation: Evaluation, previous: Option<MoveFacts>) -> Option<Proof> {
        self.prove(line, evaluation, previous).or_else(|| Proof::of_slow_gain(line, evaluation, previous))
    }

    /// `evaluation` is for the side that begins the proof.
    fn candidate(
        &mut self,
        proof: &Proof,
        evaluation: Evaluation,
        is_missed: bool,
        in_the_other_line: i32,
    ) -> Candidate {
        let tactic = self.tell(proof);
        let natural_reply = self.natural_reply(proof, &tactic);
        let is_illusory = natural_reply.is_none() && proof.can_be_taken_back() || is_offset(proof, evaluation);
        Candidate { difference: tactic.haul.points + in_the_other_line, is_illusory, is_missed, tactic, natural_reply }
    }
}

/// Returns whether the evaluation is far below what the material at the proof's end would give.
fn is_offset(proof: &Proof, evaluation: Evaluation) -> bool {
    let line = proof.line();
    let lead = 100 * features::lead(line.position().board(), line.start().turn());
    let least = lead.min(DECISIVE) - MOST_COMPENSATION;
    line.moves().len() > 1 && matches!(evaluation, Evaluation::Centipawns(score) if score < least)
}
