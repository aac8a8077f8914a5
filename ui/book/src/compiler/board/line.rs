//! A `line` block, and the `opening` block that says which openings a page is about.

use oakboard_blocks::{Fields, legal_move, phrases, side};
use oakboard_rules::{Color, Game};

use super::{Fault, claim::Claim, diagram::check_claim};
use crate::{Line, LineMove};

pub(in crate::compiler) fn line(text: &str) -> Result<Line, Fault> {
    let mut fields = Fields::parse(text)?;
    let given: Vec<&str> = fields.optional("after")?.unwrap_or_default().split_whitespace().collect();
    let mut game = Game::default();
    let mut moves = Vec::new();
    for san in given.iter().copied().chain(fields.required("moves")?.split_whitespace()) {
        let mv = legal_move(&game, san)?;
        moves.push(LineMove { san: game.position().san(mv), from: mv.from(), to: mv.landing() });
        game.play(mv);
    }
    let side = fields.value("side", side)?.unwrap_or(Color::White);
    let claim = fields.value("claim", Claim::parse)?;
    let caption = fields.prose("caption")?;
    fields.finish()?;
    check_claim(claim, &game, &caption)?;
    phrases::check(&caption, game.position().board())?;
    Ok(Line { moves, given: given.len(), side, caption })
}

pub(in crate::compiler) fn opening_names(text: &str) -> Result<Vec<String>, Fault> {
    let mut fields = Fields::parse(text)?;
    let names = fields.required("name")?.split(';').map(|name| name.trim().into()).collect();
    fields.finish()?;
    Ok(names)
}
