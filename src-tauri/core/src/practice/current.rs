//! The card, puzzle or drill that is on the board.

use std::sync::Arc;

use oakboard_coach::SearchCache;
use oakboard_practice::{Drill, Puzzle, moves_to_mate};
use oakboard_protocol::{Effort, ExerciseInfo, ExerciseView, Grade, Phase, Topic};
use oakboard_rules::{Color, Game, MoveFacts, Position};
use rand::{Rng, SeedableRng, rngs::StdRng};

use super::{
    Card, Journal,
    card::CardOnBoard,
    entry::{Item, Try},
    totals::Totals,
};
use crate::{
    context::Tasks,
    digest::puzzle_key,
    exercise::{Exercise, Goal},
};

/// What an exercise was made from.
pub(super) enum Source {
    Card { key: i64, position: Position, played: MoveFacts },
    Puzzle { puzzle: Puzzle, is_built_in: bool },
    Drill(Drill),
}

pub(super) fn card(card: &Card, tasks: Arc<Tasks>) -> Option<(Source, Exercise)> {
    let CardOnBoard { game, played, best } = card.on_board()?;
    let goal = Goal::BetterMove { played, best: Some(best), searches: SearchCache::default() };
    let mut exercise = Exercise::new(Game::new(*game.start()), goal, tasks).with_pattern(card.pattern);
    if let Some(&lead_in) = game.moves().first() {
        exercise = exercise.opponent_first(Some(lead_in));
    }
    let position = *game.position();
    Some((Source::Card { key: card.key, position, played: position.facts(played) }, exercise))
}

pub(super) fn puzzle(puzzle: Puzzle, is_built_in: bool, tasks: Arc<Tasks>) -> (Source, Exercise) {
    let exercise = Exercise::new(Game::new(*puzzle.line.start()), Goal::Line(puzzle.clone()), tasks);
    let exercise = exercise.opponent_first(None).with_pattern(puzzle.patterns().next());
    (Source::Puzzle { puzzle, is_built_in }, exercise)
}

pub(super) fn drill(drill: Drill, rng: &mut StdRng, tasks: Arc<Tasks>) -> (Source, Exercise) {
    let start = drill.start(rng);
    let exercise = Exercise::new(Game::new(start), Goal::Endgame(drill), tasks).with_seed(rng.random());
    (Source::Drill(drill), if start.turn() == Color::White { exercise } else { exercise.opponent_first(None) })
}

pub(super) struct Current {
    pub(super) topic: Topic,
    pub(super) source: Source,
    pub(super) exercise: Exercise,
    /// Tells one exercise from the next.
    pub(super) number: u64,
    /// As they were when the exercise began.
    pub(super) earlier: Totals,
    /// Its try is in the journal.
    pub(super) is_saved: bool,
}

impl Current {
    pub(super) fn item(&self) -> Item {
        match &self.source {
            &Source::Card { key, .. } => Item::Card(key),
            Source::Puzzle { puzzle, .. } => Item::Puzzle { key: puzzle_key(puzzle), rating: puzzle.rating },
            &Source::Drill(drill) => Item::Drill { drill, effort: self.effort() },
        }
    }

    pub(super) fn to_try(&self, grade: Grade, at: u32) -> Try {
        // Not from the seeded generator, which would give two runs the same ids.
        let id = StdRng::from_os_rng().random();
        Try { id, at, number: self.earlier.tries, of: self.item(), grade }
    }

    fn effort(&self) -> Effort {
        Effort { moves: self.exercise.own_moves(), fewest: moves_to_mate(self.exercise.game().start()) }
    }

    pub(super) fn view(&self, journal: &Journal, now: u32) -> ExerciseView {
        let exercise = &self.exercise;
        let set_in = match &self.source {
            Source::Card { position, .. } => position,
            Source::Puzzle { puzzle, .. } => &puzzle.line.positions()[1],
            Source::Drill(_) => exercise.game().start(),
        };
        ExerciseView {
            number: self.number,
            info: self.info(journal, now),
            side: exercise.side(),
            scene: exercise.scene(),
            fen: set_in.unambiguous_fen(),
            phase: exercise.phase().clone(),
            has_moved: exercise.own_moves() > 0,
            outcome: exercise.game().outcome(),
            refusal: exercise.refusal(),
            clue: exercise.clue(),
            grade: exercise.grade(),
            unsaved: journal.failure(),
        }
    }

    fn info(&self, journal: &Journal, now: u32) -> ExerciseInfo {
        match &self.source {
            &Source::Card { key, played, .. } => {
                let deck = journal.deck(now);
                let is_put_off_by_a_hint = self.is_saved && self.exercise.grade().is_none();
                let due = deck.due(now).len() + usize::from(is_put_off_by_a_hint);
                ExerciseInfo::Card { played, due, returns_in: deck.wait(key, now) }
            }
            Source::Puzzle { puzzle, is_built_in } => ExerciseInfo::Puzzle {
                difficulty: puzzle.rating,
                is_estimate: *is_built_in,
                patterns: puzzle.patterns().collect(),
                rating: journal.totals(now).rating(),
                earlier_rating: self.earlier.rating(),
            },
            &Source::Drill(drill) => {
                let earlier = self.earlier.drill_record(drill);
                let record = journal.totals(now).drill_record(drill);
                let is_best = match drill {
                    Drill::PawnHold => record.longest_run > earlier.longest_run,
                    _ => record.best != earlier.best,
                };
                let is_to_move = *self.exercise.phase() == Phase::ToMove;
                let moves_left = if is_to_move { moves_to_mate(self.exercise.game().position()) } else { None };
                ExerciseInfo::Drill { drill, effort: self.effort(), moves_left, earlier, is_best }
            }
        }
    }
}
