use crate::{Move, Outcome, Position};

/// A start position and the moves played from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The start, and the position after each move.
    positions: Vec<Position>,
    moves: Vec<Move>,
}

impl Game {
    /// Half-moves without a capture or a pawn move that draw the game.
    pub const FIFTY_MOVES: u16 = 100;

    pub fn new(start: Position) -> Self {
        Self { positions: vec![start], moves: Vec::new() }
    }

    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// The start, and the position after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Each move with the position that it was played in.
    pub fn turns(&self) -> impl DoubleEndedIterator<Item = (&Position, Move)> + ExactSizeIterator {
        self.positions.iter().zip(self.moves.iter().copied())
    }

    /// Plays one of the current position's legal moves, even past an automatic draw.
    pub fn play(&mut self, mv: Move) {
        self.positions.push(self.position().after(mv));
        self.moves.push(mv);
    }

    /// Takes back every move after the first `length`.
    pub fn truncate(&mut self, length: usize) {
        self.moves.truncate(length);
        self.positions.truncate(self.moves.len() + 1);
    }

    /// How often the current position has stood on the board, this time included.
    pub fn occurrences(&self) -> usize {
        let now = self.position();
        let reversible = self.positions.iter().rev().take(usize::from(now.halfmove_clock()) + 1);
        reversible.filter(|past| past.key() == now.key() && past.board() == now.board()).count()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let position = self.position();
        let stuck = position.legal_moves().is_empty();
        if stuck && position.in_check() {
            Some(Outcome::Checkmate)
        } else if stuck {
            Some(Outcome::Stalemate)
        } else if position.board().has_insufficient_material() {
            Some(Outcome::InsufficientMaterial)
        } else if self.occurrences() >= 3 {
            Some(Outcome::Repetition)
        } else {
            (position.halfmove_clock() >= Self::FIFTY_MOVES).then_some(Outcome::FiftyMoves)
        }
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Position::default())
    }
}
