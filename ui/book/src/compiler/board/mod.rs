//! Diagrams, exercises, lines and thumbnails, replayed through the rules so that the book cannot show what is not so.

mod arrow;
mod claim;
mod diagram;
mod exercise;
mod fields;
mod line;
mod phrases;
mod thumbnail;

use oakboard_rules::{Game, Move, Position, Variant};

use self::fields::Fields;
pub(super) use self::{
    diagram::diagram,
    exercise::exercise,
    line::{line, opening_names},
    thumbnail::thumbnail,
};
use super::Fault;

/// Returns the game that `fen` and `after` describe.
fn set_up(fields: &mut Fields) -> Result<Game, Fault> {
    let mut game = Game::new(match fields.required("fen")? {
        "start" => Position::default(),
        fen => Position::from_fen(fen, Variant::Standard)?,
    });
    for san in fields.optional("after")?.unwrap_or_default().split_whitespace() {
        game.play(legal_move(&game, san)?);
    }
    Ok(game)
}

fn legal_move(game: &Game, san: &str) -> Result<Move, Fault> {
    game.read_move(san).map_err(|refusal| Fault::IllegalMove { san: san.into(), refusal })
}
