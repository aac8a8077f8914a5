//! The board, as a screen reader has it.

use anyhow::{Context, Result};
use oakboard_rules::{Position, Variant};
use serde_json::json;

use crate::App;

/// The first field of a FEN, with a 1 for each empty square.
const ROWS: &str = "[...'87654321'].map(rank => [...'abcdefgh'].map(file => {
    const [, side, role] = square(file + rank).ariaLabel.split(' ');
    const letter = role == 'knight' ? 'n' : role?.[0] ?? '1';
    return side == 'white' ? letter.toUpperCase() : letter;
}).join('')).join('/').replace(/1+/g, run => run.length)";

impl App {
    /// With white to move if that can be, and no castling.
    pub async fn position(&self) -> Result<Position> {
        let rows = self.eval(ROWS).await?;
        let read = |turn| Position::from_fen(&format!("{} {turn}", rows.as_str()?), Variant::Standard).ok();
        read('w').or_else(|| read('b')).context("the board has no position")
    }

    pub async fn until_position(&self, position: &Position) -> Result<()> {
        self.expect(ROWS, json!(position.board().fen())).await
    }
}
