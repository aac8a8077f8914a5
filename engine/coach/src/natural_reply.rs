//! The answer to a learner's "but why can't I just…?".

use oakboard_human::{Rating, predict};
use oakboard_rules::{MoveFacts, Placed, Position, Role};
use oakboard_search::internals::{MATERIAL, exchange_at_least};

use crate::{
    Coach, LineMove, Motif, Tactic,
    cache::Effort,
    explanation::NaturalReply,
    motifs::{A_PIECE, Proof, worth},
    tactic::{Threat, ThreatKind},
};

/// Whose "why not?" is answered. It is the same for every player, so that a move always gets the same reason.
const LEARNER: f64 = 1100.0;
/// The flight of an attacked piece is asked about if a learner plays it so often.
const NATURAL: f32 = 0.1;

impl Coach {
    /// Returns the first defence that a learner would try and the proof's line does not, with what it loses to.
    pub(crate) fn natural_reply(&mut self, proof: &Proof, tactic: &Tactic) -> Option<NaturalReply> {
        let attacked = match tactic.motif {
            Motif::Attack { victim, .. } => Some(victim),
            Motif::Threat(Threat { first, kind: ThreatKind::Capture | ThreatKind::CaptureByAnother })
                if tactic.after == 1 =>
            {
                first.captured
            }
            _ => None,
        };
        let last = match tactic.motif {
            Motif::Hanging { .. } | Motif::Pin { barred: Some(_), .. } => return None,
            Motif::Material | Motif::Attack { .. } => 3,
            _ => tactic.after.clamp(1, 3),
        };
        for after in (1..=last.min(tactic.line.len())).step_by(2) {
            let mut game = proof.line().clone();
            game.truncate(after);
            let position = *game.position();
            let landing = tactic.line[after - 1].facts.to;
            let chosen = tactic.line.get(after).map(|line_move| line_move.facts);
            let gives_up_a_piece = chosen.zip(tactic.line.get(after + 1)).is_some_and(|(chosen, next)| {
                let price = chosen.captured.map_or(0, |it| worth(it.role));
                next.facts.to == chosen.to && worth(chosen.piece.role) > price + 3
            });
            if chosen.is_some_and(|chosen| chosen.to == landing) && !gives_up_a_piece {
                continue;
            }
            let likely = predict(&game, Rating::nearest(LEARNER));
            let capture = likely.iter().find(|it| it.mv.to() == landing && position.captured(it.mv).is_some());
            let stays = |piece: &Placed| after == 1 && chosen.is_none_or(|chosen| chosen.from != piece.square);
            let flight = attacked.filter(stays).and_then(|piece| likely.iter().find(|it| it.mv.from() == piece.square));
            for natural in [capture, flight.filter(|it| it.chance >= NATURAL)].into_iter().flatten() {
                let reply = LineMove::of(&position, natural.mv);
                if Some(reply.facts) == chosen {
                    continue;
                }
                let next = position.after(natural.mv);
                if let Some(answer) = self.answer(&next, reply.facts) {
                    return Some(NaturalReply { after, reply, answer, only_wins_back: false });
                }
                if tactic.line[after - 1].facts.captured.is_some()
                    && let Some(answer) = self.wins_back(&next, reply.facts)
                {
                    return Some(NaturalReply { after, reply, answer, only_wins_back: true });
                }
            }
            // Nobody would give up a piece like that, unless the likeliest move were mated.
            if gives_up_a_piece
                && !tactic.is_mate()
                && let Some(natural) = likely.iter().find(|it| Some(position.facts(it.mv)) != chosen)
                && let reply = LineMove::of(&position, natural.mv)
                && let Some(answer) = self.answer(&position.after(natural.mv), reply.facts).filter(Tactic::is_mate)
            {
                return Some(NaturalReply { after, reply, answer, only_wins_back: false });
            }
        }
        None
    }

    /// Returns what a reply loses to, unless that is only that the piece which it moves is taken in turn.
    fn answer(&mut self, position: &Position, reply: MoveFacts) -> Option<Tactic> {
        let analysis = self.searcher.position(position, Effort::Side);
        let proof = Proof::of(&analysis.game(position), analysis.evaluation, Some(reply))?;
        let answer = self.tell(&proof);
        let is_obvious = matches!(answer.motif, Motif::Hanging { victim, .. } | Motif::Exchange { victim, .. } if victim.square == reply.to);
        // The search may put that off, and win the same piece by a longer way.
        let is_put_off = !answer.is_mate() && is_simply_lost(position, reply);
        let is_plain = answer.is_mate() || answer.is_short() && (answer.haul.points > 1 || answer.line.len() <= 4);
        // In a lost position the search gives up a piece that it could have moved, which proves nothing.
        let is_unforced = matches!(answer.motif, Motif::Material | Motif::Attack { .. })
            && matches!(&answer.line[..], [first, next, ..] if !first.facts.check && next.facts.captured.is_none());
        (is_plain && !is_obvious && !is_put_off && !is_unforced).then_some(answer)
    }

    /// Returns the named tactic by which a piece that was offered is won back, once a reply has taken it.
    fn wins_back(&mut self, position: &Position, reply: MoveFacts) -> Option<Tactic> {
        let offered = reply.captured.filter(|it| it.role != Role::Pawn)?.role.points().cast_signed();
        let analysis = self.searcher.position(position, Effort::Side);
        let proof = Proof::of(&analysis.game(position), analysis.evaluation, None).filter(Proof::has_named_motif)?;
        Some(proof.tactic()).filter(|answer| answer.is_short() && answer.haul.points >= offered)
    }
}

/// Returns whether the piece that a reply has moved can be taken, for a piece's worth more than the reply took.
fn is_simply_lost(position: &Position, reply: MoveFacts) -> bool {
    let took = reply.captured.map_or(0, |it| MATERIAL[it.role.index()]);
    position.legal_moves().into_iter().any(|mv| mv.to() == reply.to && exchange_at_least(position, mv, took + A_PIECE))
}
