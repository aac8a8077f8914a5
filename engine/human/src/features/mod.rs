//! What the networks are told about a position and its moves. Everything is seen from the mover's side.

pub(crate) mod inputs;
mod moves;
mod position;
mod situation;
mod survey;

use inputs::Inputs;
use moves::Candidate;
use multiversion::multiversion;
use oakboard_rules::{Game, Move};
pub use situation::History;
use situation::Situation;

use crate::network::Input;

/// Who is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Player {
    /// On Lichess's scale.
    pub rating: u16,
    /// Whether the game is one of under three minutes, in which everybody plays worse.
    pub is_bullet: bool,
}

impl Player {
    /// Returns a player who has time to think.
    pub fn rated(rating: u16) -> Self {
        Self { rating, is_bullet: false }
    }

    /// Applies Lichess's rule to a time control such as `120+1`: under three minutes for forty moves.
    pub fn is_bullet(time_control: &str) -> bool {
        let seconds = || {
            let (start, increment) = time_control.split_once('+').unwrap_or((time_control, "0"));
            Some(u64::from(start.parse::<u32>().ok()?) + 40 * u64::from(increment.parse::<u32>().ok()?))
        };
        seconds().is_some_and(|seconds| seconds < 180)
    }

    /// Returns the rating as the networks take it: zero for an average player, and one for every 400 points.
    pub fn skill(self) -> f32 {
        (f32::from(self.rating.clamp(400, 2600)) - 1550.0) / 400.0
    }
}

/// The inputs of a position, and of each of some moves in it.
#[derive(Clone, Default)]
pub struct Features {
    /// The player's [skill](Player::skill).
    pub skill: f32,
    /// The inputs of the position.
    pub position: Vec<Input>,
    moves: Vec<Input>,
    /// Where the inputs of each move end.
    ends: Vec<usize>,
    rows: [usize; 2],
}

impl Features {
    /// Describes `moves`, which must be legal after `history`.
    pub fn new(history: History, moves: &[Move], player: Player) -> Self {
        describe(history, moves, player)
    }

    /// Returns how many different inputs a position can have, and how many a move can.
    pub fn rows() -> [usize; 2] {
        let game = Game::default();
        Self::new(History::until(&game, 0), &game.position().legal_moves(), Player::rated(0)).rows
    }

    /// Returns the inputs of each move, in the order in which the moves were given.
    pub fn moves(&self) -> impl Iterator<Item = &[Input]> {
        let mut start = 0;
        self.ends.iter().map(move |&end| &self.moves[std::mem::replace(&mut start, end)..end])
    }
}

#[multiversion(targets("x86_64+popcnt+bmi1+bmi2+lzcnt+avx2"))]
fn describe(history: History, moves: &[Move], player: Player) -> Features {
    /// Few moves have more inputs than this.
    const INPUTS: usize = 80;

    let now = Situation::new(history);
    let skill = player.skill();
    let mut features = Features { skill, ..Features::default() };
    features.position.reserve(2 * INPUTS);
    features.moves.reserve(moves.len() * INPUTS);
    let mut inputs = Inputs::new(&mut features.position, skill);
    position::describe(&now, player, moves.len(), &mut inputs);
    features.rows[0] = inputs.rows();
    for &mv in moves {
        let mut inputs = Inputs::new(&mut features.moves, skill);
        Candidate::new(&now, mv).describe(&mut inputs);
        features.rows[1] = inputs.rows();
        features.ends.push(features.moves.len());
    }
    features
}

#[cfg(test)]
mod tests {
    use oakboard_rules::{Position, Variant};

    use super::*;

    #[test]
    fn the_increment_counts_towards_the_pace() {
        let controls = ["60", "120+1", "180+0", "0+5", "-", "1/86400"];
        assert_eq!(controls.map(Player::is_bullet), [true, true, false, false, false, false]);
    }

    #[test]
    fn a_move_of_blacks_is_described_as_the_same_move_of_whites() {
        let inputs = |fen, san| {
            let game = Game::new(Position::from_fen(fen, Variant::Standard).unwrap());
            let features =
                Features::new(History::until(&game, 0), &[game.read_move(san).unwrap()], Player::rated(1500));
            let mut rows: Vec<u32> = features.moves().flatten().map(|input| input.row).collect();
            rows.sort_unstable();
            rows
        };
        let white = "r3k2r/pp3ppp/2n5/3q4/1b2P3/2N5/PP1B1PPP/R2QK2R w KQkq";
        let black = "r2qk2r/pp1b1ppp/2n5/1B2p3/3Q4/2N5/PP3PPP/R3K2R b KQkq";
        for (whites, blacks) in [("Nxd5", "Nxd4"), ("O-O", "O-O"), ("exd5", "exd4"), ("Qa4", "Qa5")] {
            assert_eq!(inputs(white, whites), inputs(black, blacks), "{whites}");
        }
    }
}
