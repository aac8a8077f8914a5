//! What sets each character apart: a kind of move that it likes, and its openings.

use oakboard_rules::{Color, Game, Move, MoveKind, Position, Role};

use crate::Character;

/// A move that a character likes is so many times as likely. With much more it would no longer play at its rating.
pub(super) const LIKING: f32 = 1.7;
/// The chance, at each move, that it keeps to a favourite opening.
pub(super) const LOYALTY: f64 = 0.85;

pub(super) fn likes(character: Character, position: &Position, mv: Move) -> bool {
    let us = position.turn();
    let role = position.moved(mv);
    let captured = position.captured(mv);
    let advance = i16::from(us.rank(mv.landing().rank())) - i16::from(us.rank(mv.from().rank()));
    let nears = |king| role != Role::King && mv.to().distance(king) < mv.from().distance(king).min(4);
    let is_central = (2..=5).contains(&mv.to().file()) && (3..=4).contains(&mv.to().rank());
    match character {
        Character::Mouse => role == Role::Pawn,
        Character::Rabbit => role == Role::Queen,
        Character::Frog => role == Role::Knight,
        Character::Squirrel => captured.is_some(),
        Character::Hedgehog => mv.kind() == MoveKind::Castle || nears(position.king(us)),
        Character::Boar => role != Role::King && advance >= 2,
        Character::Cat => role == Role::Bishop,
        Character::Fox => position.after(mv).in_check() || nears(position.king(!us)),
        Character::Badger => captured.is_some_and(|captured| role != Role::Pawn && captured.points() == role.points()),
        Character::Bear => role == Role::Rook,
        Character::Stag => is_central,
        Character::Owl => captured.is_none() && !position.after(mv).in_check(),
    }
}

/// Returns a character's lines for a side, in SAN from the usual start.
fn openings(character: Character, side: Color) -> &'static [&'static str] {
    let (white, black): (&[_], &[_]) = match character {
        Character::Mouse => (&["e4"], &["e4 e5", "d4 d5"]),
        Character::Rabbit => (&["e4 e5 Qh5 Nc6 Bc4", "e4 e5 Qh5 d6 Bc4"], &["e4 d5 exd5 Qxd5"]),
        Character::Frog => {
            (&["e4 e5 Nf3 Nc6 Nc3", "e4 e5 Nf3 Nf6 Nc3"], &["e4 e5 Nf3 Nc6 Bc4 Nf6", "e4 e5 Nf3 Nc6 Nc3 Nf6", "d4 Nf6"])
        }
        Character::Squirrel => (&["e4 e5 Nf3 Nc6 d4 exd4 Nxd4"], &["e4 e5 Nf3 Nf6", "d4 d5 c4 dxc4"]),
        Character::Hedgehog => (
            &["d4 d5 Bf4 Nf6 e3", "d4 d5 Bf4 Nc6 e3", "d4 Nf6 Bf4", "d4 e6 Bf4"],
            &["e4 e6 d4 d5", "e4 e6 Nf3 d5", "d4 e6"],
        ),
        Character::Boar => (&["e4 e5 f4 exf4 Nf3"], &["d4 f5", "e4 e5"]),
        Character::Cat => (
            &["e4 e5 Nf3 Nc6 Bc4"],
            &["e4 g6 d4 Bg7", "e4 g6 Nf3 Bg7", "d4 g6 c4 Bg7", "d4 g6 e4 Bg7", "d4 g6 Nf3 Bg7"],
        ),
        Character::Fox => (&["e4 e5 Nc3 Nf6 f4", "e4 e5 Nc3 Nc6 Bc4"], &["e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 g6"]),
        Character::Badger => (
            &["d4 d5 c4 e6 Nc3 Nf6 cxd5", "d4 d5 c4 c6 cxd5", "d4 Nf6 c4"],
            &["e4 c6 d4 d5", "e4 c6 Nf3 d5", "e4 c6 Nc3 d5"],
        ),
        Character::Bear => (&["c4 e5 Nc3", "c4 Nf6 Nc3", "c4 c5 Nc3"], &["d4 d5 c4 c6", "e4 e5"]),
        Character::Stag => (&["e4 e5 Nf3 Nc6 Bb5"], &["d4 Nf6 c4 e6 Nc3 Bb4", "e4 e5 Nf3 Nc6"]),
        Character::Owl => {
            (&["d4 Nf6 c4 e6 g3", "d4 d5 c4 e6 Nf3 Nf6 g3"], &["e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6", "d4 Nf6 c4 e6"])
        }
    };
    side.choose(white, black)
}

/// Returns the moves with which the game would go on along a favourite opening.
pub(super) fn favourite_moves(character: Character, game: &Game) -> Vec<Move> {
    if *game.start() != Position::default() {
        return Vec::new();
    }
    let next_in = |line: &&str| {
        let mut sans = line.split(' ');
        let is_followed = game.turns().all(|(position, mv)| sans.next() == Some(&position.san(mv)));
        if is_followed { game.read_move(sans.next()?).ok() } else { None }
    };
    openings(character, game.position().turn()).iter().filter_map(next_in).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_opening_can_be_followed_to_its_end() {
        for character in Character::all() {
            for side in Color::ALL {
                for line in openings(character, side) {
                    let mut game = Game::default();
                    for san in line.split(' ') {
                        let mv = game.read_move(san).unwrap();
                        assert!(
                            game.position().turn() != side || favourite_moves(character, &game).contains(&mv),
                            "{line}"
                        );
                        game.play(mv);
                    }
                    assert_ne!(game.position().turn(), side, "{line} ends with the other side's move");
                }
            }
        }
    }
}
