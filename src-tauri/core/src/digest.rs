use oakboard_practice::Puzzle;
use oakboard_protocol::GameId;
use oakboard_rules::Position;
use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

/// The first half of a text's SHA-256. It is stored, so it must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Digest(pub(crate) [u8; 16]);

impl Digest {
    pub(crate) fn of(text: &str) -> Self {
        let whole = Sha256::digest(text);
        Self(std::array::from_fn(|index| whole[index]))
    }

    /// Returns its first half.
    pub(crate) fn short(self) -> u64 {
        u128::from_le_bytes(self.0) as u64
    }

    pub(crate) fn game_id(self) -> GameId {
        GameId::from_bits(self.short())
    }
}

/// Names a position, whatever its move counts, together with a text about it.
pub(crate) fn position_key(position: &Position, about: &str) -> i64 {
    let text = format!("{} {} {about}", position.board().fen(), position.turn().choose('w', 'b'));
    i128::from_le_bytes(Digest::of(&text).0) as i64
}

pub(crate) fn puzzle_key(puzzle: &Puzzle) -> i64 {
    position_key(puzzle.line.start(), &puzzle.moves())
}
