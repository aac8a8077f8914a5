//! A sounder line to explain from. The later moves of a search's line have had little thought, and often are not the best.

use oakboard_rules::{Game, Move};

use super::{Budget, DRAWN, Searcher};
use crate::{
    Evaluation,
    cache::{Analysis, Effort},
};

/// So many of a line's first moves stay as the deep search has them.
const TRUSTED: usize = 2;
/// Up to here, each further move is searched for by itself.
const REFINED: usize = 7;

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
        Analysis::of(&line, analysis.evaluation)
    }
}
