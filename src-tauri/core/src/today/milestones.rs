//! The milestones that one game reaches.

use oakboard_protocol::Milestone;
use oakboard_rules::{Color, Move, Position};
use oakboard_search::internals::exchange_at_least;

/// A shorter game has had little chance to go wrong.
const FEWEST_OWN_MOVES: usize = 15;
/// In centipawns: more than a pawn, and no more than a rook for a knight.
const A_PIECE: i32 = 150;

/// `turns` are a game's moves, each with the position that it was made in.
pub(super) fn reaches(milestone: Milestone, turns: &[(Position, Move)], side: Color) -> bool {
    let own: Vec<_> = turns.iter().filter(|(position, _)| position.turn() == side).collect();
    match milestone {
        Milestone::FirstMate => own.last().is_some_and(|(position, mv)| position.after(*mv).is_checkmate()),
        Milestone::NothingLeftLoose => {
            own.len() >= FEWEST_OWN_MOVES && !own.iter().any(|(position, mv)| leaves_a_piece(position, *mv))
        }
    }
}

/// Returns whether the other side can win a piece at once, beyond what the move itself has taken.
fn leaves_a_piece(position: &Position, mv: Move) -> bool {
    let taken = position.captured(mv).map_or(0, |role| 100 * role.points().cast_signed());
    let after = position.after(mv);
    let wins = |&reply: &Move| after.captured(reply).is_some() && exchange_at_least(&after, reply, taken + A_PIECE);
    after.legal_moves().iter().any(wins)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::replay;

    const QUIET: &str = "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O f6 d4 exd4 Nxd4 c5 Nb3 Qxd1 Rxd1 Bg4 f3 Be6 Nc3 Bd6 Be3 b6 \
                         a4 Ne7 Kf2 Kf7";

    fn milestones(moves: &str, side: Color) -> Vec<Milestone> {
        let game = replay(Position::default(), moves.split_whitespace()).unwrap();
        let turns: Vec<_> = game.turns().map(|(&position, mv)| (position, mv)).collect();
        Milestone::ALL.into_iter().filter(|&milestone| reaches(milestone, &turns, side)).collect()
    }

    #[test]
    fn a_mate_counts_for_the_side_that_gives_it() {
        assert_eq!(Color::ALL.map(|side| milestones("f3 e5 g4 Qh4#", side)), [vec![], vec![Milestone::FirstMate]]);
    }

    #[test]
    fn trades_leave_nothing_loose_but_a_piece_on_a_pawns_square_does() {
        assert_eq!(milestones(&format!("{QUIET} h3"), Color::White), [Milestone::NothingLeftLoose]);
        assert_eq!(milestones(&format!("{QUIET} Nd4"), Color::White), []);
        assert_eq!(milestones(QUIET, Color::White), [], "it is too short");
    }
}
