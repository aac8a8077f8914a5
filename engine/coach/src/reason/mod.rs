//! Chooses what to say about a bad move, from the two lines.

mod better_move;
mod cause;
mod draws;
mod flaws;

use oakboard_rules::{Game, Move, Position, Role};

use crate::{
    Coach, Evaluation, LineMove, Motif, Reason, Tactic,
    explanation::{Details, NaturalReply},
    features,
    motifs::Proof,
};

/// Material is the whole reason if it comes to a pawn for every so many centipawns that the move lost.
const MOST_LOSS_PER_POINT: i32 = 250;
/// Up to here it is still the largest part, and is given if nothing accounts for the rest.
const MOST_LOSS_PER_POINT_AT_ALL: i32 = 380;
/// Beyond this many centipawns, a lead is a win and its size says little.
const DECISIVE: i32 = 600;
/// In centipawns. A line whose gain is offset by more has stopped before the other side wins it back.
const MOST_COMPENSATION: i32 = 280;
/// In half-moves.
const LONGEST_SMALL_GAIN: usize = 6;
/// A mate in more moves than this is not what a learner should hear first.
const PLAIN_MATE: u32 = 3;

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

    fn played_line(&self) -> Game {
        let mut game = Game::new(*self.position());
        game.play(self.mv);
        for &mv in self.refutation.moves() {
            game.play(mv);
        }
        game
    }
}

/// A tactic in one of the two lines, which may be the reason.
struct Candidate {
    tactic: Tactic,
    natural_reply: Option<NaturalReply>,
    /// How far apart the two lines end, in pawns.
    difference: i32,
    /// Whether the gain may not last beyond the line's end.
    is_illusory: bool,
}

impl Candidate {
    /// Returns whether it accounts for the loss. A pawn does if the natural reply would lose far more.
    fn explains(&self, loss: i32, per_point: i32) -> bool {
        let answer = self.natural_reply.as_ref().filter(|it| !it.only_wins_back).map(|natural| &natural.answer);
        let threatens_mate = matches!(self.tactic.motif, Motif::Threat(threat) if threat.is_mate());
        let points = self.difference + answer.map_or(0, |answer| answer.haul.points / 2);
        self.tactic.is_mate()
            || !self.is_far_fetched()
                && !self.is_illusory
                && 2 * self.difference >= self.tactic.haul.points
                && (points * per_point >= loss || threatens_mate || answer.is_some_and(Tactic::is_mate))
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
    fn takes_a_piece(&self) -> bool {
        let Some(victim) = self.tactic.line[0].facts.captured else { return false };
        let is_plain = matches!(self.tactic.motif, Motif::Hanging { .. } | Motif::Exchange { .. }) || !self.is_illusory;
        is_plain
            && victim.role != Role::Pawn
            && self.tactic.haul.points > 1
            && self.tactic.haul.won.contains(&victim.role)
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
    /// Returns the main thing that is wrong with the move, if the lines show one, and what goes with it.
    pub(crate) fn find_fault(&mut self, bad_move: &BadMove) -> (Option<Reason>, Details) {
        if let Some(draw) = draws::by_rule(bad_move) {
            return (Some(draw), Details::default());
        }
        let kept_by_best = Proof::balance(bad_move.best_line);
        let played = Some(bad_move.position().facts(bad_move.mv));
        let allowed = self.prove(bad_move.refutation, -bad_move.with_played, played);
        let allowed = allowed.or_else(|| Proof::of_slow_gain(bad_move.refutation, -bad_move.with_played, played));
        let allowed = allowed.map(|proof| self.candidate(&proof, -bad_move.with_played, kept_by_best));
        let missed = self.prove(bad_move.best_line, bad_move.with_best, None);
        let missed = missed.or_else(|| Proof::of_slow_gain(bad_move.best_line, bad_move.with_best, None));
        let missed =
            missed.map(|proof| self.candidate(&proof, bad_move.with_best, -Proof::balance(&bad_move.played_line())));
        let choose = |is_enough: &dyn Fn(&Candidate) -> bool| match [&allowed, &missed]
            .map(|it| it.as_ref().filter(|it| is_enough(it)))
        {
            [Some(allowed), Some(missed)] if missed.outweighs(allowed) => Some((missed, true)),
            [Some(allowed), _] => Some((allowed, false)),
            [None, missed] => missed.map(|missed| (missed, true)),
        };
        let loss = bad_move.loss();
        let mut chosen = choose(&|it| it.explains(loss, MOST_LOSS_PER_POINT));
        chosen = chosen
            .or_else(|| choose(&|it| it.takes_a_piece() && (it.difference > 0 || loss > MOST_LOSS_PER_POINT_AT_ALL)));
        // What the better move would have won is told with the perpetual check.
        let is_plain = |(it, is_missed): (&Candidate, bool)| !is_missed || it.tactic.is_mate() || it.takes_a_piece();
        let mut reason = draws::by_checks(bad_move).filter(|draw| {
            chosen.is_none() || matches!(draw, Reason::PerpetualCheck { .. }) && !chosen.is_some_and(is_plain)
        });
        if reason.is_some() {
            chosen = None;
        } else if chosen.is_none() {
            reason = self.grave_flaw(bad_move);
        }
        if chosen.is_none() && reason.is_none() {
            // The best line may give up something too, for which it has its reasons.
            let is_large = |it: &Candidate| it.tactic.haul.points > 2 && it.difference > 0 && it.tactic.is_short();
            chosen = choose(&|it| it.explains(loss, MOST_LOSS_PER_POINT_AT_ALL) || is_large(it));
        }
        let natural_reply = chosen.and_then(|(candidate, _)| candidate.natural_reply.clone());
        let reason = match chosen {
            Some((missed, true)) => Some(Reason::Missed(missed.tactic.clone())),
            Some((allowed, false)) => Some(self.allowed(bad_move, allowed.tactic.clone(), kept_by_best >= 0)),
            None => reason.or_else(|| self.lesser_flaw(bad_move)),
        };
        let purpose = self.better_moves_purpose(
            bad_move,
            reason.as_ref(),
            missed.filter(|it| !it.is_illusory).map(|it| it.tactic),
        );
        (reason, Details { natural_reply, purpose, ..Details::default() })
    }

    /// `evaluation` is for the side that begins the proof.
    fn candidate(&mut self, proof: &Proof, evaluation: Evaluation, in_the_other_line: i32) -> Candidate {
        let tactic = self.tell(proof);
        let natural_reply = self.natural_reply(proof, &tactic);
        let is_illusory = natural_reply.is_none() && proof.can_be_taken_back() || is_offset(proof, evaluation);
        Candidate { difference: tactic.haul.points + in_the_other_line, is_illusory, tactic, natural_reply }
    }

    fn allowed(&mut self, bad_move: &BadMove, tactic: Tactic, can_be_saved: bool) -> Reason {
        let was_threatened = self.threat(bad_move.position()).is_some_and(|threat| cause::is_same(&threat, &tactic));
        Reason::Allowed {
            cause: cause::cause(bad_move, &tactic, was_threatened),
            saved: can_be_saved && cause::is_saved(bad_move, &tactic),
            tactic,
        }
    }
}

/// Returns whether the evaluation is far below what the material at the proof's end would give.
fn is_offset(proof: &Proof, evaluation: Evaluation) -> bool {
    let line = proof.line();
    let lead = 100 * features::lead(line.position().board(), line.start().turn());
    let least = lead.min(DECISIVE) - MOST_COMPENSATION;
    line.moves().len() > 1 && matches!(evaluation, Evaluation::Centipawns(score) if score < least)
}
