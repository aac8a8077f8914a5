//! The searches that an explanation rests on.

use std::{cmp, iter};

use oakboard_rules::{Game, Move, MoveFacts, Outcome, Position};
use oakboard_search::{Engine, Limits, Score, Stop};

use crate::{
    Evaluation, Explanation, LineMove, Purpose, SearchCache, Verdict,
    cache::{Analysis, Effort},
    motifs::{self, Proof},
    reason::{self, BadMove},
};

/// The nodes for each position. They are searched on one thread and from an empty table, so that results repeat
/// everywhere.
const NODES: u64 = 140_000;
/// The nodes for a side question, such as what was threatened.
const QUICK_NODES: u64 = 8_000;
const HASH_MEGABYTES: usize = 2;
/// The fewest half-moves that a line should have. A shorter one is searched on from its end.
const SHORTEST_LINE: usize = 12;
/// The most moves of a mate that is explained. A longer one cannot be told from a slower one.
pub(crate) const LONGEST_MATE: u32 = 7;
/// With this many centipawns, a side will mate whether or not the search sees it.
const OVERWHELMING: i32 = 700;
/// A longer search next to never clears a move that loses this many points of winning chances.
const PLAIN_BLUNDER: f64 = 25.0;
/// The factor from a small score to Lichess's scale, on which a small lead counts for more and a large one for less.
const SCALE_FACTOR: f64 = 1.5;
/// The score at which that factor has fallen to half.
const SCALE_HALVED_AT: f64 = 800.0;

impl From<Score> for Evaluation {
    fn from(score: Score) -> Self {
        match score.mate_in() {
            Some(moves @ 1..) => Self::Mates(moves.unsigned_abs()),
            Some(moves) => Self::IsMated(moves.unsigned_abs()),
            None => {
                let lead = f64::from(score.centipawns());
                Self::Centipawns((SCALE_FACTOR * lead / (1.0 + lead.abs() / SCALE_HALVED_AT)).round() as i32)
            }
        }
    }
}

/// A judge of single moves that searches on the calling thread. [`Reviewer`](crate::Reviewer) starts threads for it.
///
/// It judges a position by itself, whatever moves led to it, so that a move gets the same words in a game and alone.
///
/// ```
/// use oakboard_coach::{Coach, Motif, Purpose, SearchCache, Verdict};
/// use oakboard_rules::{Game, Position, Variant};
/// use oakboard_search::Stop;
///
/// let game = Game::new(Position::from_fen("6k1/5ppp/8/8/8/8/8/R3K3 w", Variant::Standard)?);
/// let mate = game.read_move("Ra8")?;
/// let mut coach = Coach::new(SearchCache::default(), Stop::default());
/// assert_eq!(coach.explain(game.position(), mate).verdict, Verdict::Best);
///
/// let Some(Purpose::Wins(tactic)) = coach.purpose(game.position(), mate) else { unreachable!() };
/// assert_eq!(tactic.motif, Motif::Mate { moves: 1, back_rank: true });
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Coach {
    engine: Engine,
    stop: Stop,
    searches: SearchCache,
}

impl Coach {
    /// Returns a coach that reads and fills `searches`. The thread that uses it needs [`Engine::THREAD_STACK`]. Once
    /// `stop` is raised, its answers come at once and mean nothing.
    pub fn new(searches: SearchCache, stop: Stop) -> Self {
        Self { engine: Engine::new(HASH_MEGABYTES), stop, searches }
    }

    fn cached_search(&mut self, position: &Position, effort: Effort) -> Analysis {
        if let Some(analysis) = self.searches.get(position, effort) {
            return analysis;
        }
        let nodes = match effort {
            Effort::Quick => QUICK_NODES,
            Effort::Usual => NODES,
            Effort::Deep => 4 * NODES,
        };
        let analysis = self.search(position, nodes);
        if !self.stop.is_raised() {
            self.searches.insert(position, effort, analysis.clone());
        }
        analysis
    }

