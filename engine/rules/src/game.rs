use crate::{Move, Outcome, Position};

/// A start position and the moves played from it.
///
/// It knows what a [`Position`] alone cannot: repetitions, and why a right to castle was lost.
///
/// ```
/// use oakboard_rules::{Game, Outcome};
///
/// let mut game = Game::default();
/// for text in ["f3", "e5", "g4", "Qh4"] {
///     game.play(game.read_move(text)?);
/// }
/// assert_eq!(game.outcome(), Some(Outcome::Checkmate));
///
/// game.truncate(3);
/// assert_eq!(game.outcome(), None);
/// # Ok::<(), oakboard_rules::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The start, and the position after each move.
    positions: Vec<Position>,
    moves: Vec<Move>,
}

impl Game {
    /// The number of half-moves without a capture or a pawn move that draws the game.
    pub const FIFTY_MOVES: u16 = 100;

    /// Returns a game that begins at `start` and has no moves yet.
    pub fn new(start: Position) -> Self {
        Self { positions: vec![start], moves: Vec::new() }
    }

    /// Returns the position before the first move.
    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    /// Returns the current position, after the last move.
    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// Returns the start and the position after each move, so there is one more than there are moves.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// Returns the moves of both sides in the order of play.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Returns each move with the position that it was played in.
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

    /// Returns how often the current position has stood on the board, this time included.
    pub fn occurrences(&self) -> usize {
        let now = self.position();
        let reversible = self.positions.iter().rev().take(usize::from(now.halfmove_clock()) + 1);
        reversible.filter(|past| past.key() == now.key() && past.board() == now.board()).count()
    }

    /// Returns how the game has ended, or `None` if it goes on. Threefold repetition and fifty moves need no claim.
    pub fn outcome(&self) -> Option<Outcome> {
        let position = self.position();
        let has_no_moves = position.legal_moves().is_empty();
        if has_no_moves && position.in_check() {
            Some(Outcome::Checkmate)
        } else if has_no_moves {
            Some(Outcome::Stalemate)
        } else if position.board().has_insufficient_material() {
            Some(Outcome::InsufficientMaterial)
        } else if self.occurrences() >= 3 {
            Some(Outcome::Repetition)
        } else if position.halfmove_clock() >= Self::FIFTY_MOVES {
            Some(Outcome::FiftyMoves)
        } else {
            None
        }
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Position::default())
    }
}
