//! The searches that an explanation rests on.

mod budget;
mod desperado;
mod refining;
mod sacrifice;

pub(crate) use budget::Budget;
use oakboard_rules::{Game, Move, Outcome, Position};
use oakboard_search::{Engine, Limits, Score, Stop};

use crate::{
    Evaluation, SearchCache,
    cache::{self, Analysis, Effort},
};

/// The fewest half-moves that a line should have. A shorter one is searched on from its end.
const SHORTEST_LINE: usize = 12;
/// The most moves of a mate that is explained. A longer one cannot be told from a slower one.
pub(crate) const LONGEST_MATE: u32 = 7;
/// The factor from a small score to Lichess's scale, on which a small lead counts for more and a large one for less.
const SCALE_FACTOR: f64 = 1.5;
/// The score at which that factor has fallen to half.
const SCALE_HALVED_AT: f64 = 800.0;
pub(crate) const DRAWN: Evaluation = Evaluation::Centipawns(0);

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

pub(crate) struct Searcher {
    engine: Engine,
    stop: Stop,
    cache: SearchCache,
    pub(crate) budget: Budget,
}

impl Searcher {
    pub(crate) fn new(cache: SearchCache, stop: Stop, budget: Budget) -> Self {
        Self { engine: (budget.engine)(), stop, cache, budget }
    }

    /// Analyses a position by itself.
    pub(crate) fn position(&mut self, position: &Position, effort: Effort) -> Analysis {
        self.game(&Game::new(*position), effort)
    }

    /// Analyses the position at the end of a game, which has been drawn if it stands there for the third time.
    pub(crate) fn game(&mut self, game: &Game, effort: Effort) -> Analysis {
        let analysis = self.without(game, &[], effort);
        if game.occurrences() >= 3 { Analysis { evaluation: DRAWN, ..analysis } } else { analysis }
    }

    /// Analyses the position at the end of a game as if only `mv` could be played.
    pub(crate) fn with_move(&mut self, game: &Game, mv: Move, effort: Effort) -> Analysis {
        self.game(&played_on(game, mv), effort).preceded_by(game.position(), mv)
    }

    /// Analyses the position at the end of a game as if some of its moves, but not all, could not be played.
    pub(crate) fn without(&mut self, game: &Game, barred: &[Move], effort: Effort) -> Analysis {
        let position = game.position();
        let mut analysis = self.cached(game, barred, effort);
        // A line that mates sooner than its score says is a sign of a mate that is short enough to explain.
        if let (Effort::Usual, Evaluation::Mates(moves) | Evaluation::IsMated(moves)) = (effort, analysis.evaluation)
            && moves > LONGEST_MATE
            && analysis.game(position).outcome() == Some(Outcome::Checkmate)
        {
            analysis = self.cached(game, barred, Effort::Deep);
        }
        if barred.is_empty() { self.with_desperados(game, analysis, effort) } else { analysis }
    }

    /// Corrects an analysis for a piece that checks for ever and may not be taken, which lies beyond any search.
    fn with_desperados(&mut self, game: &Game, analysis: Analysis, effort: Effort) -> Analysis {
        let position = game.position();
        let allows_one = |mv: &Move| desperado::draw(&position.after(*mv)).is_some();
        if analysis.evaluation.chances() < DRAWN.chances() {
            return desperado::draw(position).map_or(analysis, |line| Analysis::of(&line, DRAWN));
        }
        if analysis.evaluation == DRAWN || !analysis.first_move(position).as_ref().is_some_and(allows_one) {
            return analysis;
        }
        let moves = position.legal_moves();
        let drawing: Vec<Move> = moves.iter().copied().filter(allows_one).collect();
        let other = (drawing.len() < moves.len()).then(|| self.cached(game, &drawing, effort));
        other
            .filter(|other| other.evaluation.chances() > DRAWN.chances())
            .unwrap_or(Analysis { evaluation: DRAWN, ..analysis })
    }

    fn cached(&mut self, game: &Game, barred: &[Move], effort: Effort) -> Analysis {
        let position = game.position();
        let mut key = cache::key(position, effort);
        let repeated = repeated_positions(game);
        for position_key in &repeated {
            key += &format!(" twice {position_key:x}");
        }
        for &mv in barred {
            key += &format!(" not {}", position.uci(mv));
        }
        if let Some(analysis) = self.cache.get(&key) {
            return analysis;
        }
        // Where no repetition is near, the moves before must not change the result.
        let game = if repeated.is_empty() { Game::new(*position) } else { game.clone() };
        let analysis = self.search(game, barred, self.budget.nodes(effort));
        if !self.stop.is_raised() {
            self.cache.insert(key, analysis.clone());
        }
        analysis
    }

    fn search(&mut self, mut game: Game, barred: &[Move], nodes: u64) -> Analysis {
        self.engine.clear();
        let position = *game.position();
        let mut line = Game::new(position);
        let mut evaluation = None;
        let mut limits = Limits::nodes(nodes);
        if !barred.is_empty() {
            limits.only = position.legal_moves().into_iter().filter(|mv| !barred.contains(mv)).collect();
        }
        // A mate or a stalemate has no moves to search.
        while let Some(best) = self.engine.search(&game, &limits, &self.stop, |_| {}).lines.into_iter().next() {
            for mv in [best.first].into_iter().chain(best.continuation) {
                game.play(mv);
                line.play(mv);
            }
            let wanted = match *evaluation.get_or_insert(Evaluation::from(best.score)) {
                Evaluation::Mates(moves @ ..=LONGEST_MATE) | Evaluation::IsMated(moves @ ..=LONGEST_MATE) => {
                    2 * moves as usize
                }
                _ => SHORTEST_LINE,
            };
            if line.moves().len() >= wanted || game.outcome().is_some() {
                break;
            }
            limits = Limits::nodes(self.budget.nodes(Effort::Quick).min(nodes / 8));
        }
        let ended = if position.in_check() { Evaluation::IsMated(0) } else { DRAWN };
        let is_dead = position.board().has_insufficient_material();
        Analysis::of(&line, if is_dead { DRAWN } else { evaluation.unwrap_or(ended) })
    }
}

pub(crate) fn played_on(game: &Game, mv: Move) -> Game {
    let mut game = game.clone();
    game.play(mv);
    game
}

/// Returns the keys of the positions that have come up twice and may come up again.
fn repeated_positions(game: &Game) -> Vec<u64> {
    let reversible = usize::from(game.position().halfmove_clock()) + 1;
    let mut keys: Vec<u64> = game.positions().iter().rev().take(reversible).map(Position::key).collect();
    keys.sort_unstable();
    keys.chunk_by(|one, other| one == other).filter(|same| same.len() > 1).map(|same| same[0]).collect()
}
