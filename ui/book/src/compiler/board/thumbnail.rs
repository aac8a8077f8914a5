//! An entry of the file of thumbnails.

use oakboard_blocks::{BlockFault, Fields, Setup, arrows, legal_move, set_up};
use oakboard_rules::{Bitboard, Square};

use super::{Fault, claim::Claim};
use crate::Thumbnail;

/// Reads an entry, and returns it with the names that it is for.
pub(in crate::compiler) fn thumbnail(text: &str) -> Result<(Vec<&str>, Thumbnail), Fault> {
    let mut fields = Fields::parse(text)?;
    let names = fields.required("for")?.split_whitespace().collect();
    let mut game = set_up(fields.required("fen")?, &mut fields)?;
    let setup = Setup::Game(game.clone());
    let position = *game.position();
    let (corner, size) = fields.value("squares", corner_and_size)?.ok_or(BlockFault::MissingKey("squares"))?;
    let shown = squares(corner, size);
    let thumbnail = Thumbnail {
        corner,
        size,
        pieces: position.board().placed(shown).collect(),
        check: position.in_check().then(|| position.king(position.turn())),
        arrows: arrows(&mut fields, &setup)?,
        rings: fields.list("ring", Square::parse)?,
        dots: (setup.dots(&mut fields)? & shown).into_iter().collect(),
    };
    let ends = thumbnail.arrows.iter().flat_map(|&(from, to)| [from, to]);
    let marked: Bitboard = ends.chain(thumbnail.rings.iter().copied()).collect();
    if let Some(square) = (marked & !shown).first() {
        return Err(Fault::Cropped(square));
    }

    for san in fields.optional("then")?.unwrap_or_default().split_whitespace() {
        game.play(legal_move(&game, san)?);
    }
    if let Some(claim) = fields.value("claim", Claim::parse)?
        && !claim.holds(&game)
    {
        return Err(Fault::FalseClaim(claim.name()));
    }
    fields.finish()?;
    Ok((names, thumbnail))
}

/// Reads the bottom left and top right of a part of the board that is as wide as it is high, such as `e1-h4`.
fn corner_and_size(text: &str) -> Option<(Square, u8)> {
    let (low, high) = text.split_once('-')?;
    let low = Square::parse(low)?;
    let high = Square::parse(high)?;
    let width = high.file().checked_sub(low.file())?;
    (high.rank().checked_sub(low.rank()) == Some(width)).then_some((low, width + 1))
}

fn squares(corner: Square, size: u8) -> Bitboard {
    let is_shown = |square: &Square| {
        (corner.file()..corner.file() + size).contains(&square.file())
            && (corner.rank()..corner.rank() + size).contains(&square.rank())
    };
    Bitboard::ALL.into_iter().filter(is_shown).collect()
}
