//! Whether an exercise takes every good answer, and only good ones.

use oakboard_coach::Evaluation;
use oakboard_practice::{PlayOut, Slip, Standing};
use oakboard_rules::{Game, Move, Position};
use oakboard_search::{Engine, Limits, Stop};
use thiserror::Error;

use crate::{Choice, Kind, Step, Task};

/// A good move is within both of these of the best: points of winning chances, and centipawns.
const GOOD: (f64, i32) = (4.0, 100);
/// A move is worse than the best if it falls short by either of these.
const WORSE: (f64, i32) = (8.0, 150);
/// In centipawns. Between two moves that win by this much, the difference does not make one of them bad.
const CRUSHING: i32 = 600;
/// Above this, scores only say how far a search has got towards the mate.
const HIGHEST: i32 = 2500;
/// In moves. Up to here, a mate is proved by trying every move.
const SHORT_MATE: u32 = 3;
/// For each search of our own engine.
const NODES: u64 = 50_000;

/// An engine.
pub trait Judge {
    /// Returns the score in centipawns for the side to move, with the best of `moves`, and that move.
    fn best_of(&mut self, position: &Position, moves: &[Move]) -> Option<(i32, Move)>;
}

/// The calibrated engine, so that a new net does not move the line between a good move and a worse one.
pub struct OwnEngine;

impl Judge for OwnEngine {
    fn best_of(&mut self, position: &Position, moves: &[Move]) -> Option<(i32, Move)> {
        let mut limits = Limits::nodes(NODES);
        limits.only = moves.into();
        let report = Engine::calibrated(2 << 20).search(&Game::new(*position), &limits, &Stop::default(), |_| {});
        report.best().map(|line| (line.score.centipawns(), line.first))
    }
}

#[derive(Debug, Error, PartialEq, Eq)]
pub enum Unsound {
    #[error("{mv} is accepted and scores {score}, but {best} scores {best_score}")]
    NotGood { mv: String, score: i32, best: String, best_score: i32 },
    #[error("{mv} is refused, but scores {score} where the best scores {best_score}")]
    NotWorse { mv: String, score: i32, best_score: i32 },
    #[error("the moves that mate in {moves} are [{}]", mates.join(" "))]
    OtherMates { moves: u32, mates: Vec<String> },
    #[error("the engine does not reach the aim: {slip:?} after {played}")]
    NotReached { slip: Slip, played: String },
    #[error("the engine gave no answer")]
    NoAnswer,
}

impl Step {
    /// Checks an exercise that asks for a good move. Any other passes.
    pub fn check_moves(&self, judge: &mut impl Judge) -> Result<(), Unsound> {
        match (&self.task, self.position()) {
            (Task::OneOf { answers, .. }, Some(position)) if self.kind == Kind::Find => {
                check_answers(judge, &position, answers, true)
            }
            (Task::Line { line, .. }, _) => {
                let mut own_turns = line.turns().skip(self.given()).step_by(2).enumerate();
                own_turns.try_for_each(|(number, (position, mv))| check_answers(judge, position, &[mv], number == 0))
            }
            (Task::Choose(choices), Some(position)) if matches!(self.kind, Kind::Pick | Kind::Threat) => {
                let wrong: Vec<_> = choices.iter().filter(|choice| !choice.is_right).filter_map(Choice::mv).collect();
                check_scores(judge, &position, &self.accepted(), &wrong)
            }
            _ => Ok(()),
        }
    }

    /// Checks that a position to play out can be won or held by following the hints. Any other step passes.
    pub fn check_play_out(&self) -> Result<(), Unsound> {
        let (&Task::PlayOut(task), Some(start)) = (&self.task, self.setup.game()) else { return Ok(()) };
        let stop = Stop::default();
        let mut game = start.clone();
        let mut made = 0;
        loop {
            let standing = if let Some(outcome) = game.outcome() {
                task.ending(outcome)
            } else {
                game.play(PlayOut::best_move(&game, &stop).ok_or(Unsound::NoAnswer)?);
                made += 1;
                task.standing(&game, made, &stop)
            };
            match standing {
                Standing::Done => return Ok(()),
                Standing::Open(reply) => game.play(reply),
                Standing::Slipped(slip) => {
                    let played: Vec<_> = game.turns().map(|(position, mv)| position.san(mv)).collect();
                    return Err(Unsound::NotReached { slip, played: played.join(" ") });
                }
            }
        }
    }
}

/// Later in a line, a mate that is as fast is accepted without being listed.
fn check_answers(judge: &mut impl Judge, position: &Position, answers: &[Move], is_first: bool) -> Result<(), Unsound> {
    let Some((moves, mates)) = fastest_mates(position) else {
        let others: Vec<_> = position.legal_moves().into_iter().filter(|mv| !answers.contains(mv)).collect();
        return check_scores(judge, position, answers, &others);
    };
    if answers.iter().all(|mv| mates.contains(mv)) && (!is_first || mates.len() == answers.len()) {
        return Ok(());
    }
    Err(Unsound::OtherMates { moves, mates: mates.into_iter().map(|mv| position.san(mv)).collect() })
}

fn check_scores(judge: &mut impl Judge, position: &Position, good: &[Move], worse: &[Move]) -> Result<(), Unsound> {
    let mut best_of = |moves: &[Move]| {
        let (score, mv) = judge.best_of(position, moves).ok_or(Unsound::NoAnswer)?;
        Ok((score.clamp(-HIGHEST, HIGHEST), position.san(mv)))
    };
    let scores = good.iter().map(|&mv| best_of(&[mv])).collect::<Result<Vec<_>, _>>()?;
    let others: Vec<_> = position.legal_moves().into_iter().filter(|mv| !good.contains(mv)).collect();
    let best_other = if others.is_empty() { None } else { Some(best_of(&others)?) };
    let (best_score, best) = scores.iter().chain(&best_other).max().cloned().ok_or(Unsound::NoAnswer)?;
    let chances = |score| Evaluation::Centipawns(score).chances();
    let loss = |score| (chances(best_score) - chances(score), best_score - score);

    for (score, mv) in scores {
        let (points, centipawns) = loss(score);
        if score < CRUSHING && (points > GOOD.0 || centipawns > GOOD.1) {
            return Err(Unsound::NotGood { mv, score, best, best_score });
        }
    }
    let best_worse = if worse.len() == others.len() { best_other } else { Some(best_of(worse)?) };
    match best_worse {
        Some((score, mv)) if loss(score).0 < WORSE.0 && loss(score).1 < WORSE.1 => {
            Err(Unsound::NotWorse { mv, score, best_score })
        }
        _ => Ok(()),
    }
}

/// Returns the length of the shortest mate, if it is short, and every first move of one.
fn fastest_mates(position: &Position) -> Option<(u32, Vec<Move>)> {
    (1..=SHORT_MATE).find_map(|moves| {
        let mates: Vec<_> = position.legal_moves().into_iter().filter(|&mv| mates(position, mv, moves)).collect();
        (!mates.is_empty()).then_some((moves, mates))
    })
}

/// Returns whether `mv` mates within so many moves, itself included, whatever the defence.
fn mates(position: &Position, mv: Move, moves: u32) -> bool {
    let after = position.after(mv);
    if moves == 1 {
        return after.is_checkmate();
    }
    let defences = after.legal_moves();
    let fails = |&defence: &Move| {
        let next = after.after(defence);
        next.legal_moves().into_iter().any(|mv| mates(&next, mv, moves - 1))
    };
    if defences.is_empty() { after.in_check() } else { defences.iter().all(fails) }
}
