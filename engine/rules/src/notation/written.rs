//! Reading a move from text, in SAN, UCI or long algebraic, before anything is known about the board.

use crate::{Attempt, Bitboard, CastlingSide, Role, Square};

/// A move as its text gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Written {
    Castle(CastlingSide),
    /// Two squares and no piece letter.
    Squares(Attempt),
    /// A kind of piece that stands somewhere on `origins`.
    Piece {
        role: Role,
        origins: Bitboard,
        to: Square,
        promotion: Option<Role>,
    },
}

impl Written {
    /// Returns what the text may mean, the likelier first. Only a leading `b` or `B`, bishop or b-file, has two
    /// readings.
    pub(crate) fn readings(text: &str) -> [Option<Self>; 2] {
        let text = text.trim().trim_end_matches("e.p.").trim_end_matches(['+', '#', '!', '?', ' ']);
        let is_decoration = |c| matches!(c, 'x' | 'X' | ':' | '×' | '-' | '–' | '—' | '=' | '(' | ')' | ' ');
        let mut lower = String::with_capacity(text.len());
        lower.extend(text.chars().filter(|&c| !is_decoration(c)).map(|c| c.to_ascii_lowercase()));
        if lower.chars().all(|c| c == 'o' || c == '0') {
            match lower.len() {
                2 => return [Some(Self::Castle(CastlingSide::Short)), None],
                3 => return [Some(Self::Castle(CastlingSide::Long)), None],
                _ => {}
            }
        }
        let named = lower.chars().next().and_then(Role::from_letter);
        let with_letter = named.and_then(|role| Self::read(Some(role), &lower[1..]));
        let bare = Self::read(None, &lower);
        if !text.starts_with('b') {
            return [with_letter, bare];
        }
        match bare {
            // Two squares are UCI, and never a bishop.
            Some(Self::Squares(_)) => [bare, None],
            _ => [bare, with_letter],
        }
    }

    /// Reads what follows the piece letter: an optional origin, the target and an optional promotion.
    fn read(role: Option<Role>, text: &str) -> Option<Self> {
        let promotion = text.chars().last().and_then(Role::from_letter);
        let squares = &text[..text.len() - usize::from(promotion.is_some())];
        let (origin, target) = squares.split_at_checked(squares.len().checked_sub(2)?)?;
        let to = Square::parse(target)?;
        let origins = match (Square::parse(origin), origin.as_bytes()) {
            (Some(from), _) if role.is_none() => return Some(Self::Squares(Attempt { from, to, promotion })),
            (Some(from), _) => from.bit(),
            (None, &[file @ b'a'..=b'h']) if role.is_some() || file - b'a' != to.file() => Bitboard::file(file - b'a'),
            (None, &[rank @ b'1'..=b'8']) if role.is_some() => Bitboard::rank(rank - b'1'),
            (None, []) if role.is_none() => Bitboard::file(to.file()),
            (None, []) => Bitboard::ALL,
            _ => return None,
        };
        Some(Self::Piece { role: role.unwrap_or(Role::Pawn), origins, to, promotion })
    }
}
