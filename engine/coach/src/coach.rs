//! A move's verdict, and the order in which the rest of its explanation is found.

use std::cmp;

use oakboard_human::Rating;
use oakboard_rules::{Game, Move, Position};
use oakboard_search::Stop;

use crate::{
    Evaluation, Explanation, LineMove, SearchCache, Verdict,
    cache::{Analysis, Effort},
    explanation::Details,
    motifs::{self, Proof},
    reason::BadMove,
    searcher::{Budget, DRAWN, LONGEST_MATE, Searcher, played_on},
};

/// With this many centipawns, a side will mate whether or not the search sees it.
const OVERWHELMING: i32 = 700;

/// A judge of single moves that searches on the calling thread. [`Reviewer`](crate::Reviewer) starts threads for it.
///
/// A move gets the same words in a game and alone, unless a draw by repetition is near.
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
    pub(crate) searcher: Searcher,
}

/// A move's verdict, with the searches that it follows from.
struct Judgement {
    verdict: Verdict,
    with_best: Evaluation,
    with_played: Evaluation,
    /// Of the position before the move.
    best: Analysis,
    /// Of the position after it.
    reply: Analysis,
}

impl Coach {
    /// Returns a coach that reads and fills `searches`. The thread that uses it needs
    /// [`Engine::THREAD_STACK`](oakboard_search::Engine::THREAD_STACK). Once `stop` is raised, its answers come at once
    /// and mean nothing.
    pub fn new(searches: SearchCache, stop: Stop) -> Self {
        Self { searcher: Searcher::new(searches, stop, Budget::FULL) }
    }

    /// Judges one of the position's legal moves.
    pub fn explain(&mut self, position: &Position, mv: Move) -> Explanation {
        self.explain_in(&Game::new(*position), mv, None)
    }

    fn judge(&mut self, game: &Game, mv: Move) -> Judgement {
        let position = game.position();
        let next = played_on(game, mv);
        let best = self.searcher.without(game, &[], Effort::Usual);
        let mut reply = self.searcher.game(&next, Effort::Usual);
        let with = |reply: &Analysis| reply.preceded_by(position, mv).evaluation;
        // The search after the move sees further, and may find a mate that the one before it has missed.
        let mates_sooner =
            matches!(with(&reply), Evaluation::Mates(_)) && with(&reply).order() > best.evaluation.order();
        let mut is_best = best.first_move(position) == Some(mv) || with(&reply) == Evaluation::Mates(1) || mates_sooner;
        if !is_best && reply.evaluation != DRAWN && Verdict::of(best.evaluation, with(&reply)) >= Verdict::Mistake {
            reply = self.searcher.after_a_second_look(position, mv, reply);
            is_best = with(&reply).order() > best.evaluation.order();
        }
        let with_played = with(&reply);
        let (verdict, [with_best, with_played]) = if is_best {
            (Verdict::Best, [with_played; 2])
        } else if let Evaluation::Mates(moves) = best.evaluation
            && matches!(with_played, Evaluation::Centipawns(OVERWHELMING..))
            && (moves > LONGEST_MATE || self.still_mates(&next))
        {
            (Verdict::Good, [with_played; 2])
        } else {
            let [with_best, with_played] = self.recheck_blunder(game, mv, [best.evaluation, with_played]);
            (Verdict::of(with_best, with_played), [with_best, with_played])
        };
        Judgement { verdict, with_best, with_played, best, reply }
    }

    /// Searches a narrow blunder again for longer, and gives the move the benefit of any doubt. The evaluations are
    /// with the best move and with the one played.
    fn recheck_blunder(&mut self, game: &Game, mv: Move, first: [Evaluation; 2]) -> [Evaluation; 2] {
        let [with_best @ Evaluation::Centipawns(_), with_played @ Evaluation::Centipawns(_)] = first else {
            return first;
        };
        let budget = self.searcher.budget;
        let is_narrow = with_best.chances() - with_played.chances() < budget.plain_blunder;
        // A search that finds no way forward settles for repeating moves.
        let least = if with_played == DRAWN { budget.least_for_a_draw } else { Verdict::Blunder };
        if !is_narrow || Verdict::of(with_best, with_played) < least {
            return first;
        }
        let best_again = self.searcher.without(game, &[], Effort::Deep).evaluation;
        let mut played_again = self.searcher.with_move(game, mv, Effort::Deep).evaluation;
        if played_again == DRAWN && budget.nodes(Effort::Deepest) > budget.nodes(Effort::Deep) {
            played_again = self.searcher.with_move(game, mv, Effort::Deepest).evaluation;
        }
        [
            cmp::min_by_key(with_best, best_again, |it| it.order()),
            cmp::max_by_key(with_played, played_again, |it| it.order()),
        ]
    }

    /// Returns whether a deep search finds a mate, since a slower one may lie just beyond the usual search.
    fn still_mates(&mut self, next: &Game) -> bool {
        matches!(self.searcher.game(next, Effort::Deep).evaluation, Evaluation::IsMated(_))
    }

