//! Forsyth-Edwards Notation.

use thiserror::Error;

use super::fen_fields::fields;
use crate::{
    Bitboard, Board, CastlingSide, Color, Position, Role, SetupError, Square, Variant, castling::KING_HOME_FILE,
    position::Setup,
};

/// Why a text is not the FEN of a position.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum FenError {
    /// There is no field at all.
    #[error("the FEN is empty")]
    Empty,
    /// There are this many fields, which is more than six.
    #[error("the FEN has {0} fields, and six is the most")]
    TooManyFields(usize),
    /// The board has this many rows instead of eight.
    #[error("the board field needs 8 rows and has {0}")]
    Rows(usize),
    /// The row with this number, from 1, is too long or too short.
    #[error("row {0} of the board field is not 8 squares long")]
    RowLength(u8),
    /// The board has this character, which is no piece and no gap.
    #[error("the board field has {0:?}, which is neither a piece letter nor a number from 1 to 8")]
    Symbol(char),
    /// The second field names neither side.
    #[error("the side-to-move field must be w or b")]
    Turn,
    /// The third field has this character, which names no rook.
    #[error("the castling field has {0:?}; it takes K, Q, k, q, file letters or a dash")]
    Castling(char),
    /// The fourth field is no square that a pawn can have skipped.
    #[error("the en passant field must be a square on the third or sixth row, or a dash")]
    EnPassant,
    /// The fifth field is no number, or too large a one.
    #[error("the half-move clock field must be a whole number from 0 to 65535")]
    HalfmoveClock,
    /// The sixth field is no number, or too large a one.
    #[error("the move number field must be a whole number from 0 to 65535")]
    MoveNumber,
    /// The text reads, but its position cannot be played in.
    #[error(transparent)]
    Impossible(#[from] SetupError),
}

impl Board {
    /// Reads a FEN's first field. The pieces need not make a position.
    pub fn from_fen(field: &str) -> Result<Self, FenError> {
        read_board(field)
    }

    /// A FEN's first field.
    pub fn fen(&self) -> String {
        (0..8).rev().map(|rank| write_row(self, rank)).collect::<Vec<_>>().join("/")
    }
}

impl Position {
    /// Reads a FEN. Missing fields get defaults, and castling or en passant that cannot happen is dropped.
    /// It also reads EPD, a closing semicolon, and the underscores that a web address has for spaces.
    ///
    /// ```
    /// use oakboard_rules::{Position, Variant};
    ///
    /// let position = Position::from_fen("4k3/8/8/8/8/8/8/4K2R w KQkq", Variant::Standard)?;
    /// assert_eq!(position.fen(), "4k3/8/8/8/8/8/8/4K2R w K - 0 1");
    /// # Ok::<(), oakboard_rules::FenError>(())
    /// ```
    pub fn from_fen(fen: &str, variant: Variant) -> Result<Self, FenError> {
        let fields = fields(fen);
        if fields.len() > 6 {
            return Err(FenError::TooManyFields(fields.len()));
        }
        let field = |index, default| fields.get(index).copied().unwrap_or(default);
        let board = read_board(fields.first().ok_or(FenError::Empty)?)?;
        let setup = Setup {
            board,
            variant,
            turn: match field(1, "w") {
                "w" | "W" => Color::White,
                "b" | "B" => Color::Black,
                _ => return Err(FenError::Turn),
            },
            castling: read_castling(field(2, "-"), &board, variant)?,
            en_passant: read_en_passant(field(3, "-"))?,
            halfmove_clock: field(4, "0").parse().map_err(|_| FenError::HalfmoveClock)?,
            move_number: field(5, "1").parse().map_err(|_| FenError::MoveNumber)?,
        };
        Ok(setup.validate()?)
    }

    /// Returns the FEN, which names the en passant square only if the capture is legal.
    pub fn fen(&self) -> String {
        format!(
            "{} {} {} {} {} {}",
            self.board().fen(),
            self.turn().choose('w', 'b'),
            write_castling(self),
            self.en_passant().map_or("-".into(), |target| target.to_string()),
            self.halfmove_clock(),
            self.move_number(),
        )
    }
}

