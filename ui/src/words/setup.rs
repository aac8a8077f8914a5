//! What the position editor has to say.

use oakboard_rules::{Color, FenError, Game, Names, Position, Role, SetupError};
use oakboard_text::{message, text};

use super::{analysis::outcome, paragraph};

pub(crate) fn fault(error: &FenError, names: Names) -> String {
    match *error {
        FenError::Impossible(SetupError::Kings { color, count: 0 }) => text!(editor_no_king, side = names.side(color)),
        FenError::Impossible(SetupError::Kings { color, count }) => {
            text!(editor_kings, side = names.side(color), count)
        }
        FenError::Impossible(SetupError::WaitingSideInCheck(side)) => {
            text!(editor_waiting_side_in_check, side = names.side(side), turn = names.side(!side))
        }
        _ => text!(editor_fault, error = names.fen_error_message(error)),
    }
}

/// Returns why a text that was pasted or typed has changed nothing.
pub(crate) fn unreadable(error: &FenError, names: Names) -> String {
    match error {
        FenError::Empty | FenError::Rows(1) => text!(editor_not_a_fen),
        _ => text!(editor_unreadable_fen, error = names.fen_error_message(error)),
    }
}

/// Returns what there is to say about a position that can be used.
pub(crate) fn remark(position: &Position, names: Names) -> String {
    if let Some(over) = Game::new(*position).outcome() {
        return paragraph([outcome(over), message!(editor_nothing_to_play)]);
    }
    match Color::ALL.into_iter().find(|&side| has_too_many(position, side)) {
        Some(side) => text!(editor_too_many, side = names.side(side)),
        None => text!(editor_ready, side = names.side(position.turn())),
    }
}

/// Returns whether a side's pawns, and the pieces that must have been pawns, come to more than eight.
fn has_too_many(position: &Position, side: Color) -> bool {
    let count = |role| position.board().pieces(side, role).count();
    let promoted = [(Role::Queen, 1), (Role::Rook, 2), (Role::Bishop, 2), (Role::Knight, 2)]
        .map(|(role, usual)| count(role).saturating_sub(usual));
    count(Role::Pawn) + promoted.iter().sum::<u32>() > 8
}

#[cfg(test)]
mod tests {
    use oakboard_rules::{Names, Position, Variant};

    use super::{fault, remark};

    #[test]
    fn every_arrangement_gets_a_remark_or_a_fault() {
        for (fen, expected) in [
            ("4k3/8/8/8/8/8/8/R3K3 b", "Ready, with red to move."),
            ("4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w", "No real game could give white so many pieces, but you can play it."),
            ("7k/5Q2/8/8/8/8/8/4K3 b", "Stalemate. There is nothing left to play."),
            ("8/8/8/8/8/8/8/4K3 w", "Red needs a king."),
            ("4k3/8/8/8/8/8/8/8 w", "White needs a king."),
            ("4k3/4R3/8/8/8/8/8/4K3 w", "The red king is in check, so it cannot be white's move."),
            ("P3k3/8/8/8/8/8/8/4K3 w", "There is a pawn on a8, and no pawn can stand on an end row."),
        ] {
            let said = match Position::from_fen(fen, Variant::Standard) {
                Ok(position) => remark(&position, Names::RED),
                Err(error) => fault(&error, Names::RED),
            };
            assert_eq!(said, expected);
        }
    }

    #[test]
    fn a_pasted_position_is_told_its_fault() {
        for (fen, words) in [
            ("4k3/8/8/8/8/8/8/K3K3 w", "White has 2 kings"),
            ("4k3/8/8/8/8/8/9/4K3 w", "neither a piece letter nor a number"),
        ] {
            let said = fault(&Position::from_fen(fen, Variant::Standard).unwrap_err(), Names::RED);
            assert!(said.contains(words), "{said}");
        }
    }
}
