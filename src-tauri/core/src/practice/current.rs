//! The card, puzzle, drill or line that is on the board.

use std::sync::Arc;

use oakboard_coach::{SearchCache, Tactic, internals::tactic_in};
use oakboard_practice::{Drill, Pattern, Puzzle, moves_to_mate};
use oakboard_protocol::{Effort, ExerciseInfo, ExerciseView, Grade, Phase, Topic};
use oakboard_rules::{Color, Game, MoveFacts, Position};
use rand::{Rng, rngs::StdRng};

use super::{
    Card, Journal, Practice, card::CardOnBoard, choosing::cards_after, deck::Deck, entry::Item, line::Line,
    totals::Totals,
};
use crate::{
    context::Tasks,
    digest::puzzle_key,
    exercise::{Exercise, Goal},
};

/// What an exercise was made from.
pub(super) enum Source {
    /// With the deck as it was when the exercise began.
    Card {
        key: i64,
        position: Position,
        played: MoveFacts,
        deck: Arc<Deck>,
    },
    Puzzle {
        puzzle: Puzzle,
        is_built_in: bool,
    },
    Drill(Drill),
    /// It keeps its own schedule, and notes its own tries.
    Line(Box<Line>),
}

impl Source {
    /// Returns what the journal knows a card or a puzzle by.
    pub(super) fn key(&self) -> Option<i64> {
        match self {
            Self::Card { key, .. } => Some(*key),
            Self::Puzzle { puzzle, .. } => Some(puzzle_key(puzzle)),
            Self::Drill(_) | Self::Line(_) => None,
        }
    }

    /// Returns whether a try that begins now will move the rating, the card's schedule or the drill's record.
    pub(super) fn counts(&self, journal: &Journal, now: u32) -> bool {
        match self {
            Self::Card { key, deck, .. } => deck.wait(*key, now) == Some(0),
            Self::Puzzle { puzzle, .. } => journal.last_tried(&[puzzle_key(puzzle)]) == [None],
            Self::Drill(_) | Self::Line(_) => true,
        }
    }
}

pub(super) fn card(card: &Card, deck: Arc<Deck>, tasks: Arc<Tasks>) -> Option<(Source, Exercise)> {
    let CardOnBoard { game, played, best } = card.on_board()?;
    let goal = Goal::BetterMove { played, best: Some(best), searches: SearchCache::default() };
    let mut exercise = Exercise::new(Game::new(*game.start()), goal, tasks);
    if let Some(&lead_in) = game.moves().first() {
        exercise = exercise.opponent_first(Some(lead_in));
    }
    let position = *game.position();
    Some((Source::Card { key: card.key, position, played: position.facts(played), deck }, exercise))
}

/// Sets a puzzle. Its first hint names `chosen`, the pattern that the player asked for, before any other.
pub(super) fn puzzle(
    puzzle: Puzzle,
    is_built_in: bool,
    chosen: Option<Pattern>,
    tasks: Arc<Tasks>,
) -> (Source, Exercise) {
    let exercise = Exercise::new(Game::new(*puzzle.line.start()), Goal::Line(puzzle.clone()), tasks);
    let exercise = exercise.opponent_first(None).with_pattern(chosen.or(puzzle.patterns().next()));
    (Source::Puzzle { puzzle, is_built_in }, exercise)
}

pub(super) fn drill(drill: Drill, rng: &mut StdRng, tasks: Arc<Tasks>) -> (Source, Exercise) {
    let start = drill.start(rng);
    let exercise = Exercise::new(Game::new(start), Goal::Endgame(drill), tasks).with_seed(rng.random());
    (Source::Drill(drill), if start.turn() == Color::White { exercise } else { exercise.opponent_first(None) })
}

/// Returns the tactic in a puzzle that has been played out, from the opponent's mistake on.
fn solution(game: &Game) -> Option<Box<Tactic>> {
    let (&mistake, answer) = game.moves().split_first()?;
    let mut line = Game::new(game.positions()[1]);
    for &mv in answer {
        line.play(mv);
    }
    tactic_in(&line, game.start().facts(mistake)).map(Box::new)
}

