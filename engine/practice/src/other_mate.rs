//! A mate that leaves a puzzle's line, and is as fast.

use oakboard_rules::{Game, Move, Position};
use oakboard_search::{Engine, Limits, Stop};

use crate::Puzzle;

/// The most that is spent on one defence, which keeps a wrong move in a long mate from being judged for minutes.
const NODES: u64 = 1_000_000;

impl Puzzle {
    /// Returns a line that goes on from the solver's move at the end of `played`, if that move mates by force no later
    /// than the puzzle does. The opponent defends as long as can be.
    pub fn other_mate(&self, played: &Game, stop: &Stop) -> Option<Game> {
        if !self.is_mate() {
            return None;
        }
        let mut engine = Engine::new(4);
        let mut line = played.clone();
        while !line.position().is_checkmate() {
            let moves_left = self.line.moves().len().checked_sub(line.moves().len())? / 2;
            for mv in longest_defence(&mut engine, line.position(), moves_left.try_into().ok()?, stop)? {
                line.play(mv);
            }
        }
        Some(line)
    }
}

/// Returns the defence that lasts longest and the answer to it, if every defence is mated in so many moves.
fn longest_defence(engine: &mut Engine, position: &Position, moves: u8, stop: &Stop) -> Option<[Move; 2]> {
    if moves == 0 {
        return None;
    }
    let mut limits = Limits::nodes(NODES);
    limits.mate = Some(moves);
    let mut defences = Vec::new();
    for defence in position.legal_moves() {
        let report = engine.search(&Game::new(position.after(defence)), &limits, stop, |_| {});
        let answer = report.best()?;
        let length = answer.score.mate_in().filter(|length| (1..=moves.into()).contains(length))?;
        defences.push((length, [defence, answer.first]));
    }
    defences.into_iter().max_by_key(|&(length, _)| length).map(|(_, pair)| pair)
}
