//! The searches that an explanation rests on.

use std::{cmp, iter};

use oakboard_rules::{Game, Move, MoveFacts, Outcome, Position};
use oakboard_search::{Engine, Limits, Score, Stop};

use crate::{
    Evaluation, Explanation, Purpose, Searches, Step, Verdict,
    reason::{self, Case},
    searches::{Appraisal, Look},
    sight::{self, Proof},
};

/// Every position gets this many nodes, on one thread and from an empty table, so that results repeat everywhere.
const NODES: u64 = 140_000;
/// For side questions, such as what was threatened.
const GLANCE: u64 = 8_000;
const HASH_MEGABYTES: usize = 2;
/// In half-moves. A shorter line is searched on from its end.
const SHORTEST_LINE: usize = 12;
/// In moves. A longer mate cannot be told from a slower one, nor explained.
pub(crate) const LONGEST_MATE: u32 = 7;
/// With this many centipawns, a side will mate whether or not the search sees it.
const OVERWHELMING: i32 = 700;
/// A longer search next to never clears a move that loses this many points of winning chances.
const PLAIN_BLUNDER: f64 = 25.0;
/// The engine counts a small lead for less than Lichess's scale does, and a large one for more. A score is multiplied
/// by the first of these, and then by a half once it reaches the second.
const SCALE: (f64, f64) = (1.5, 800.0);

impl From<Score> for Evaluation {
    fn from(score: Score) -> Self {
        match score.mate_in() {
            Some(moves @ 1..) => Self::Mates(moves.unsigned_abs()),
            Some(moves) => Self::IsMated(moves.unsigned_abs()),
            None => {
                let lead = f64::from(score.centipawns());
                Self::Centipawns((SCALE.0 * lead / (1.0 + lead.abs() / SCALE.1)).round() as i32)
            }
        }
    }
}

/// Judges a position by itself, whatever moves led to it, so that a move gets the same words in a game and alone.
pub struct Coach {
    engine: Engine,
    stop: Stop,
    searches: Searches,
}

impl Coach {
    /// It searches on the calling thread, which needs [`Engine::THREAD_STACK`]. Once `stop` is raised, its answers
    /// come at once and mean nothing.
    pub fn new(searches: Searches, stop: Stop) -> Self {
        Self { engine: Engine::new(HASH_MEGABYTES), stop, searches }
    }

    fn look(&mut self, position: &Position, look: Look) -> Appraisal {
        self.searches.get(position, look).unwrap_or_else(|| {
            let appraisal = self.search(position, [GLANCE, NODES, 4 * NODES][look as usize]);
            if !self.stop.is_raised() {
                self.searches.insert(position, look, appraisal.clone());
            }
            appraisal
        })
    }

    fn search(&mut self, position: &Position, nodes: u64) -> Appraisal {
        self.engine.clear();
        let mut game = Game::new(*position);
        let mut evaluation = None;
        loop {
            let limits = Limits::nodes(if evaluation.is_none() { nodes } else { GLANCE.min(nodes / 8) });
            // A mate or a stalemate has no moves to search.
            let Some(best) = self.engine.search(&game, &limits, &self.stop, |_| {}).lines.into_iter().next() else {
                break;
            };
            iter::once(best.first).chain(best.continuation).for_each(|mv| game.play(mv));
            let wanted = match *evaluation.get_or_insert(Evaluation::from(best.score)) {
                Evaluation::Mates(moves @ ..=LONGEST_MATE) | Evaluation::IsMated(moves @ ..=LONGEST_MATE) => {
                    2 * moves as usize
                }
                _ => SHORTEST_LINE,
            };
            if game.moves().len() >= wanted || game.outcome().is_some() {
                break;
            }
        }
        let ended = if position.in_check() { Evaluation::IsMated(0) } else { Evaluation::Centipawns(0) };
        let is_dead = position.board().has_insufficient_material();
        Appraisal {
            evaluation: if is_dead { Evaluation::Centipawns(0) } else { evaluation.unwrap_or(ended) },
            line: game.turns().map(|(position, mv)| position.uci(mv)).collect::<Vec<_>>().join(" "),
        }
    }

    pub(crate) fn appraise(&mut self, position: &Position) -> Appraisal {
        let usual = self.look(position, Look::Usual);
        // A line that mates sooner than its score says is a sign of a mate that is short enough to explain.
        let is_understated = match usual.evaluation {
            Evaluation::Mates(moves) | Evaluation::IsMated(moves) => {
                moves > LONGEST_MATE && usual.game(position).outcome() == Some(Outcome::Checkmate)
            }
            Evaluation::Centipawns(_) => false,
        };
        if is_understated { self.look(position, Look::Deep) } else { usual }
    }

    /// Where the line leaves a capture unanswered, a learner asks "why not take back?". If taking back loses about as
    /// much, and to a motif with a name, that line is the one to show.
    pub(crate) fn prove(
        &mut self,
        line: &Game,
        evaluation: Evaluation,
        provocation: Option<MoveFacts>,
    ) -> Option<Proof> {
        let proof = Proof::of(line, evaluation, provocation)?;
        let natural = proof.with_taking_back().and_then(|mut line| {
            let position = *line.position();
            let appraisal = self.appraise(&position);
            appraisal.game(&position).moves().iter().for_each(|&mv| line.play(mv));
            Proof::of(&line, evaluation, provocation)
        });
        let is_clearer = |natural: &Proof| natural.has_a_name() && natural.haul.points.abs_diff(proof.haul.points) <= 1;
        Some(natural.filter(is_clearer).unwrap_or(proof))
    }

