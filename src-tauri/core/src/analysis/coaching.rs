//! What the coach does on the analysis board: showing its lines, and letting the player try a move again.

use oakboard_coach::{Review, SearchCache};
use oakboard_pgn::internals::Place;
use oakboard_protocol::{Feedback, Phase, Retry};
use oakboard_rules::Game;

use super::{Analysis, OpenGame, review::RunningReview};
use crate::{
    exercise::{Exercise, Goal},
    games::Games,
};

#[derive(Default)]
pub(super) struct Coaching {
    pub(super) review: Option<Review>,
    pub(super) running: Option<RunningReview>,
    /// The player looks for a better move than the one that follows the place on the board.
    pub(super) retry: Option<Exercise>,
    /// How many moves of the explanation's demonstration are on the board.
    pub(super) shown: Option<usize>,
}

impl OpenGame {
    pub(super) fn searches(&self, games: &Games) -> SearchCache {
        self.id.map(|id| games.searches(id)).unwrap_or_default()
    }

    /// Sets the position before a move of the main line as an exercise, which changes nothing in the game.
    pub(super) fn try_again(&mut self, ply: usize, analysis: &Analysis) {
        let Some(explanation) = self.explanation_at(&Place::on_main_line(ply)) else { return };
        let before = Place::on_main_line(ply - 1);
        // The coach judges a position by itself, so a repetition on the way to it must not end the exercise.
        let game = Game::new(*self.pgn.game_at(&before).position());
        let Ok(played) = game.read_move(&explanation.played.uci) else { return };
        let best = explanation.best_line.first().and_then(|best| game.read_move(&best.uci).ok());
        let goal = Goal::BetterMove { played, best, searches: self.searches(&analysis.games) };
        self.coaching.retry = Some(Exercise::new(game, goal, analysis.context.tasks.clone()));
        self.place = before;
    }

    pub(super) fn feedback(&self) -> Option<Feedback> {
        let ply = self.place.main_line_ply()?;
        let shown = self.coaching.shown;
        let Some(exercise) = &self.coaching.retry else {
            let explanation = self.explanation_at(&self.place)?.clone();
            return Some(Feedback { ply, retry: None, explanation: Some(explanation), shown });
        };
        let retry = match exercise.phase() {
            Phase::Done(_) => Retry::Solved,
            Phase::Wrong(_) => Retry::Failed,
            _ => Retry::Waiting,
        };
        Some(Feedback { ply: ply + 1, retry: Some(retry), explanation: exercise.explanation().cloned(), shown })
    }

    /// Returns what is on the board in place of the game, if the coach has put something there.
    pub(super) fn coachs_board(&self) -> Option<Game> {
        let Feedback { ply, explanation, shown, retry } = self.feedback()?;
        let explanation = explanation?;
        let moves = match shown {
            Some(shown) => explanation.demonstration().into_iter().take(shown).collect(),
            // A wrong try is taken back at once, so that the board is ready for the next.
            None if retry == Some(Retry::Solved) => vec![&explanation.played],
            None => return None,
        };
        let mut game = self.pgn.game_at(&Place::on_main_line(ply - 1));
        for mv in moves {
            game.play(game.read_move(&mv.uci).ok()?);
        }
        Some(game)
    }
}
