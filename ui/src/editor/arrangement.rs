//! Pieces on a board, which need not make a position.

use oakboard_protocol::Chip;
use oakboard_rules::{Bitboard, Board, Color, Piece, Position, Role, Square, Variant};

/// Each castling right's letter, with its side and its rook's file.
pub(super) const RIGHTS: [(char, Color, u8); 4] =
    [('K', Color::White, 7), ('Q', Color::White, 0), ('k', Color::Black, 7), ('q', Color::Black, 0)];
const KING_FILE: u8 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Arrangement {
    pub(super) chips: Vec<Chip>,
    pub(super) turn: Color,
    /// As they were asked for. One counts only while its king and rook are at home.
    pub(super) rights: [bool; 4],
    /// The FEN that was given, until something is changed. It may say more than can be set here.
    pub(super) given: Option<String>,
}

impl Arrangement {
    pub(super) fn empty() -> Self {
        Self { chips: Vec::new(), turn: Color::White, rights: [true; 4], given: None }
    }

    /// Takes what it can from a FEN, so that an impossible position can be seen and mended.
    pub(crate) fn of_fen(fen: &str) -> Self {
        let mut fields = fen.split_whitespace();
        let board = fields.next().and_then(|field| Board::from_fen(field).ok()).unwrap_or(Board::EMPTY);
        let chips = (0..).zip(board.placed(Bitboard::ALL)).map(|(id, placed)| Chip {
            id,
            piece: placed.piece(),
            square: Some(placed.square),
        });
        let turn = if matches!(fields.next(), Some("b" | "B")) { Color::Black } else { Color::White };
        let letters = fields.next().unwrap_or_default();
        Self {
            chips: chips.collect(),
            turn,
            rights: RIGHTS.map(|right| letters.contains(right.0)),
            given: Some(fen.trim().into()),
        }
    }

    pub(super) fn piece_at(&self, square: Square) -> Option<Piece> {
        self.chips.iter().find(|chip| chip.square == Some(square)).map(|chip| chip.piece)
    }

    pub(super) fn put(&mut self, square: Square, piece: Option<Piece>) {
        let free_id = (0..=u8::MAX).find(|&id| self.chips.iter().all(|chip| chip.id != id));
        self.chips.retain(|chip| chip.square != Some(square));
        self.chips.extend(piece.zip(free_id).map(|(piece, id)| Chip { id, piece, square: Some(square) }));
    }

    pub(super) fn carry(&mut self, from: Square, to: Square) {
        if from != to && self.piece_at(from).is_some() {
            self.put(to, None);
            self.chips.iter_mut().filter(|chip| chip.square == Some(from)).for_each(|chip| chip.square = Some(to));
        }
    }

    pub(super) fn is_at_home(&self, right: usize) -> bool {
        let (_, side, file) = RIGHTS[right];
        let stands = |role: Role, file| self.piece_at(Square::new(file, side.rank(0))) == Some(role.of(side));
        stands(Role::King, KING_FILE) && stands(Role::Rook, file)
    }

    pub(super) fn may_castle(&self, right: usize) -> bool {
        self.rights[right] && self.is_at_home(right)
    }

    pub(super) fn fen(&self) -> String {
        self.given.clone().unwrap_or_else(|| {
            let board: Board = self.chips.iter().filter_map(|chip| Some(chip.piece.on(chip.square?))).collect();
            let rights: String =
                (0..RIGHTS.len()).filter(|&right| self.may_castle(right)).map(|right| RIGHTS[right].0).collect();
            format!(
                "{} {} {} - 0 1",
                board.fen(),
                self.turn.choose('w', 'b'),
                if rights.is_empty() { "-" } else { &rights }
            )
        })
    }

    pub(super) fn position(&self) -> Result<Position, oakboard_rules::FenError> {
        Position::from_fen(&self.fen(), Variant::Standard)
    }
}