fn color_of(letter: char) -> Color {
    if letter.is_ascii_uppercase() { Color::White } else { Color::Black }
}

fn letter_for(color: Color, letter: char) -> char {
    color.choose(letter.to_ascii_uppercase(), letter.to_ascii_lowercase())
}

fn is_dash(field: &str) -> bool {
    matches!(field, "-" | "–" | "—")
}

fn read_board(field: &str) -> Result<Board, FenError> {
    let rows: Vec<&str> = field.split('/').collect();
    if rows.len() != 8 {
        return Err(FenError::Rows(rows.len()));
    }
    let mut board = Board::EMPTY;
    for (rank, row) in (0..8).rev().zip(rows) {
        let mut file = 0;
        for symbol in row.chars() {
            let role = Role::from_letter(symbol);
            let width = match symbol {
                '1'..='8' => symbol as u8 - b'0',
                _ if role.is_some() => 1,
                _ => return Err(FenError::Symbol(symbol)),
            };
            if file + width > 8 {
                return Err(FenError::RowLength(rank + 1));
            }
            if let Some(role) = role {
                board.put(role.of(color_of(symbol)), Square::new(file, rank));
            }
            file += width;
        }
        if file != 8 {
            return Err(FenError::RowLength(rank + 1));
        }
    }
    Ok(board)
}

fn read_castling(field: &str, board: &Board, variant: Variant) -> Result<Bitboard, FenError> {
    if is_dash(field) {
        return Ok(Bitboard::EMPTY);
    }
    let mut castling = Bitboard::EMPTY;
    for letter in field.chars() {
        let color = color_of(letter);
        let lower = letter.to_ascii_lowercase();
        if !matches!(lower, 'k' | 'q' | 'a'..='h') {
            return Err(FenError::Castling(letter));
        }
        let home = color.rank(0);
        let Some(king) = (board.pieces(color, Role::King) & Bitboard::rank(home)).first() else { continue };
        let rooks = board.pieces(color, Role::Rook)
            & match variant {
                Variant::Chess960 => Bitboard::rank(home),
                Variant::Standard if king.file() != KING_HOME_FILE => Bitboard::EMPTY,
                Variant::Standard => CastlingSide::Short.corner(home).bit() | CastlingSide::Long.corner(home).bit(),
            };
        let rook = match lower {
            'k' => CastlingSide::Short.outermost(king, rooks),
            'q' => CastlingSide::Long.outermost(king, rooks),
            file => (rooks & Bitboard::file(file as u8 - b'a')).first(),
        };
        if let Some(rook) = rook {
            castling = castling & !CastlingSide::toward(king, rook).wing(king) | rook.bit();
        }
    }
    Ok(castling)
}

fn read_en_passant(field: &str) -> Result<Option<Square>, FenError> {
    match Square::parse(&field.to_ascii_lowercase()) {
        Some(target) if matches!(target.rank(), 2 | 5) => Ok(Some(target)),
        _ if is_dash(field) => Ok(None),
        _ => Err(FenError::EnPassant),
    }
}

fn write_row(board: &Board, rank: u8) -> String {
    let mut row = String::new();
    let mut next_file = 0;
    let gap = |squares: u8| (squares > 0).then_some(char::from(b'0' + squares));
    for placed in board.placed(Bitboard::rank(rank)) {
        row.extend(gap(placed.square.file() - next_file));
        row.push(letter_for(placed.color, placed.role.letter()));
        next_file = placed.square.file() + 1;
    }
    row.extend(gap(8 - next_file));
    row
}

/// `K` and `Q` for the outermost rooks, and the file's letter for an inner one.
fn write_castling(position: &Position) -> String {
    let mut field = String::new();
    for color in Color::ALL {
        let king = position.king(color);
        let rooks = position.board().pieces(color, Role::Rook);
        for (side, letter) in [(CastlingSide::Short, 'k'), (CastlingSide::Long, 'q')] {
            if let Some(rook) = side.outermost(king, position.castling_rooks() & rooks) {
                let outermost = side.outermost(king, rooks) == Some(rook);
                field.push(letter_for(color, if outermost { letter } else { rook.file_letter() }));
            }
        }
    }
    if field.is_empty() { "-".into() } else { field }
}
