//! Pieces on a board, which need not make a position.

use oakboard_protocol::Chip;
use oakboard_rules::{Bitboard, Board, Color, FenError, Piece, Position, Role, Square};

/// Each castling right's letter, with its side and its rook's file in standard chess.
pub(super) const RIGHTS: [(char, Color, u8); 4] =
    [('K', Color::White, 7), ('Q', Color::White, 0), ('k', Color::Black, 7), ('q', Color::Black, 0)];

/// The files that king and rook must stand on for one castling right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Home {
    king: u8,
    rook: u8,
}

fn standard_homes() -> [Home; 4] {
    RIGHTS.map(|(_, _, rook)| Home { king: 4, rook })
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Arrangement {
    pub(super) chips: Vec<Chip>,
    turn: Color,
    /// The castling rights that were asked for. One counts only while its king and rook are at home.
    rights: [bool; 4],
    /// The standard files, unless the FEN that was given is Chess960.
    homes: [Home; 4],
    /// The en passant square of the FEN that was given. It counts only while the capture can be made.
    en_passant: Option<Square>,
    /// The FEN that was given, until something is changed. It may say more than can be set here.
    given: Option<String>,
}

impl Arrangement {
    pub(super) fn empty() -> Self {
        Self {
            chips: Vec::new(),
            turn: Color::White,
            rights: [true; 4],
            homes: standard_homes(),
            en_passant: None,
            given: None,
        }
    }

    /// Takes what it can from a FEN, so that an impossible position can be seen and mended.
    pub(crate) fn of_fen(fen: &str) -> Self {
        let mut fields = Position::fen_fields(fen).into_iter();
        let board = fields.next().and_then(|field| Board::from_fen(field).ok()).unwrap_or(Board::EMPTY);
        let chips = (0..).zip(board.placed(Bitboard::ALL)).map(|(id, placed)| Chip {
            id,
            piece: placed.piece(),
            square: Some(placed.square),
        });
        let turn = if matches!(fields.next(), Some("b" | "B")) { Color::Black } else { Color::White };
        let letters = fields.next().unwrap_or_default();
        let mut arrangement = Self {
            chips: chips.collect(),
            turn,
            rights: RIGHTS.map(|right| letters.contains(right.0)),
            homes: standard_homes(),
            en_passant: fields.next().and_then(|name| Square::parse(&name.to_ascii_lowercase())),
            given: Some(fen.trim().into()),
        };
        if let Ok(position) = arrangement.position() {
            arrangement.take_rights(&position);
        }
        arrangement
    }

    /// Reads a FEN that was typed or pasted. It fails if not even the pieces can be read from it.
    pub(super) fn read(text: &str) -> Result<Self, FenError> {
        Board::from_fen(Position::fen_fields(text).first().ok_or(FenError::Empty)?)?;
        Ok(Self::of_fen(text))
    }

    fn take_rights(&mut self, position: &Position) {
        for (index, (_, side, corner)) in RIGHTS.into_iter().enumerate() {
            let king = position.king(side).file();
            let mut rooks = (position.castling_rooks() & position.board().by_color(side)).into_iter();
            if let Some(rook) = rooks.find(|rook| (rook.file() > king) == (corner > 0)) {
                self.rights[index] = true;
                self.homes[index] = Home { king, rook: rook.file() };
            }
        }
    }

    fn piece_at(&self, square: Square) -> Option<Piece> {
        self.chips.iter().find(|chip| chip.square == Some(square)).map(|chip| chip.piece)
    }

    pub(super) fn turn(&self) -> Color {
        self.turn
    }

    pub(super) fn set_turn(&mut self, turn: Color) {
        self.given = None;
        self.turn = turn;
    }

    pub(super) fn set_right(&mut self, right: usize, is_wanted: bool) {
        self.given = None;
        self.rights[right] = is_wanted;
    }

    /// Puts a piece on a square, or takes it off if it is there already.
    pub(super) fn toggle(&mut self, square: Square, piece: Piece) {
        let is_there = self.piece_at(square) == Some(piece);
        self.put(square, if is_there { None } else { Some(piece) });
    }

    pub(super) fn put(&mut self, square: Square, piece: Option<Piece>) {
        if self.piece_at(square) == piece {
            return;
        }
        self.given = None;
        let free_id = (0..=u8::MAX).find(|&id| self.chips.iter().all(|chip| chip.id != id));
        self.chips.retain(|chip| chip.square != Some(square));
        self.chips.extend(piece.zip(free_id).map(|(piece, id)| Chip { id, piece, square: Some(square) }));
    }

    pub(super) fn move_piece(&mut self, from: Square, to: Square) {
        if from != to && self.piece_at(from).is_some() {
            self.given = None;
            self.put(to, None);
            if let Some(chip) = self.chips.iter_mut().find(|chip| chip.square == Some(from)) {
                chip.square = Some(to);
            }
        }
    }

    pub(super) fn is_at_home(&self, right: usize) -> bool {
        let (_, side, _) = RIGHTS[right];
        let stands = |role: Role, file| self.piece_at(Square::new(file, side.rank(0))) == Some(role.of(side));
        stands(Role::King, self.homes[right].king) && stands(Role::Rook, self.homes[right].rook)
    }

    pub(super) fn may_castle(&self, right: usize) -> bool {
        self.rights[right] && self.is_at_home(right)
    }

    /// Returns a right's letter in a FEN. Chess960 names the rook's file, which is what tells it from standard chess.
    fn letter(&self, right: usize) -> char {
        let (standard, side, _) = RIGHTS[right];
        let file = Square::new(self.homes[right].rook, 0).file_letter();
        if self.homes == standard_homes() { standard } else { side.choose(file.to_ascii_uppercase(), file) }
    }

    pub(super) fn fen(&self) -> String {
        if let Some(given) = &self.given {
            return given.clone();
        }
        let board: Board = self.chips.iter().filter_map(|chip| Some(chip.piece.on(chip.square?))).collect();
        let rights: String =
            (0..RIGHTS.len()).filter(|&right| self.may_castle(right)).map(|right| self.letter(right)).collect();
        let rights = if rights.is_empty() { "-" } else { &rights };
        let start = format!("{} {} {rights}", board.fen(), self.turn.choose('w', 'b'));
        let can_be_taken = |&square: &Square| {
            Position::from_fen_of_either_variant(&format!("{start} {square}")).is_ok_and(|it| it.en_passant().is_some())
        };
        let en_passant = self.en_passant.filter(can_be_taken).map_or("-".into(), |square| square.to_string());
        format!("{start} {en_passant} 0 1")
    }

    pub(super) fn position(&self) -> Result<Position, FenError> {
        Position::from_fen_of_either_variant(&self.fen())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::square;

    const CASTLES: &str = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 5 20";

    #[test]
    fn a_fen_stands_as_it_was_given_until_something_changes() {
        let mut arrangement = Arrangement::of_fen(&format!(" {CASTLES}\n"));
        arrangement.move_piece(square("a1"), square("a1"));
        assert_eq!(arrangement.fen(), CASTLES);
        arrangement.set_turn(Color::Black);
        assert_eq!(arrangement.fen(), "r3k2r/8/8/8/8/8/8/R3K2R b KQkq - 0 1");
    }

    #[test]
    fn a_right_counts_while_it_is_wanted_and_its_pieces_are_at_home() {
        let mut arrangement = Arrangement::of_fen(CASTLES);
        arrangement.move_piece(square("h1"), square("h2"));
        arrangement.set_right(3, false);
        assert_eq!(arrangement.fen(), "r3k2r/8/8/8/8/8/7R/R3K3 w Qk - 0 1");
        arrangement.move_piece(square("h2"), square("h1"));
        assert_eq!(arrangement.fen(), "r3k2r/8/8/8/8/8/8/R3K2R w KQk - 0 1");
    }

    #[test]
    fn en_passant_stays_for_as_long_as_the_capture_can_be_made() {
        let mut arrangement = Arrangement::of_fen("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2");
        let knight = Role::Knight.of(Color::White);
        arrangement.toggle(square("a1"), knight);
        assert_eq!(arrangement.fen(), "4k3/8/8/3pP3/8/8/8/N3K3 w - d6 0 1");
        arrangement.move_piece(square("a1"), square("d7"));
        assert_eq!(arrangement.fen(), "4k3/3N4/8/3pP3/8/8/8/4K3 w - - 0 1");
        arrangement.toggle(square("d7"), knight);
        assert_eq!(arrangement.fen(), "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1");
        arrangement.set_turn(Color::Black);
        assert_eq!(arrangement.fen(), "4k3/8/8/3pP3/8/8/8/4K3 b - - 0 1");
    }

    #[test]
    fn text_is_read_only_if_it_has_the_pieces() {
        assert_eq!(Arrangement::read(" "), Err(FenError::Empty));
        assert_eq!(Arrangement::read("milk, eggs"), Err(FenError::Rows(1)));
        assert_eq!(Arrangement::read("8/8/8/8/8/8/8/K7 x").unwrap().chips.len(), 1);
    }

    #[test]
    fn chess960_keeps_its_rooks_files() {
        let mut arrangement = Arrangement::of_fen("1r1k2r1/8/8/8/8/8/8/1R1K2R1 w GBgb - 0 1");
        arrangement.put(square("b8"), None);
        assert_eq!(arrangement.fen(), "3k2r1/8/8/8/8/8/8/1R1K2R1 w GBg - 0 1");
    }

    #[test]
    fn a_piece_replaces_another_and_toggles_itself() {
        let queen = Role::Queen.of(Color::White);
        let mut arrangement = Arrangement::empty();
        arrangement.toggle(square("a1"), Role::Pawn.of(Color::Black));
        arrangement.toggle(square("a1"), queen);
        assert_eq!(arrangement.fen(), "8/8/8/8/8/8/8/Q7 w - - 0 1");
        arrangement.toggle(square("a1"), queen);
        assert_eq!(arrangement.chips, []);
    }

    #[test]
    fn an_impossible_position_can_be_mended() {
        let mut arrangement = Arrangement::of_fen("4k3/8/8/8/8/8/8/8 b");
        assert!(arrangement.position().is_err());
        arrangement.put(square("e1"), Some(Role::King.of(Color::White)));
        assert_eq!(arrangement.position().unwrap().fen(), "4k3/8/8/8/8/8/8/4K3 b - - 0 1");
    }
}
