//! The board and what stands beside it, above all as a screen reader hears them.

use oakboard_rules::{Color, MoveFacts, Names, Piece, Role, Square};
use oakboard_text::{message, text};

use super::paragraph;

pub(crate) fn square(square: Square, piece: Option<Piece>, names: Names) -> String {
    match piece {
        Some(piece) => text!(board_square, square, piece = names.piece_message(piece)),
        None => text!(board_square_empty, square),
    }
}

pub(crate) fn announcement(facts: &MoveFacts, names: Names) -> String {
    let made = message!(board_move_made, side = names.side(facts.piece.color), action = names.action_message(facts));
    paragraph([made].into_iter().chain(facts.check.then(|| message!(board_check))))
}

/// Returns what `side` has lost, given how many of each role are off the board.
pub(crate) fn lost_pieces(side: Color, lost: impl Fn(Role) -> usize, names: Names) -> String {
    let mut pieces = Vec::new();
    for role in Role::ALL {
        let count = lost(role);
        if count > 0 {
            pieces.push(message!(player_bar_pieces, role, count));
        }
    }
    let side = names.side(side);
    if pieces.is_empty() { text!(player_bar_lost_nothing, side) } else { text!(player_bar_lost, side, pieces) }
}

/// Returns minutes and seconds. They are rounded up, so that it shows 0:00 only when the flag has fallen.
pub(crate) fn clock(milliseconds: u64) -> String {
    let seconds = milliseconds.div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

#[cfg(test)]
mod tests {
    use oakboard_rules::{Color, Names};

    use super::{announcement, clock, lost_pieces, square};
    use crate::words::samples::{self, BACK_RANK, last_move, placed};

    #[test]
    fn lost_pieces_are_counted_by_role() {
        let lost = |counts: [usize; 6]| lost_pieces(Color::Black, |role| counts[role.index()], Names::RED);
        assert_eq!(lost([0; 6]), "Off the board for red: nothing");
        assert_eq!(lost([2, 0, 0, 1, 1, 0]), "Off the board for red: 2 pawns, 1 rook, 1 queen");
    }

    #[test]
    fn a_clock_shows_zero_only_when_its_time_is_up() {
        assert_eq!([0, 1, 59_001, 600_000].map(clock), ["0:00", "0:01", "1:00", "10:00"]);
    }

    #[test]
    fn a_square_names_its_piece_in_the_colour_of_the_theme() {
        let king = placed("kh8");
        assert_eq!(square(king.square, Some(king.piece()), Names::RED), "h8, red king");
        assert_eq!(square(king.square, Some(king.piece()), Names::CLASSIC), "h8, black king");
        assert_eq!(square(samples::square("e4"), None, Names::RED), "e4, empty");
    }

    #[test]
    fn a_move_is_announced_with_its_side_and_its_check() {
        let said = |moves| announcement(&last_move(BACK_RANK, moves), Names::RED);
        assert_eq!(said("Ra2 h6"), "Red: pawn from h7 to h6.");
        assert_eq!(said("Ra8"), "White: rook from a1 to a8. Check.");
    }
}
