//! A sounder line to explain from. The later moves of a search's line have had little thought, and often are not the best.

use oakboard_rules::{Game, Move, Role};
use oakboard_search::internals::exchange_at_least;

use super::{DRAWN, Searcher};
use crate::{
    Evaluation,
    cache::{Analysis, Effort},
    motifs::A_PIECE,
};

/// So many of a line's first moves stay as the deep search has them.
const TRUSTED: usize = 2;
/// Up to here, each further move is searched for by itself.
const REFINED: usize = 7;
/// In points of winning chances, for a pawn and for a piece.
const AS_GOOD: f64 = 4.0;
const NEARLY_AS_GOOD: f64 = 12.0;

impl Searcher {
    /// Returns the analysis of a game's last position with a sounder line, which does not begin with `played`.
    pub(crate) fn refined(&mut self, game: &Game, analysis: Analysis, played: Option<Move>) -> Analysis {
        let position = game.position();
        // A mate or a forced draw is exact already.
        let is_open = |it: &Analysis| matches!(it.evaluation, Evaluation::Centipawns(_)) && it.evaluation != DRAWN;
        if !self.budget.refines_lines || !is_open(&analysis) {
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

    /// Returns the analysis with a line that simply takes what is on offer, if that is nearly as good.
    pub(crate) fn plainest(&mut self, game: &Game, analysis: Analysis) -> Analysis {
        let position = game.position();
        let capture = plain_capture(&analysis.game(position));
        let (Some(capture), Evaluation::Centipawns(_)) = (capture, analysis.evaluation) else { return analysis };
        let plain = self.with_move(game, capture, Effort::Side);
        let allowance = if position.captured(capture) == Some(Role::Pawn) { AS_GOOD } else { NEARLY_AS_GOOD };
        if analysis.evaluation.chances() - plain.evaluation.chances() > allowance {
            return analysis;
        }
        Analysis::of(&plain.game(position), analysis.evaluation)
    }
}

/// Finds the dearest piece that a line's first move passes up, or else a pawn that the line takes only later.
fn plain_capture(line: &Game) -> Option<Move> {
    let position = line.start();
    let &first = line.moves().first()?;
    let worth = |mv: Move| position.captured(mv).map_or(0, Role::points);
    let gains = |least| position.legal_moves().into_iter().filter(move |&mv| exchange_at_least(position, mv, least));
    let taken = if exchange_at_least(position, first, A_PIECE) { worth(first) } else { 1 };
    let piece = gains(A_PIECE).max_by_key(|&mv| worth(mv)).filter(|&mv| worth(mv) > taken);
    let is_quiet = worth(first) == 0 && !position.facts(first).check;
    let is_put_off = |&mv: &Move| is_quiet && worth(mv) == 1 && line.moves().get(2) == Some(&mv);
    piece.or_else(|| gains(1).find(is_put_off))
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
