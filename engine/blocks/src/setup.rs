//! What stands on a block's board.

use oakboard_rules::{Bitboard, Board, Color, Game, Move, Position, Role, Square, Variant, attacks};

use crate::{BlockFault, Fields};

#[derive(Clone, Debug)]
pub enum Setup {
    Game(Game),
    /// Pieces that need not make a position, for teaching how one of them moves.
    Pieces(Box<Board>),
}

impl Setup {
    pub fn board(&self) -> &Board {
        match self {
            Self::Game(game) => game.position().board(),
            Self::Pieces(board) => board,
        }
    }

    pub fn game(&self) -> Option<&Game> {
        if let Self::Game(game) = self { Some(game) } else { None }
    }

    /// Returns where the piece on `from` could go, were it that side's turn.
    pub fn reach(&self, from: Square) -> Bitboard {
        let Some(position) = self.game().map(Game::position) else { return free_moves(self.board(), from) };
        let either_turn = [Some(*position), position.after_pass()].into_iter().flatten();
        either_turn.flat_map(|turn| turn.legal_moves()).filter(|mv| mv.from() == from).map(Move::landing).collect()
    }

    /// Returns the squares that the block's `reach` marks.
    pub fn dots(&self, fields: &mut Fields) -> Result<Bitboard, BlockFault> {
        let Some(from) = fields.value("reach", Square::parse)? else { return Ok(Bitboard::EMPTY) };
        let reach = self.reach(from);
        if reach.is_empty() { Err(BlockFault::NoReach(from)) } else { Ok(reach) }
    }
}

/// Returns where the piece on `from` can go if no king has to be kept safe.
pub fn free_moves(board: &Board, from: Square) -> Bitboard {
    let Some(piece) = board.piece_at(from) else { return Bitboard::EMPTY };
    let attacked = attacks::of(piece, from, board.occupied());
    if piece.role != Role::Pawn {
        return attacked & !board.by_color(piece.color);
    }
    let step = |squares: Bitboard| squares.forward(piece.color) & !board.occupied();
    let one = step(from.bit());
    let two = if from.rank() == piece.color.rank(1) { step(one) } else { Bitboard::EMPTY };
    one | two | attacked & board.by_color(!piece.color)
}

/// Returns the game that `fen` and the block's `after` describe.
pub fn set_up(fen: &str, fields: &mut Fields) -> Result<Game, BlockFault> {
    let mut game = Game::new(match fen {
        "start" => Position::default(),
        _ => Position::from_fen(fen, Variant::Standard)?,
    });
    for san in fields.optional("after")?.unwrap_or_default().split_whitespace() {
        game.play(legal_move(&game, san)?);
    }
    Ok(game)
}

pub fn legal_move(game: &Game, san: &str) -> Result<Move, BlockFault> {
    game.read_move(san).map_err(|refusal| BlockFault::IllegalMove { san: san.into(), refusal })
}

/// Reads `white` or `dark`.
pub fn side(name: &str) -> Option<Color> {
    Color::ALL.into_iter().find(|side| name == side.choose("white", "dark"))
}
