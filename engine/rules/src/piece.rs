use serde::{Deserialize, Serialize};

use crate::{Color, Square};

/// A kind of piece, without its colour. Roles are ordered from the pawn up to the king.
///
/// ```
/// use oakboard_rules::{Color, Role, Square};
///
/// assert_eq!(Role::from_letter('n'), Some(Role::Knight));
///
/// let piece = Role::Knight.of(Color::White);
/// let placed = piece.on(Square::new(6, 0));
/// assert_eq!(format!("{} on {}", placed.role.name(), placed.square), "knight on g1");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// The pawn, `P` in FEN. SAN gives it no letter.
    Pawn,
    /// The knight, written `N`.
    Knight,
    /// The bishop, written `B`.
    Bishop,
    /// The rook, written `R`.
    Rook,
    /// The queen, written `Q`.
    Queen,
    /// The king, written `K`.
    King,
}

impl Role {
    /// Every role, in the order of [`index`](Self::index).
    pub const ALL: [Self; 6] = [Self::Pawn, Self::Knight, Self::Bishop, Self::Rook, Self::Queen, Self::King];
    /// The roles that a pawn may become, the usual choice first.
    pub const PROMOTIONS: [Self; 4] = [Self::Queen, Self::Rook, Self::Bishop, Self::Knight];

    /// Returns a number from 0 for the pawn to 5 for the king, to index a table with.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Returns the English capital letter of FEN and SAN.
    pub const fn letter(self) -> char {
        ['P', 'N', 'B', 'R', 'Q', 'K'][self.index()]
    }

    /// Returns the role that an English letter stands for, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|role| role.letter() == letter.to_ascii_uppercase())
    }

    /// Returns the English name, in lower case.
    pub const fn name(self) -> &'static str {
        ["pawn", "knight", "bishop", "rook", "queen", "king"][self.index()]
    }

    /// Returns the traditional value in pawns, which is 0 for the king.
    pub const fn points(self) -> u32 {
        [1, 3, 3, 5, 9, 0][self.index()]
    }

    /// Returns the piece of this kind that belongs to `color`.
    #[inline]
    pub const fn of(self, color: Color) -> Piece {
        Piece { color, role: self }
    }
}

/// A kind of piece with its colour, such as a white knight. [`Role::of`] makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Piece {
    /// The side that owns the piece.
    pub color: Color,
    /// The kind of piece.
    pub role: Role,
}

impl Piece {
    /// Returns a number below 12, white's pieces first, to index a table with.
    #[inline]
    pub const fn index(self) -> usize {
        self.color.index() * 6 + self.role.index()
    }

    /// Returns this piece standing on `square`.
    #[inline]
    pub const fn on(self, square: Square) -> Placed {
        Placed { color: self.color, role: self.role, square }
    }
}

/// A piece and where it stands. [`Piece::on`] makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placed {
    /// The side that owns the piece.
    pub color: Color,
    /// The kind of piece.
    pub role: Role,
    /// The square that it stands on.
    pub square: Square,
}

impl Placed {
    /// Returns the piece without its square.
    pub const fn piece(self) -> Piece {
        self.role.of(self.color)
    }
}
