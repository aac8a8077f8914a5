//! A sounder line to explain from. The later moves of a search's line have had little thought, and often are not the best.

use oakboard_rules::{Game, Move};
use oakboard_search::internals::exchange_at_least;

use super::{Budget, DRAWN, Searcher};
use crate::{
    Evaluation,
    cache::{Analysis, Effort},
    motifs::A_PIECE,
};

/// So many of a line's first moves stay as the deep search has them.
const TRUSTED: usize = 2;
/// Up to here, each further move is searched for by itself.
const REFINED: usize = 7;
/// In points of winning chances.
const NEARLY_AS_GOOD: f64 = 12.0;

impl Searcher {
    /// Returns the analysis of a game's last position with a sounder line, which does not begin with `played`.
    pub(crate) fn refined(&mut self, game: &Game, analysis: Analysis, played: Option<Move>) -> Analysis {
        let position = game.position();
        // A mate or a forced draw is exact already.
        let is_open = |it: &Analysis| matches!(it.evaluation, Evaluation::Centipawns(_)) && it.evaluation != DRAWN;
        if self.budget == Budget::BRIEF || !is_open(&analysis) {
            return analysis;
        }
        let deep = self.without(game, &[], Effort::Deep);
        let start = if deep.first_move(position) == played { &analysis } else { &deep };
        let mut line = start.game(position);
        for plies in TRUSTED..REFINED {
            if plies > line.moves().len() {
                break;
            }
            line.truncate(plies);
            let from = *line.position();
            for &mv in self.position(&from, Effort::Side).game(&from).moves() {
                line.play(mv);
            }
        }
        Analysis::of(&without_loops(&line), analysis.evaluation)
    }

    /// Returns the analysis with a line that simply takes the dearest piece on offer, if that is nearly as good.
    pub(crate) fn plainest(&mut self, game: &Game, analysis: Analysis) -> Analysis {
        let position = game.position();
        let worth = |mv: Move| position.captured(mv).map_or(0, |role| role.points());
        let captures = position.legal_moves().into_iter().filter(|&mv| exchange_at_least(position, mv, A_PIECE));
        let first =
            analysis.first_move(position).filter(|&mv| exchange_at_least(position, mv, A_PIECE)).map_or(0, worth);
        let Some(capture) = captures.max_by_key(|&mv| worth(mv)).filter(|&mv| worth(mv) > first.max(1)) else {
            return analysis;
        };
        if !matches!(analysis.evaluation, Evaluation::Centipawns(_)) {
            return analysis;
        }
        let plain = self.with_move(game, capture, Effort::Side);
        if analysis.evaluation.chances() - plain.evaluation.chances() > NEARLY_AS_GOOD {
            return analysis;
        }
        Analysis::of(&plain.game(position), analysis.evaluation)
    }
}

/// Returns the line without the moves that only lead back to an earlier position.
fn without_loops(line: &Game) -> Game {
    let mut direct = Game::new(*line.start());
    for &mv in line.moves() {
        direct.play(mv);
        let key = direct.position().key();
        // The first move has to stay.
        if let Some(earlier) = direct.positions()[1..].iter().position(|it| it.key() == key) {
            direct.truncate(earlier + 1);
        }
    }
    direct
}
