//! Chooses what to say about a bad move, from the two lines.

use oakboard_rules::{Board, Game, Move, Position, attacks};
use oakboard_search::internals::Assets;

use crate::{
    Aspect, Cause, Coach, Evaluation, Motif, Reason, Tactic,
    motifs::{Proof, attacked_by, is_captured, is_in_danger},
};

/// Material is the reason only if it comes to this many centipawns a pawn of what the move lost.
const MOST_LOSS_PER_POINT: i32 = 300;
/// Beyond this many centipawns, a lead is a win and its size says little.
const DECISIVE: i32 = 600;
/// The number of half-moves that a line is followed, at least, before its position is evaluated.
const LOOKAHEAD: usize = 3;
/// A mate in more moves than this is not what a learner should hear first.
const PLAIN_MATE: u32 = 3;

/// A marked move, with the two lines to compare.
pub(crate) struct BadMove<'a> {
    pub(crate) position: &'a Position,
    pub(crate) mv: Move,
    pub(crate) with_best: Evaluation,
    pub(crate) with_played: Evaluation,
    pub(crate) best_line: &'a Game,
    pub(crate) refutation: &'a Game,
}

impl BadMove<'_> {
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
        let mut game = Game::new(*self.position);
        game.play(self.mv);
        for &mv in self.refutation.moves() {
            game.play(mv);
        }
        game
    }
}

/// Returns the main thing that is wrong with the move, if the lines show one.
pub(crate) fn find(bad_move: &BadMove, coach: &mut Coach) -> Option<Reason> {
    let after = bad_move.refutation.start();
    if bad_move.refutation.moves().is_empty() && !after.is_checkmate() {
        return Some(Reason::Stalemate);
    }
    // What counts is how far apart the two lines end, in material.
    let with_best = Proof::balance(bad_move.best_line);
    let with_played = Proof::balance(&bad_move.played_line());
    let explains = |points: i32| points > 0 && points * MOST_LOSS_PER_POINT >= bad_move.loss();
    let allowed = coach
        .prove(bad_move.refutation, -bad_move.with_played, Some(bad_move.position.facts(bad_move.mv)))
        .filter(|proof| proof.mate_in().is_some() || explains(proof.gain.points + with_best));
    let missed = coach
        .prove(bad_move.best_line, bad_move.with_best, None)
        .filter(|proof| proof.mate_in().is_some() || explains(proof.gain.points - with_played));
    let weight = |proof: &Option<Proof>| {
        proof.as_ref().map(|proof| match proof.mate_in() {
            Some(..=PLAIN_MATE) => i32::MAX,
            Some(_) => 5,
            None => proof.gain.points,
        })
    };
    if weight(&missed) > weight(&allowed) {
        return missed.map(|proof| Reason::Missed(proof.tactic()));
    }
    let Some(proof) = allowed else { return perpetual_check(bad_move).or_else(|| positional(bad_move)) };
    let tactic = proof.tactic();
    let was_threatened = coach.threat(bad_move.position).is_some_and(|threat| is_same(&threat.tactic(), &tactic));
    Some(Reason::Allowed {
        cause: cause(bad_move, &tactic, was_threatened),
        saved: with_best >= 0 && is_saved(bad_move, &tactic),
        tactic,
    })
}

fn is_same(one: &Tactic, other: &Tactic) -> bool {
    let first = |tactic: &Tactic| {
        tactic.line.first().map(|line_move| (line_move.facts.from, line_move.facts.to, line_move.facts.captured))
    };
    let is_capture = |tactic: &Tactic| matches!(tactic.motif, Motif::Hanging { .. } | Motif::Exchange { .. });
    first(one) == first(other) && (one.motif == other.motif || is_capture(one) && is_capture(other))
}