    /// Returns the motifs that the best play after a move gains by.
    fn themes(&mut self, position: &Position, mv: Move, reply: &Analysis) -> Vec<String> {
        let line = reply.game(&position.after(mv));
        let facts = position.facts(mv);
        let mut proof = self.prove(&line, reply.evaluation, Some(facts));
        // A tactic that only wins back what the move took is one all the same. Plain taking back is not.
        if proof.is_none() && line.moves().first().is_none_or(|first| first.to() != facts.to) {
            proof = self.prove(&line, reply.evaluation, None);
        }
        proof.map(|proof| motifs::themes(&proof)).unwrap_or_default()
    }
}

/// The app's and the lab's insides.
#[doc(hidden)]
impl Coach {
    /// Returns a coach that takes far less time, and overlooks what lies deep.
    pub fn brief(stop: Stop) -> Self {
        Self { searcher: Searcher::new(SearchCache::default(), stop, Budget::BRIEF) }
    }

    /// Returns a move's verdict alone.
    pub fn verdict(&mut self, position: &Position, mv: Move) -> Verdict {
        self.judge(&Game::new(*position), mv).verdict
    }

    /// Returns the evaluation at the end of a game, for the side to move.
    pub fn evaluate(&mut self, game: &Game) -> Evaluation {
        self.searcher.game(game, Effort::Usual).evaluation
    }

    /// Returns the best play after a legal move, and the motifs that it gains by. It costs half of what `explain` does.
    pub fn refute(&mut self, position: &Position, mv: Move) -> (Game, Vec<String>) {
        let reply = self.searcher.position(&position.after(mv), Effort::Usual);
        (reply.game(&position.after(mv)), self.themes(position, mv, &reply))
    }

    /// Judges a legal move at the end of a game. With a `rating`, it suits what it says to a player of that strength.
    pub fn explain_in(&mut self, game: &Game, mv: Move, rating: Option<Rating>) -> Explanation {
        let (mut explanation, played) = self.find_faults(game, mv, rating);
        if !explanation.verdict.is_marked() {
            explanation.details = self.praise(game, &played, explanation.with_best, rating);
        }
        explanation
    }

    /// Judges a legal move at the end of a game, and spends no time on praise.
    pub fn criticise(&mut self, game: &Game, mv: Move) -> Explanation {
        self.find_faults(game, mv, None).0
    }

    /// Returns a move's explanation without praise, and the analysis of its position with that move.
    fn find_faults(&mut self, game: &Game, mv: Move, rating: Option<Rating>) -> (Explanation, Analysis) {
        let position = game.position();
        let Judgement { verdict, with_best, with_played, mut best, mut reply } = self.judge(game, mv);
        let played = reply.preceded_by(position, mv);
        let mut is_hard_to_find = false;
        if verdict >= Verdict::Mistake && !is_plain(position, mv, &best, &reply) {
            best = self.searcher.refined(game, best, Some(mv));
            reply = self.searcher.refined(&played_on(game, mv), reply, None);
        }
        let motifs = self.themes(position, mv, &reply);
        if verdict.is_marked() {
            reply = self.searcher.plainest(&played_on(game, mv), reply);
        }
        let refutation = reply.game(&position.after(mv));
        if verdict == Verdict::Best {
            best = played.clone();
        } else if let Some(rating) = rating.filter(|_| verdict >= Verdict::Mistake) {
            (best, is_hard_to_find) = self.findable(game, mv, best, rating);
        }
        let best_line = best.game(position);
        let (reason, details) = if verdict.is_marked() {
            self.find_fault(&BadMove {
                game,
                mv,
                with_best,
                with_played,
                best_line: &best_line,
                refutation: &refutation,
            })
        } else {
            (None, Details::default())
        };
        let explanation = Explanation {
            played: LineMove::of(position, mv),
            verdict,
            with_best,
            with_played,
            best_line: LineMove::all(&best_line),
            refutation: LineMove::all(&refutation),
            motifs,
            reason,
            details: Details { is_hard_to_find, ..details },
        };
        (explanation, played)
    }
}

/// Returns whether either line mates, or wins a piece's worth by its second move.
fn is_plain(position: &Position, mv: Move, best: &Analysis, reply: &Analysis) -> bool {
    let missed = Proof::of(&best.game(position), best.evaluation, None);
    let allowed = Proof::of(&reply.game(&position.after(mv)), reply.evaluation, Some(position.facts(mv)));
    let mut tactics = [missed, allowed].into_iter().flatten().map(|proof| proof.tactic());
    tactics.any(|tactic| tactic.is_mate() || tactic.haul.points > 1 && tactic.line.len() <= 4)
}

impl LineMove {
    pub(crate) fn of(position: &Position, mv: Move) -> Self {
        Self { uci: position.uci(mv), facts: position.facts(mv) }
    }

    pub(crate) fn all(line: &Game) -> Vec<Self> {
        line.turns().map(|(position, mv)| Self::of(position, mv)).collect()
    }
}
