//! A game as a board to draw.

use oakboard_protocol::{Chip, Scene};
use oakboard_rules::{Bitboard, Board, Color, Game, MoveFacts, MoveKind, Position, Square, Variant};

/// Returns the game's last position, with nothing that can be picked up.
pub(crate) fn still(game: &Game) -> Scene {
    let position = game.position();
    Scene {
        check: position.in_check().then(|| position.king(position.turn())),
        points: Color::ALL.map(|side| position.board().points(side)),
        ..after_moves(game.start().board(), game.turns().map(|(before, mv)| before.facts(mv)))
    }
}

/// Returns the pieces of `start` after some moves. They need not make a position.
pub(crate) fn after_moves(start: &Board, moves: impl IntoIterator<Item = MoveFacts>) -> Scene {
    let start = (0..).zip(start.placed(Bitboard::ALL));
    let mut chips = start.map(|(id, placed)| Chip { id, piece: placed.piece(), square: Some(placed.square) }).collect();
    let mut last_move = None;
    for facts in moves {
        move_chips(&mut chips, last_move.insert(facts));
    }
    Scene { chips, last_move, ..Scene::default() }
}

/// Returns the game's last position, ready for the side to move.
pub(crate) fn playable(game: &Game) -> Scene {
    Scene { movable: Some(game.position().turn()), targets: targets(game.position()), ..still(game) }
}

/// In Chess960 the king castles onto its rook, and also onto its new square where that cannot be a plain step.
fn targets(position: &Position) -> Vec<(Square, Square)> {
    let mut targets = Vec::new();
    for mv in position.legal_moves() {
        let castles = mv.kind() == MoveKind::Castle;
        if castles && position.variant() == Variant::Chess960 {
            targets.push((mv.from(), mv.to()));
        }
        if !castles || mv.from().distance(mv.landing()) >= 2 {
            targets.push((mv.from(), mv.landing()));
        }
    }
    targets.dedup();
    targets
}

fn move_chips(chips: &mut Vec<Chip>, facts: &MoveFacts) {
    let destination = |square| match (facts.rook, facts.captured) {
        _ if square == facts.from => facts.promotion.is_none().then_some(facts.to),
        (Some((from, to)), _) if square == from => Some(to),
        (_, Some(victim)) if square == victim.square => None,
        _ => Some(square),
    };
    for chip in &mut *chips {
        chip.square = chip.square.and_then(destination);
    }
    // As at a real table, a promoted pawn is swapped for a chip from the stacks if there is one.
    if let Some(piece) = facts.promotion.map(|role| role.of(facts.piece.color)) {
        match chips.iter_mut().find(|chip| chip.piece == piece && chip.square.is_none()) {
            Some(taken) => taken.square = Some(facts.to),
            None => chips.push(Chip { id: chips.len() as u8, piece, square: Some(facts.to) }),
        }
    }
}

#[cfg(test)]
mod tests {
    use oakboard_rules::Role;
    use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};

    use super::*;
    use crate::{
        notation::replay,
        testing::{game_from, square},
    };

    fn game(fen: &str, moves: &str) -> Game {
        replay(*game_from(fen).position(), moves.split_whitespace()).unwrap()
    }

    #[test]
    fn a_promotion_brings_a_taken_chip_back_before_it_makes_a_new_one() {
        let queens = |game: &Game| -> Vec<_> {
            let chips = still(game).chips.into_iter().filter(|chip| chip.piece == Role::Queen.of(Color::White));
            chips.map(|chip| (chip.id, chip.square)).collect()
        };
        let fen = "8/PP6/7k/8/8/8/r7/Q6K b";
        assert_eq!(queens(&game(fen, "Rxa1+ Kh2")), [(0, None)]);
        assert_eq!(queens(&game(fen, "Rxa1+ Kh2 Kh5 b8=Q")), [(0, Some(square("b8")))]);
        assert_eq!(
            queens(&game(fen, "Rxa1+ Kh2 Kh5 b8=Q Kh4 a8=Q")),
            [(0, Some(square("b8"))), (6, Some(square("a8")))]
        );
    }

    #[test]
    fn only_in_chess960_is_the_rook_a_target_of_the_king() {
        let goals = |fen, variant| -> String {
            let targets = targets(&Position::from_fen(fen, variant).unwrap());
            targets
                .iter()
                .filter(|(from, to)| from.file() > 3 && from.file() < 7 && to.rank() == 0)
                .map(|(_, to)| to.file_letter())
                .collect()
        };
        assert_eq!(goals("4k3/8/8/8/8/8/8/4K2R w K", Variant::Standard), "dfg");
        assert_eq!(goals("4k3/8/8/8/8/8/8/4K2R w K", Variant::Chess960), "dfhg");
        assert_eq!(goals("4k3/8/8/8/8/8/8/6KR w K", Variant::Chess960), "fh");
    }

    #[test]
    fn the_chips_always_stand_where_the_pieces_do() {
        let mut rng = StdRng::seed_from_u64(1);
        for number in (0..960).step_by(40) {
            let mut game = Game::new(Position::chess960(number));
            while game.outcome().is_none() && game.moves().len() < 150 {
                let moves = game.position().legal_moves();
                let special = moves.iter().find(|mv| mv.kind() != MoveKind::Normal);
                game.play(*special.or(moves.choose(&mut rng)).unwrap());
                let mut drawn: Vec<_> =
                    still(&game).chips.iter().filter_map(|chip| Some(chip.piece.on(chip.square?))).collect();
                drawn.sort_by_key(|placed| placed.square);
                assert_eq!(drawn, game.position().board().placed(Bitboard::ALL).collect::<Vec<_>>());
            }
        }
    }
}