fn cause(bad_move: &BadMove, tactic: &Tactic, was_threatened: bool) -> Cause {
    let before = bad_move.position.board();
    let after = bad_move.refutation.start().board();
    let from = bad_move.mv.from();
    if was_threatened {
        return Cause::Ignored;
    }
    match tactic.motif {
        Motif::Hanging { taker, victim } | Motif::Exchange { taker, victim } if tactic.after == 0 => {
            // A piece guards also from behind the one that takes.
            let defenders = |board: &Board| board.attackers(victim.square, board.occupied() & !taker.square.bit());
            let stops_guarding = defenders(before).contains(from) && !defenders(after).contains(bad_move.mv.landing());
            if victim.square == bad_move.mv.landing() {
                Cause::Offered
            } else if attacks::between(taker.square, victim.square).contains(from) {
                Cause::OpenedTheWay
            } else if is_in_danger(before, victim) && attacked_by(before, taker).contains(victim.square) {
                Cause::Ignored
            } else if stops_guarding {
                Cause::LeftItsPost
            } else {
                Cause::Other
            }
        }
        _ => Cause::Other,
    }
}

/// Returns whether the piece that the tactic takes at once is still on the board well into the best line.
fn is_saved(bad_move: &BadMove, tactic: &Tactic) -> bool {
    let (Motif::Hanging { victim, .. } | Motif::Exchange { victim, .. }) = tactic.motif else { return false };
    let is_there = bad_move.position.board().piece_at(victim.square) == Some(victim.piece());
    let mut line = bad_move.best_line.clone();
    line.truncate(2 * LOOKAHEAD);
    tactic.after == 0 && is_there && !is_captured(&line, 0, victim.square)
}

/// Finds a draw in which the position comes back with every move of the opponent's a check.
fn perpetual_check(bad_move: &BadMove) -> Option<Reason> {
    let positions = bad_move.refutation.positions();
    let earlier_occurrence = |ply: usize| positions[..ply].iter().position(|it| it.key() == positions[ply].key());
    let (first, again) = (0..positions.len()).find_map(|ply| Some((earlier_occurrence(ply)?, ply)))?;
    let is_all_checks = (first..again).filter(|plies| plies % 2 == 1).all(|plies| positions[plies].in_check());
    (is_all_checks && bad_move.with_played == Evaluation::Centipawns(0))
        .then_some(Reason::PerpetualCheck { plies: again })
}

/// Finds the part of the evaluation that accounts for most of the loss, if one does.
fn positional(bad_move: &BadMove) -> Option<Reason> {
    let weigh = |line: &Game| {
        let is_calm = |&plies: &usize| {
            let position = &line.positions()[plies];
            let next = line.moves()[plies];
            !position.in_check() && position.captured(next).is_none()
        };
        let plies = (LOOKAHEAD + 1..line.moves().len()).find(is_calm)?;
        Some((plies, Assets::of(&line.positions()[plies])))
    };
    let (_, best) = weigh(bad_move.best_line)?;
    let (plies, played) = weigh(&bad_move.played_line())?;
    let us = bad_move.position.turn().index();
    let them = (!bad_move.position.turn()).index();
    let lost = |side: usize, part: fn(&Assets) -> i32| part(&best[side]) - part(&played[side]);
    let losses = [
        (Aspect::OwnKing, lost(us, |it| it.king_cover) - lost(them, |it| it.attack_on_king)),
        (Aspect::AttackOnKing, lost(us, |it| it.attack_on_king) - lost(them, |it| it.king_cover)),
        (Aspect::OwnPassedPawn, lost(us, |it| it.passed_pawns).min(best[us].passed_pawns)),
        (Aspect::OtherPassedPawn, (-lost(them, |it| it.passed_pawns)).min(played[them].passed_pawns)),
        (Aspect::Pawns, lost(us, |it| it.pawn_structure)),
        (Aspect::Activity, lost(us, |it| it.activity) - lost(them, |it| it.activity)),
    ];
    let (aspect, loss) = losses.into_iter().max_by_key(|&(_, loss)| loss)?;
    (loss > 0 && 2 * loss > bad_move.loss() && bad_move.loss() > 0)
        .then_some(Reason::Positional { aspect, plies: plies - 1 })
}
