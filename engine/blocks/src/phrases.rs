//! Checks phrases such as "the white rook on a1" and "pawns on f2, g2 and h2" against the board.

use oakboard_rules::{Bitboard, Board, Color, Names, Role, Square};

use crate::BlockFault;

/// Returns every square that the text names.
pub fn squares(text: &str) -> Bitboard {
    words(text).filter_map(Square::parse).collect()
}

pub fn check(text: &str, board: &Board) -> Result<(), BlockFault> {
    for sentence in text.to_lowercase().split(['.', ';', '!', '?']) {
        let words: Vec<_> = words(sentence).collect();
        // "White has a king on e1 and a rook on a1" gives the colour of both.
        let mut owner = None;
        for at in 0..words.len() {
            match words.split_at(at) {
                (_, [side, "has", ..]) => owner = color(side),
                (before, [noun, "on", after @ ..]) => {
                    check_phrase(board, before.last().and_then(|word| color(word)).or(owner), noun, after)?;
                }
                _ => {}
            }
        }
    }
    Ok(())
}

fn check_phrase(board: &Board, color: Option<Color>, noun: &str, after: &[&str]) -> Result<(), BlockFault> {
    let (name, most_squares) = noun.strip_suffix('s').map_or((noun, 1), |singular| (singular, usize::MAX));
    let Some(role) = Role::ALL.into_iter().find(|role| role.name() == name) else { return Ok(()) };
    let (piece, standing) = match color {
        Some(color) => (format!("{} {name}", Names::CLASSIC.color(color)), board.pieces(color, role)),
        None => (name.into(), board.by_role(role)),
    };
    let listed = after.iter().filter(|&&word| word != "and").map_while(|word| Square::parse(word));
    for square in listed.take(most_squares) {
        if !standing.contains(square) {
            return Err(BlockFault::FalsePhrase { piece, square });
        }
    }
    Ok(())
}

fn color(word: &str) -> Option<Color> {
    match word.strip_suffix("’s").unwrap_or(word) {
        "white" => Some(Color::White),
        "{dark}" => Some(Color::Black),
        _ => None,
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && !"{}’".contains(c)).filter(|word| !word.is_empty())
}
