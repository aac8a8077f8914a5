//! Chooses the messages for sides, pieces, moves and refusals. Their words are in `oakboard-text`.

use oakboard_text::{Message, Value, message};

use crate::{CastlingSide, Color, FenError, MoveFacts, Piece, Placed, Refusal, Role, SetupError, Square};

/// What the two sides are called, which depends on how their pieces are painted.
///
/// ```
/// use oakboard_rules::{Color, Names, Role};
///
/// assert_eq!(Names::RED.piece(Role::Knight.of(Color::Black)), "red knight");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Names {
    second_side: &'static str,
}

impl Names {
    /// The sides are white and black.
    pub const CLASSIC: Self = Self { second_side: "black" };
    /// The sides are white and red.
    pub const RED: Self = Self { second_side: "red" };

    /// Returns a side's English name, in lower case.
    pub fn color(self, color: Color) -> &'static str {
        color.choose("white", self.second_side)
    }

    /// Returns a piece's English name, such as "white pawn".
    pub fn piece(self, piece: Piece) -> String {
        self.piece_message(piece).english()
    }

    /// Returns a move as an English phrase that can follow a colon, such as "knight from g1 to f3".
    pub fn action(self, facts: &MoveFacts) -> String {
        self.action_message(facts).english()
    }

    /// Returns one English sentence to the player whose move was refused.
    pub fn refusal(self, refusal: &Refusal) -> String {
        self.refusal_message(refusal).english()
    }
}

/// The same as messages, which can be put in any language. They are the app's insides, as `oakboard-text` is.
#[doc(hidden)]
impl Names {
    /// Returns a side's name.
    pub fn side(self, color: Color) -> Message {
        match color {
            Color::White => message!(side_white),
            Color::Black if self == Self::RED => message!(side_red),
            Color::Black => message!(side_black),
        }
    }

    /// Returns a piece's name with its colour.
    pub fn piece_message(self, piece: Piece) -> Message {
        message!(piece, side = self.side(piece.color), role = piece.role)
    }

    /// Returns a move as a phrase that can follow a colon.
    pub fn action_message(self, facts: &MoveFacts) -> Message {
        let MoveFacts { from, to, .. } = *facts;
        let piece = facts.piece.on(from);
        match (facts.castling, facts.captured, facts.promotion) {
            (Some(wing), ..) => message!(move_castle, wing),
            (_, Some(victim), _) if facts.is_en_passant() => message!(move_en_passant, from, victim),
            (_, Some(victim), Some(promotion)) => message!(move_capture_promotion, piece, victim, promotion),
            (_, Some(victim), None) => message!(move_capture, piece, victim),
            (_, None, Some(promotion)) => message!(move_promotion, piece, to, promotion),
            (_, None, None) => message!(move_quiet, piece, to),
        }
    }

    /// Returns one sentence to the player whose move was refused.
    pub fn refusal_message(self, refusal: &Refusal) -> Message {
        match *refusal {
            Refusal::GameOver => message!(refusal_game_over),
            Refusal::Unreadable => message!(refusal_unreadable),
            Refusal::Ambiguous { role, to, first, second } => message!(refusal_ambiguous, role, to, first, second),
            Refusal::PromotionMissing { to, .. } => message!(refusal_promotion_missing, to),
            Refusal::NoPiece { role: None, square } => message!(refusal_no_piece, square),
            Refusal::NoPiece { role: Some(role), square } => message!(refusal_no_such_piece, role, square),
            Refusal::NotYourPiece { piece, turn } => {
                message!(refusal_not_your_piece, piece, side = self.side(piece.color), turn = self.side(turn))
            }
            Refusal::OwnPiece { occupant } => message!(refusal_own_piece, occupant),
            Refusal::WrongShape { piece, to } => {
                message!(refusal_wrong_shape, role = piece.role, from = piece.square, to)
            }
            Refusal::Blocked { piece, blocker } => message!(refusal_blocked, piece, blocker),
            Refusal::PawnBlocked { pawn, blocker } if blocker.square.distance(pawn) == 1 => {
                message!(refusal_pawn_blocked_next, blocker)
            }
            Refusal::PawnBlocked { blocker, .. } => message!(refusal_pawn_blocked, blocker),
            Refusal::PawnBackward { pawn } => message!(refusal_pawn_backward, pawn),
            Refusal::PawnNothingToTake { to, .. } => message!(refusal_pawn_nothing_to_take, to),
            Refusal::PawnDoubleStep { pawn } => message!(refusal_pawn_double_step, pawn),
            Refusal::EnPassantExpired { victim, .. } => message!(refusal_en_passant_expired, victim),
            Refusal::Pinned { piece, pinner, .. } => message!(refusal_pinned, piece, pinner),
            Refusal::StillInCheck { checker, .. } => message!(refusal_still_in_check, checker),
            Refusal::IntoCheck { to, attacker, capturing: true } => message!(refusal_capture_into_check, to, attacker),
            Refusal::IntoCheck { to, attacker, .. } => message!(refusal_into_check, to, attacker),
            Refusal::KingsAdjacent { to, other_king } => message!(refusal_kings_adjacent, to, other_king),
            Refusal::CastleKingMoved { .. } => message!(refusal_castle_king_moved),
            Refusal::CastleRookMoved { home } => message!(refusal_castle_rook_moved, home),
            Refusal::CastleNoRight { side, rook_is_there: true, .. } => message!(refusal_castle_no_right, wing = side),
            Refusal::CastleNoRight { home, .. } => message!(refusal_castle_no_rook, home),
            Refusal::CastleBlocked { blocker } => message!(refusal_castle_blocked, blocker),
            Refusal::CastleInCheck { checker, .. } => message!(refusal_castle_in_check, checker),
            Refusal::CastleThroughCheck { square, attacker } => {
                message!(refusal_castle_through_check, square, attacker)
            }
            Refusal::CastleIntoCheck { square, attacker } => message!(refusal_castle_into_check, square, attacker),
        }
    }

