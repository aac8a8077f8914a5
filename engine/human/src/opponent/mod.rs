//! The rated opponent. It draws each move from the shortlist, by chances that its calibration has bent.

mod calibration;
mod habits;
mod pace;

use std::time::Duration;

pub use calibration::Calibration;
use oakboard_rules::{Game, Move, Position, Role};
use oakboard_search::{Clock, Limits, Score, Stop};
use rand::{Rng, seq::IndexedRandom};

use crate::{
    Character, MoveChance, Rating,
    features::Player,
    model::Model,
    network::softmax,
    shortlist::{DEPTH, Shortlist, advantage, new_engine},
};

/// A move with less than this share of the likeliest move's chance is never played. Such moves are mostly slips of
/// the mouse, and from a computer they look like a fault.
const LEAST_SHARE: f32 = 0.025;
/// Up to this rating, an opponent may forget to take back a queen.
const FORGETFUL: u16 = 800;
/// From this rating up, an opponent resigns.
const RESIGNING: u16 = 1200;
/// A game is hopeless when it is so many points behind, for two turns running, and the search agrees by this many
/// centipawns.
const HOPELESS: (u32, i32) = (8, -900);
/// With this lead in centipawns, an opponent grows impatient as moves pass without a capture or a pawn's move.
const WINNING: i32 = 400;

/// Somebody to play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Opponent {
    rating: Rating,
    character: Option<Character>,
    calibration: Calibration,
}

/// What an opponent does on its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reply {
    /// Its move, which it has even if it would resign.
    pub mv: Move,
    /// Whether it would rather resign.
    pub resigns: bool,
    /// How long it would seem to think.
    pub thinking_time: Duration,
}

/// A move that the opponent is weighing.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    /// The move itself.
    pub mv: Move,
    /// By the model.
    chance: f32,
    score: Score,
}

impl From<Rating> for Opponent {
    fn from(rating: Rating) -> Self {
        Self { rating, character: None, calibration: Calibration::at(rating) }
    }
}

impl From<Character> for Opponent {
    fn from(character: Character) -> Self {
        Self { character: Some(character), ..character.rating().into() }
    }
}

impl Opponent {
    /// Returns its reply at the end of a game, or nothing if there is no legal move. `clock` is its own.
    pub fn reply(&self, game: &Game, clock: Option<Clock>, rng: &mut impl Rng) -> Option<Reply> {
        let position = game.position();
        let choices = self.choices(game);
        let chances = self.weigh(position, &choices);
        let mut mv = chances.choose_weighted(rng, |it| it.chance).ok()?.mv;
        if let Some(character) = self.character
            && let Some(&favourite) = habits::favourite_moves(character, game).choose(rng)
            && rng.random_bool(habits::LOYALTY)
        {
            mv = favourite;
        }
        let doubt = chances.iter().filter(|it| it.chance > 0.0).map(|it| -it.chance * it.chance.ln()).sum();
        Some(Reply {
            mv,
            resigns: self.rating.points() >= RESIGNING && is_hopeless(game, &choices),
            thinking_time: pace::thinking_time(doubt, position.move_number(), clock),
        })
    }

    #[doc(hidden)]
    pub fn calibrated(self, calibration: Calibration) -> Self {
        Self { calibration, ..self }
    }

    /// Returns the moves that it thinks about. All the searching is here.
    #[doc(hidden)]
    pub fn choices(&self, game: &Game) -> Vec<Choice> {
        let model = Model::built_in();
        let shortlist = Shortlist::new(&model.policy, game, Player::rated(self.rating.points()));
        let chances = model.reranker.run(&shortlist).chances;
        let mut choices = Vec::new();
        for (entry, chance) in shortlist.entries.iter().zip(chances) {
            choices.push(Choice { mv: entry.mv, chance: chance.max(f32::MIN_POSITIVE), score: entry.score });
        }
        choices.retain(|choice| !is_needless_underpromotion(choice, &shortlist));
        let likeliest = choices.iter().map(|choice| choice.chance).fold(0.0, f32::max);
        let best = choices.iter().map(|choice| choice.score).max();
        choices.retain(|choice| choice.chance >= LEAST_SHARE * likeliest || Some(choice.score) == best);
        if self.rating.points() > FORGETFUL {
            remember_the_queen(game, &mut choices);
        }
        if choices.len() > 1 {
            search_further(game, &mut choices, self.calibration.nodes);
        }
        choices
    }

