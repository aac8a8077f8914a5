//! From a line to a tactic that can be told, with the searches that this takes.

use oakboard_rules::{Game, Move, MoveFacts, Position, Role, Square};
use oakboard_search::internals::exchange_at_least;

use crate::{
    Coach, Evaluation, Motif, Tactic,
    cache::Effort,
    motifs::{A_PIECE, Proof, shields_its_king},
    tactic::{Threat, ThreatKind},
};

/// A threat is looked for among so many of a tactic's moves.
const FIRST_MOVES: usize = 5;
/// A threat that takes more half-moves than this would not be followed.
const PLAIN_LINE: usize = 5;

impl Coach {
    /// Returns the part of `line` that mates or wins material, if there is one.
    ///
    /// Where the line leaves a capture unanswered, a learner asks "why not take back?". If taking back loses about as
    /// much, and to a motif with a name, that line is the one to show.
    pub(crate) fn prove(
        &mut self,
        line: &Game,
        evaluation: Evaluation,
        previous_move: Option<MoveFacts>,
    ) -> Option<Proof> {
        let proof = Proof::of(line, evaluation, previous_move)?;
        if let Some(mut recapture) = proof.with_recapture() {
            let position = *recapture.position();
            for &mv in self.searcher.position(&position, Effort::Usual).game(&position).moves() {
                recapture.play(mv);
            }
            if let Some(natural) = Proof::of(&recapture, evaluation, previous_move)
                && natural.has_named_motif()
                && natural.gain.points.abs_diff(proof.gain.points) <= 1
            {
                return Some(natural);
            }
        }
        Some(proof)
    }

    /// Returns what the side that has just moved would win if it could move again.
    pub(crate) fn threat(&mut self, position: &Position) -> Option<Tactic> {
        let passed = position.after_pass()?;
        let analysis = self.searcher.position(&passed, Effort::Quick);
        Proof::of(&analysis.game(&passed), analysis.evaluation, None).map(|proof| proof.tactic())
    }

    /// Returns the threat that the move at `index` makes, if it is new, plain, and worth more than so many pawns.
    pub(crate) fn new_threat(&mut self, line: &Game, index: usize, more_than: i32) -> Option<Threat> {
        let tactic = self.threat(line.positions().get(index + 1)?)?;
        let threat = tactic.as_threat()?;
        let is_mate = threat.is_mate();
        // After a capture the other side is about to take back, and whatever would follow if it did not says nothing.
        let is_taken = line.moves().get(index + 1).is_some_and(|reply| reply.to() == line.moves()[index].to());
        let before = &line.positions()[index];
        let wins_at_once = |mv| before.facts(mv) == threat.first && exchange_at_least(before, mv, 1);
        let was_there = threat.kind == ThreatKind::Capture && before.legal_moves().into_iter().any(wins_at_once);
        (tactic.line.len() <= PLAIN_LINE && (is_mate || tactic.haul.points > more_than) && !is_taken && !was_there)
            .then(|| with_its_force(&line.positions()[index + 1], line.moves()[index].to(), threat))
    }

    /// Returns the proof's tactic. If it has no name or gets one late, that may be because the defender pays to stop a threat.
    pub(crate) fn tell(&mut self, proof: &Proof) -> Tactic {
        let tactic = proof.tactic();
        let before_the_motif = match tactic.motif {
            Motif::Material | Motif::Attack { .. } => tactic.line.len() - 1,
            Motif::Mate { .. } | Motif::Promotion { .. } => 0,
            _ => tactic.after.saturating_sub(FIRST_MOVES - 1),
        };
        for index in (0..FIRST_MOVES.min(before_the_motif)).step_by(2) {
            let facts = tactic.line[index].facts;
            // What a quiet first move threatens is its point, however small. A capture of a piece is its own.
            let more_than = if index == 0 && facts.captured.is_none() { 0 } else { tactic.haul.points };
            if facts.captured.is_none_or(|victim| victim.role == Role::Pawn)
                && let Some(threat) = self.new_threat(proof.line(), index, more_than)
                && (tactic.motif == Motif::Material
                    || !matches!(threat.kind, ThreatKind::Capture | ThreatKind::CaptureByAnother))
                && !matches!(threat.kind, ThreatKind::Material(_))
            {
                return Tactic { motif: Motif::Threat(threat), after: index + 1, ..tactic };
            }
        }
        tactic
    }
}

/// Tells apart the threat of a capture that is hidden, or cannot be sidestepped. The last move went to `attacker`.
fn with_its_force(position: &Position, attacker: Square, threat: Threat) -> Threat {
    let Threat { first: first @ MoveFacts { captured: Some(victim), .. }, kind: ThreatKind::Capture } = threat else {
        return threat;
    };
    if first.from != attacker {
        return Threat { first, kind: ThreatKind::CaptureByAnother };
    }
    let Some(passed) = position.after_pass().filter(|_| victim.role != Role::Pawn) else {
        return threat;
    };
    let is_another = |&mv: &Move| {
        mv.from() == attacker
            && mv.to() != first.to
            && exchange_at_least(&passed, mv, if passed.facts(mv).check { 1 } else { A_PIECE })
    };
    let other = passed.legal_moves().into_iter().find(is_another).and_then(|mv| passed.facts(mv).captured);
    let is_escape = |&mv: &Move| mv.from() == victim.square && exchange_at_least(position, mv, 0);
    let is_pinned = shields_its_king(position, victim.square);
    let kind = match other {
        Some(other) => ThreatKind::CaptureOfEither(other),
        None if is_pinned => ThreatKind::CaptureOfPinned,
        None if position.legal_moves().into_iter().filter(is_escape).count() <= 1 => ThreatKind::CaptureOfShutIn,
        None => ThreatKind::Capture,
    };
    Threat { first, kind }
}