pub(super) struct Current {
    pub(super) topic: Topic,
    pub(super) source: Source,
    pub(super) exercise: Exercise,
    /// Tells one exercise from the next.
    pub(super) number: u64,
    /// As they were when the exercise began.
    pub(super) earlier: Totals,
    /// As [`Source::counts`] said when it began.
    pub(super) counts: bool,
    /// Its try is in the journal.
    pub(super) is_saved: bool,
}

impl Current {
    pub(super) fn is_done(&self) -> bool {
        matches!(self.exercise.phase(), Phase::Done(_))
    }

    /// Returns whether it is a card, and a review has given more since it began.
    pub(super) fn has_newer_cards(&self, journal: &Journal, now: u32) -> bool {
        matches!(&self.source, Source::Card { deck, .. } if deck.mistakes() < journal.deck(now).mistakes())
    }

    /// Puts the first try in the journal, once. A card that was not due keeps its schedule, however it goes.
    pub(super) fn save(&mut self, grade: Grade, journal: &Journal, now: u32) {
        let is_early = !self.counts && matches!(self.source, Source::Card { .. });
        if let Some(item) = self.item().filter(|_| !self.is_saved && !is_early) {
            self.is_saved = true;
            journal.add(item, grade, now);
        }
    }

    fn item(&self) -> Option<Item> {
        Some(match &self.source {
            &Source::Card { key, .. } => Item::Card(key),
            Source::Puzzle { puzzle, .. } => Item::Puzzle { key: puzzle_key(puzzle), rating: puzzle.rating },
            &Source::Drill(drill) => Item::Drill { drill, effort: self.effort() },
            Source::Line(_) => return None,
        })
    }

    fn effort(&self) -> Effort {
        Effort { moves: self.exercise.own_moves(), fewest: moves_to_mate(self.exercise.game().start()) }
    }

    pub(super) fn view(&self, practice: &Practice, now: u32) -> ExerciseView {
        let exercise = &self.exercise;
        let set_in = match &self.source {
            Source::Card { position, .. } => position,
            Source::Puzzle { puzzle, .. } => &puzzle.line.positions()[1],
            Source::Drill(_) => exercise.game().start(),
            Source::Line(_) => exercise.game().position(),
        };
        ExerciseView {
            number: self.number,
            info: self.info(practice, now),
            side: exercise.side(),
            scene: exercise.scene(),
            fen: set_in.unambiguous_fen(),
            phase: exercise.phase().clone(),
            has_moved: exercise.own_moves() > 0,
            outcome: exercise.game().outcome(),
            refusal: exercise.refusal(),
            clue: exercise.clue(),
            grade: exercise.grade(),
            counts: self.counts,
            run: None,
            unsaved: match self.source {
                Source::Line(_) => practice.repertoires.failure(),
                _ => practice.journal.failure(),
            },
        }
    }

    fn info(&self, practice: &Practice, now: u32) -> ExerciseInfo {
        let journal = &practice.journal;
        match &self.source {
            Source::Line(line) => line.info(&self.exercise, practice, now),
            &Source::Card { key, played, deck: ref earlier, .. } => {
                let deck = journal.deck(now);
                let others = match self.topic {
                    Topic::AllMistakes => cards_after(&deck.all(), Some(key)).len(),
                    _ => deck.due(now).iter().filter(|card| card.key != key).count(),
                };
                ExerciseInfo::Card {
                    played,
                    to_go: others + usize::from(self.exercise.grade().is_none()),
                    has_progress: earlier.has_progress(key),
                    returns_in: deck.wait(key, now),
                }
            }
            Source::Puzzle { puzzle, is_built_in } => ExerciseInfo::Puzzle {
                difficulty: puzzle.rating,
                is_estimate: *is_built_in,
                patterns: puzzle.patterns().collect(),
                solution: self.is_done().then(|| solution(self.exercise.game())).flatten(),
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