    /// What the side that has just moved would win if it could move again.
    pub(crate) fn threat(&mut self, position: &Position) -> Option<Proof> {
        let passed = position.after_pass()?;
        let appraisal = self.look(&passed, Look::Glance);
        Proof::of(&appraisal.game(&passed), appraisal.evaluation, None)
    }

    /// The best play after a legal move, and the motifs that it gains by. It costs half of what `explain` does.
    #[doc(hidden)]
    pub fn refute(&mut self, position: &Position, mv: Move) -> (Game, Vec<String>) {
        let reply = self.appraise(&position.after(mv));
        let line = reply.game(&position.after(mv));
        let (facts, mut proof) = (position.facts(mv), |provocation| self.prove(&line, reply.evaluation, provocation));
        // A tactic that only wins back what the move took is one all the same. Plain taking back is not.
        let takes_back = line.moves().first().is_some_and(|first| first.to() == facts.to);
        let proof = proof(Some(facts)).or_else(|| proof(None).filter(|_| !takes_back));
        (line, proof.map(|proof| sight::themes(&proof)).unwrap_or_default())
    }

    /// Judges one of the position's legal moves.
    pub fn explain(&mut self, position: &Position, mv: Move) -> Explanation {
        let (after, best) = (position.after(mv), self.appraise(position));
        let (best_line, (refutation, motifs)) = (best.game(position), self.refute(position, mv));
        let with_played = a_move_earlier(self.appraise(&after).evaluation);
        let (verdict, [with_best, with_played]) = match (best.evaluation, with_played) {
            _ if best_line.moves().first() == Some(&mv) || with_played == Evaluation::Mates(1) => {
                (Verdict::Best, [with_played; 2])
            }
            (Evaluation::Mates(moves), Evaluation::Centipawns(OVERWHELMING..))
                if moves > LONGEST_MATE || self.still_mates(&after) =>
            {
                (Verdict::Good, [with_played; 2])
            }
            (with_best, _) => {
                let both @ [with_best, with_played] = self.second_opinion(position, mv, [with_best, with_played]);
                (Verdict::of(with_best, with_played), both)
            }
        };
        let case = Case { position, mv, with_best, with_played, best_line: &best_line, refutation: &refutation };
        let reason = verdict.is_marked().then(|| reason::find(&case, self)).flatten();
        let played = Step::of(position, mv);
        Explanation {
            best_line: if verdict == Verdict::Best {
                iter::once(played.clone()).chain(Step::all(&refutation)).collect()
            } else {
                Step::all(&best_line)
            },
            refutation: Step::all(&refutation),
            played,
            verdict,
            with_best,
            with_played,
            motifs,
            reason,
        }
    }

    /// A blunder by a narrow margin is searched again for longer, and the move gets the benefit of any doubt.
    fn second_opinion(&mut self, position: &Position, mv: Move, first: [Evaluation; 2]) -> [Evaluation; 2] {
        let [with_best @ Evaluation::Centipawns(_), with_played @ Evaluation::Centipawns(_)] = first else {
            return first;
        };
        let is_narrow = with_best.chances() - with_played.chances() < PLAIN_BLUNDER;
        if !is_narrow || Verdict::of(with_best, with_played) != Verdict::Blunder {
            return first;
        }
        let best_again = self.look(position, Look::Deep).evaluation;
        let played_again = a_move_earlier(self.look(&position.after(mv), Look::Deep).evaluation);
        let by_chances = |one: &Evaluation, other: &Evaluation| one.chances().total_cmp(&other.chances());
        [cmp::min_by(with_best, best_again, by_chances), cmp::max_by(with_played, played_again, by_chances)]
    }

    /// A slower mate may lie just beyond the usual search.
    fn still_mates(&mut self, after: &Position) -> bool {
        matches!(self.look(after, Look::Deep).evaluation, Evaluation::IsMated(_))
    }

    /// What a move that the engine has chosen is for, if that is plain.
    pub fn purpose(&mut self, position: &Position, mv: Move) -> Option<Purpose> {
        let reply = self.appraise(&position.after(mv));
        let (evaluation, line) = (a_move_earlier(reply.evaluation), format!("{} {}", position.uci(mv), reply.line));
        if let Some(proof) = Proof::of(&Appraisal { evaluation, line }.game(position), evaluation, None) {
            return Some(Purpose::Wins(proof.tactic()));
        }
        let loses_anyway = matches!(reply.evaluation, Evaluation::Mates(_))
            || Proof::of(&reply.game(&position.after(mv)), reply.evaluation, Some(position.facts(mv))).is_some();
        self.threat(position).filter(|_| !loses_anyway).map(|threat| Purpose::Parries(threat.tactic()))
    }
}

/// The same for the side that has just moved, as it stood before that move.
fn a_move_earlier(evaluation: Evaluation) -> Evaluation {
    match -evaluation {
        Evaluation::Mates(moves) => Evaluation::Mates(moves.saturating_add(1)),
        other => other,
    }
}

impl Step {
    fn of(position: &Position, mv: Move) -> Self {
        Self { uci: position.uci(mv), facts: position.facts(mv) }
    }

    pub(crate) fn all(line: &Game) -> Vec<Self> {
        line.turns().map(|(position, mv)| Self::of(position, mv)).collect()
    }
}