    /// Returns what is wrong with a FEN, as a clause.
    pub fn fen_error_message(self, error: &FenError) -> Message {
        match *error {
            FenError::Empty => message!(fen_empty),
            FenError::TooManyFields(count) => message!(fen_too_many_fields, count),
            FenError::Rows(count) => message!(fen_rows, count),
            FenError::RowLength(row) => message!(fen_row_length, row),
            FenError::Symbol(symbol) => message!(fen_symbol, symbol = format!("{symbol:?}")),
            FenError::Turn => message!(fen_turn),
            FenError::Castling(symbol) => message!(fen_castling, symbol = format!("{symbol:?}")),
            FenError::EnPassant => message!(fen_en_passant),
            FenError::HalfmoveClock => message!(fen_halfmove_clock),
            FenError::MoveNumber => message!(fen_move_number),
            FenError::Impossible(SetupError::Kings { color, count }) => {
                message!(fen_kings, side = self.side(color), count)
            }
            FenError::Impossible(SetupError::PawnOnEndRow(square)) => message!(fen_pawn_on_end_row, square),
            FenError::Impossible(SetupError::WaitingSideInCheck(color)) => {
                message!(fen_waiting_side_in_check, side = self.side(color))
            }
        }
    }
}

impl From<Square> for Value {
    fn from(square: Square) -> Self {
        square.to_string().into()
    }
}

impl From<Role> for Value {
    fn from(role: Role) -> Self {
        Self::Phrase(match role {
            Role::Pawn => message!(role_pawn),
            Role::Knight => message!(role_knight),
            Role::Bishop => message!(role_bishop),
            Role::Rook => message!(role_rook),
            Role::Queen => message!(role_queen),
            Role::King => message!(role_king),
        })
    }
}

impl From<Placed> for Value {
    fn from(piece: Placed) -> Self {
        message!(placed, role = piece.role, square = piece.square).into()
    }
}

impl From<CastlingSide> for Value {
    fn from(side: CastlingSide) -> Self {
        Self::Phrase(match side {
            CastlingSide::Short => message!(wing_short),
            CastlingSide::Long => message!(wing_long),
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::{Color, FenError, Names, Role, SetupError, Square};

    #[test]
    fn the_fixed_english_names_agree_with_the_messages() {
        for names in [Names::CLASSIC, Names::RED] {
            for color in Color::ALL {
                for role in Role::ALL {
                    assert_eq!(names.piece(role.of(color)), format!("{} {}", names.color(color), role.name()));
                }
            }
        }
    }

    #[test]
    fn a_fen_error_reads_the_same_as_a_message() {
        for error in [
            FenError::Empty,
            FenError::TooManyFields(7),
            FenError::Rows(1),
            FenError::RowLength(3),
            FenError::Symbol('\''),
            FenError::Turn,
            FenError::Castling('x'),
            FenError::EnPassant,
            FenError::HalfmoveClock,
            FenError::MoveNumber,
            SetupError::Kings { color: Color::Black, count: 2 }.into(),
            SetupError::PawnOnEndRow(Square::new(0, 7)).into(),
            SetupError::WaitingSideInCheck(Color::White).into(),
        ] {
            assert_eq!(Names::CLASSIC.fen_error_message(&error).english(), error.to_string());
        }
    }
}