    /// Returns the chance that it plays each of its choices.
    #[doc(hidden)]
    pub fn weigh(&self, position: &Position, choices: &[Choice]) -> Vec<MoveChance> {
        let Calibration { sharpness, caution, .. } = self.calibration;
        let best = choices.iter().map(|choice| choice.score).max().unwrap_or_default();
        // A person who is winning has a plan, which moves that are drawn one by one lack. So as nothing happens, it
        // keeps more to the likeliest moves, and a stronger one minds a small loss of ground, in nats for a pawn.
        let idle =
            if best.centipawns() >= WINNING { f32::from(position.halfmove_clock().saturating_sub(4)) } else { 0.0 };
        let sharpness = sharpness + (idle / 20.0).min(1.0);
        let impatience = idle * (f32::from(self.rating.points()) / 2000.0).powi(4);
        let weight = |choice: &Choice| {
            let is_liked = self.character.is_some_and(|character| habits::likes(character, position, choice.mv));
            let liking = if is_liked { habits::LIKING.ln() } else { 0.0 };
            let pawns_behind = ((best.centipawns() - choice.score.centipawns()) as f32 / 100.0).min(1.0);
            sharpness * choice.chance.ln() + liking
                - caution * (advantage(best) - advantage(choice.score))
                - impatience * pawns_behind
        };
        let mut chances: Vec<f32> = choices.iter().map(weight).collect();
        softmax(&mut chances);
        choices.iter().zip(chances).map(|(choice, chance)| MoveChance { mv: choice.mv, chance }).collect()
    }
}

/// Returns whether a move makes a lesser piece where a queen would be as good. People do that only to tease.
fn is_needless_underpromotion(choice: &Choice, shortlist: &Shortlist) -> bool {
    let makes_a_queen =
        |mv: Move| mv.promotion() == Some(Role::Queen) && (mv.from(), mv.to()) == (choice.mv.from(), choice.mv.to());
    choice.mv.promotion().is_some_and(|role| role != Role::Queen)
        && shortlist.entries.iter().any(|entry| makes_a_queen(entry.mv) && entry.score >= choice.score)
}

/// If the last move took a queen, leaves out the moves that are far worse than taking back.
fn remember_the_queen(game: &Game, choices: &mut Vec<Choice>) {
    const FAR_WORSE: i32 = 250;

    let Some((before, last)) = game.turns().next_back() else { return };
    let takes_back = |choice: &Choice| choice.mv.to() == last.to();
    if before.captured(last) == Some(Role::Queen)
        && let Some(score) = choices.iter().filter(|choice| takes_back(choice)).map(|choice| choice.score).max()
    {
        choices.retain(|choice| takes_back(choice) || choice.score.centipawns() > score.centipawns() - FAR_WORSE);
    }
}

fn search_further(game: &Game, choices: &mut [Choice], nodes: u64) {
    /// A shorter search would seldom get deeper than the shortlist's own.
    const FEWEST_NODES: u64 = 4000;

    if nodes < FEWEST_NODES {
        return;
    }
    let mut limits = Limits::nodes(nodes);
    limits.only = choices.iter().map(|choice| choice.mv).collect();
    let mut engine = new_engine();
    engine.set_lines(choices.len());
    // Only a finished depth has scores that compare.
    engine.search(game, &limits, &Stop::default(), |report| {
        if usize::from(report.depth) <= DEPTH {
            return;
        }
        for choice in &mut *choices {
            if let Some(line) = report.lines.iter().find(|line| line.first == choice.mv) {
                choice.score = line.score;
            }
        }
    });
}

fn is_hopeless(game: &Game, choices: &[Choice]) -> bool {
    let (points, centipawns) = HOPELESS;
    let us = game.position().turn();
    let is_far_behind = |position: &Position| position.board().points(!us) >= position.board().points(us) + points;
    let turns = game.positions().iter().rev().step_by(2).take(2);
    let is_mated_soon = |choice: &Choice| choice.score.mate_in().is_some_and(|moves| (-2..0).contains(&moves));
    turns.filter(|position| is_far_behind(position)).count() == 2
        && choices.iter().all(|choice| choice.score.centipawns() <= centipawns)
        // It is manners to let a mate that is at hand be played.
        && !choices.iter().all(is_mated_soon)
}