    fn search(&mut self, position: &Position, nodes: u64) -> Analysis {
        self.engine.clear();
        let mut game = Game::new(*position);
        let mut evaluation = None;
        loop {
            let limits = Limits::nodes(if evaluation.is_none() { nodes } else { QUICK_NODES.min(nodes / 8) });
            // A mate or a stalemate has no moves to search.
            let Some(best) = self.engine.search(&game, &limits, &self.stop, |_| {}).lines.into_iter().next() else {
                break;
            };
            game.play(best.first);
            for mv in best.continuation {
                game.play(mv);
            }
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
        Analysis {
            evaluation: if is_dead { Evaluation::Centipawns(0) } else { evaluation.unwrap_or(ended) },
            line: game.turns().map(|(position, mv)| position.uci(mv)).collect::<Vec<_>>().join(" "),
        }
    }

    pub(crate) fn analyse(&mut self, position: &Position) -> Analysis {
        let usual = self.cached_search(position, Effort::Usual);
        // A line that mates sooner than its score says is a sign of a mate that is short enough to explain.
        let is_understated = match usual.evaluation {
            Evaluation::Mates(moves) | Evaluation::IsMated(moves) => {
                moves > LONGEST_MATE && usual.game(position).outcome() == Some(Outcome::Checkmate)
            }
            Evaluation::Centipawns(_) => false,
        };
        if is_understated { self.cached_search(position, Effort::Deep) } else { usual }
    }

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
            for &mv in self.analyse(&position).game(&position).moves() {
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
    pub(crate) fn threat(&mut self, position: &Position) -> Option<Proof> {
        let passed = position.after_pass()?;
        let analysis = self.cached_search(&passed, Effort::Quick);
        Proof::of(&analysis.game(&passed), analysis.evaluation, None)
    }

    /// Returns the best play after a legal move, and the motifs that it gains by. It costs half of what `explain` does.
    #[doc(hidden)]
    pub fn refute(&mut self, position: &Position, mv: Move) -> (Game, Vec<String>) {
        let reply = self.analyse(&position.after(mv));
        let line = reply.game(&position.after(mv));
        let facts = position.facts(mv);
        let mut proof = self.prove(&line, reply.evaluation, Some(facts));
        if proof.is_none() {
            // A tactic that only wins back what the move took is one all the same. Plain taking back is not.
            let winning_back = self.prove(&line, reply.evaluation, None);
            let takes_back = line.moves().first().is_some_and(|first| first.to() == facts.to);
            if !takes_back {
                proof = winning_back;
            }
        }
        (line, proof.map(|proof| motifs::themes(&proof)).unwrap_or_default())
    }

    /// Judges one of the position's legal moves.
    pub fn explain(&mut self, position: &Position, mv: Move) -> Explanation {
        let after = position.after(mv);
        let best = self.analyse(position);
        let best_line = best.game(position);
        let (refutation, motifs) = self.refute(position, mv);
        let with_played = a_move_earlier(self.analyse(&after).evaluation);
        let is_best = best_line.moves().first() == Some(&mv) || with_played == Evaluation::Mates(1);
        let (verdict, [with_best, with_played]) = if is_best {
            (Verdict::Best, [with_played; 2])
        } else if let Evaluation::Mates(moves) = best.evaluation
            && matches!(with_played, Evaluation::Centipawns(OVERWHELMING..))
            && (moves > LONGEST_MATE || self.still_mates(&after))
        {
            (Verdict::Good, [with_played; 2])
        } else {
            let [with_best, with_played] = self.recheck_blunder(position, mv, [best.evaluation, with_played]);
            (Verdict::of(with_best, with_played), [with_best, with_played])
        };
        let reason = if verdict.is_marked() {
            let bad_move =
                BadMove { position, mv, with_best, with_played, best_line: &best_line, refutation: &refutation };
            reason::find(&bad_move, self)
        } else {
            None
        };
        let played = LineMove::of(position, mv);
        Explanation {
            best_line: if verdict == Verdict::Best {
                iter::once(played.clone()).chain(LineMove::all(&refutation)).collect()
            } else {
                LineMove::all(&best_line)
            },
            refutation: LineMove::all(&refutation),
            played,
            verdict,
            with_best,
            with_played,
            motifs,
            reason,
        }
    }

    /// Searches a narrow blunder again for longer, and gives the move the benefit of any doubt. The evaluations are
    /// with the best move and with the one played.
    fn recheck_blunder(&mut self, position: &Position, mv: Move, first: [Evaluation; 2]) -> [Evaluation; 2] {
        let [with_best @ Evaluation::Centipawns(_), with_played @ Evaluation::Centipawns(_)] = first else {
            return first;
        };
        let is_narrow = with_best.chances() - with_played.chances() < PLAIN_BLUNDER;
        if !is_narrow || Verdict::of(with_best, with_played) != Verdict::Blunder {
            return first;
        }
        let best_again = self.cached_search(position, Effort::Deep).evaluation;
        let played_again = a_move_earlier(self.cached_search(&position.after(mv), Effort::Deep).evaluation);
        let by_chances = |one: &Evaluation, other: &Evaluation| one.chances().total_cmp(&other.chances());
        [cmp::min_by(with_best, best_again, by_chances), cmp::max_by(with_played, played_again, by_chances)]
    }

    /// Returns whether a deep search finds a mate, since a slower one may lie just beyond the usual search.
    fn still_mates(&mut self, after: &Position) -> bool {
        matches!(self.cached_search(after, Effort::Deep).evaluation, Evaluation::IsMated(_))
    }

    /// Returns what a move that the engine has chosen wins or defends against, if that is plain.
    pub fn purpose(&mut self, position: &Position, mv: Move) -> Option<Purpose> {
        let reply = self.analyse(&position.after(mv));
        let evaluation = a_move_earlier(reply.evaluation);
        let line = format!("{} {}", position.uci(mv), reply.line);
        if let Some(proof) = Proof::of(&Analysis { evaluation, line }.game(position), evaluation, None) {
            return Some(Purpose::Wins(proof.tactic()));
        }
        let loses_anyway = matches!(reply.evaluation, Evaluation::Mates(_))
            || Proof::of(&reply.game(&position.after(mv)), reply.evaluation, Some(position.facts(mv))).is_some();
        let threat = self.threat(position)?;
        if loses_anyway { None } else { Some(Purpose::Parries(threat.tactic())) }
    }
}

/// Returns the evaluation for the side that has just moved, as it stood before that move.
fn a_move_earlier(evaluation: Evaluation) -> Evaluation {
    match -evaluation {
        Evaluation::Mates(moves) => Evaluation::Mates(moves.saturating_add(1)),
        other => other,
    }
}

impl LineMove {
    fn of(position: &Position, mv: Move) -> Self {
        Self { uci: position.uci(mv), facts: position.facts(mv) }
    }

    pub(crate) fn all(line: &Game) -> Vec<Self> {
        line.turns().map(|(position, mv)| Self::of(position, mv)).collect()
    }
}
