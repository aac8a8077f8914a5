//! The names of openings, which go by position so that transpositions are found.

use std::{collections::HashMap, sync::LazyLock};

use oakboard_rules::{Game, Move, Position, Variant};

/// A named position.
#[derive(Debug, PartialEq, Eq)]
pub struct Opening {
    /// Its code in the Encyclopaedia of Chess Openings, such as `B90`.
    pub eco: &'static str,
    /// In English, as `Family` or `Family: Variation`. Several positions may share one.
    pub name: &'static str,
    /// The usual way to it from the standard start.
    pub moves: Vec<Move>,
}

struct List {
    /// By name, and the shortest line of a name first.
    openings: Vec<Opening>,
    by_position: HashMap<u64, usize>,
}

static LIST: LazyLock<List> = LazyLock::new(|| {
    let lines = include_str!("../names.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let mut openings: Vec<Opening> = lines.map(read).collect();
    openings.sort_by_key(|opening| (opening.name, opening.moves.len()));
    let by_position = openings.iter().zip(0..).map(|(opening, index)| (opening.game().position().key(), index));
    List { by_position: by_position.collect(), openings }
});

fn read(line: &'static str) -> Opening {
    let [eco, name, moves] = line.split(" | ").collect::<Vec<_>>()[..] else {
        panic!("the line {line:?} is not a code, a name and moves");
    };
    let mut game = Game::default();
    for san in moves.split_whitespace() {
        game.play(game.read_move(san).unwrap_or_else(|why| panic!("{san} in {line:?}: {why}")));
    }
    Opening { eco, name, moves: game.moves().to_vec() }
}

impl Opening {
    /// Returns the last named position that a game has passed through. Chess960 has none.
    pub fn of(game: &Game) -> Option<&'static Self> {
        Self::last_among(game.positions())
    }

    /// Returns the last of these positions that has a name.
    pub fn last_among(positions: &[Position]) -> Option<&'static Self> {
        let standard = positions.iter().filter(|position| position.variant() == Variant::Standard);
        let index = standard.rev().find_map(|position| LIST.by_position.get(&position.key()))?;
        Some(&LIST.openings[*index])
    }

    /// Returns each name once, with its shortest line, in alphabetical order.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        LIST.openings.chunk_by(|one, other| one.name == other.name).map(|namesakes| &namesakes[0])
    }

    /// Returns the shortest line that has exactly this name.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().find(|opening| opening.name == name)
    }

    /// Returns the part of its name before the colon.
    pub fn family(&self) -> &'static str {
        self.name.split_once(':').map_or(self.name, |(family, _)| family)
    }

    /// Returns the family, the variation and so on, each of which is translated by itself.
    pub fn parts(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.name.split(": ").flat_map(|part| part.split(", "))
    }

    /// Returns its moves, played.
    pub fn game(&self) -> Game {
        let mut game = Game::default();
        for &mv in &self.moves {
            game.play(mv);
        }
        game
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_has_a_code_and_a_position_of_its_own() {
        assert_eq!(LIST.by_position.len(), LIST.openings.len());
        for opening in &LIST.openings {
            assert!(matches!(opening.eco.as_bytes(), [b'A'..=b'E', b'0'..=b'9', b'0'..=b'9']), "{opening:?}");
        }
    }
}
