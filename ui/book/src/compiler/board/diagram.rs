//! A `diagram` block.

use oakboard_blocks::{Fields, Setup, arrows, phrases, set_up};
use oakboard_rules::{Bitboard, Game, Outcome, Square};

use super::{Fault, claim::Claim};
use crate::Diagram;

pub(in crate::compiler) fn diagram(text: &str) -> Result<Diagram, Fault> {
    let mut fields = Fields::parse(text)?;
    let game = set_up(fields.required("fen")?, &mut fields)?;
    let setup = Setup::Game(game.clone());
    let position = game.position();
    let claim = fields.value("claim", Claim::parse)?;
    let diagram = Diagram {
        pieces: position.board().placed(Bitboard::ALL).collect(),
        ranks: fields.value("rows", ranks)?.unwrap_or((0, 7)),
        last_move: game.moves().last().map(|mv| (mv.from(), mv.landing())),
        check: position.in_check().then(|| position.king(position.turn())),
        arrows: arrows(&mut fields, &setup)?,
        rings: fields.list("ring", Square::parse)?,
        dots: setup.dots(&mut fields)?.into_iter().collect(),
        caption: fields.prose("caption")?,
        description: fields.prose("describe")?,
    };
    fields.finish()?;
    check_marks(&diagram)?;
    check_claim(claim, &game, &diagram.caption)?;
    phrases::check(&diagram.caption, position.board())?;
    phrases::check(&diagram.description, position.board())?;
    Ok(diagram)
}

fn ranks(rows: &str) -> Option<(u8, u8)> {
    let (low, high) = rows.split_once('-')?;
    let low: u8 = low.parse().ok()?;
    let high: u8 = high.parse().ok()?;
    (1 <= low && low <= high && high <= 8).then(|| (low - 1, high - 1))
}

/// Checks that every mark can be seen, and that every arrow can be followed by someone who only hears the text.
fn check_marks(diagram: &Diagram) -> Result<(), Fault> {
    let Diagram { ranks: (low, high), arrows, rings, dots, caption, description, .. } = diagram;
    let mut arrow_ends = arrows.iter().flat_map(|(from, to)| [from, to]);
    let mut marks = arrow_ends.clone().chain(rings).chain(dots);
    if let Some(&square) = marks.find(|square| !(*low..=*high).contains(&square.rank())) {
        return Err(Fault::Cropped(square));
    }
    let named = phrases::squares(caption) | phrases::squares(description);
    if let Some(&square) = arrow_ends.find(|&&square| !named.contains(square)) {
        return Err(Fault::UnnamedSquare(square));
    }
    Ok(())
}

pub(super) fn check_claim(claim: Option<Claim>, game: &Game, caption: &str) -> Result<(), Fault> {
    if let Some(claim) = claim
        && !claim.holds(game)
    {
        return Err(Fault::FalseClaim(claim.name()));
    }
    let caption = caption.to_lowercase();
    for ending in [Outcome::Checkmate, Outcome::Stalemate].map(Claim::Ends) {
        if caption.contains(ending.name()) && claim != Some(ending) {
            return Err(Fault::Unclaimed(ending.name()));
        }
    }
    Ok(())
}
