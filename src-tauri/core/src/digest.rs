use oakboard_protocol::GameId;
use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

/// The first half of a text's SHA-256. It is stored, so it must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Digest(pub(crate) [u8; 16]);

impl Digest {
    pub(crate) fn of(text: &str) -> Self {
        let whole = Sha256::digest(text);
        Self(std::array::from_fn(|index| whole[index]))
    }

    pub(crate) fn game_id(self) -> GameId {
        GameId::from_bits(u128::from_le_bytes(self.0) as u64)
    }
}
