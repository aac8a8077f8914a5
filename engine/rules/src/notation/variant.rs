//! Tells Chess960 from standard chess by a FEN's castling rights.

use super::fen_fields::fields;
use crate::{Bitboard, Color, FenError, Position, Variant, castling::KING_HOME_FILE};

/// These serve the app's editor and readers, and may change in any release.
#[doc(hidden)]
impl Position {
    /// Reads a FEN that comes with no word of its variant. It is Chess960 if its castling rights can mean nothing else.
    pub fn from_fen_of_either_variant(fen: &str) -> Result<Self, FenError> {
        let standard = Self::from_fen(fen, Variant::Standard)?;
        let shuffled = Self::from_fen(fen, Variant::Chess960)?;
        let rights = fields(fen).get(2).copied().unwrap_or_default();
        let names_files = rights.contains(|c: char| matches!(c.to_ascii_lowercase(), 'a'..='h'));
        let has_more_rights = shuffled.castling_rooks() != standard.castling_rooks();
        Ok(if has_more_rights && (names_files || shuffled.has_shuffled_castling()) { shuffled } else { standard })
    }

    /// Returns a FEN that no program takes for standard chess if it is Chess960, since it names the rooks' files.
    pub fn unambiguous_fen(&self) -> String {
        if self.variant() == Variant::Standard || self.castling_rooks().is_empty() {
            return self.fen();
        }
        let mut rights = String::new();
        for color in Color::ALL {
            let rooks: Vec<_> = (self.castling_rooks() & self.board().by_color(color)).into_iter().collect();
            let letters = rooks.iter().rev().map(|rook| rook.file_letter());
            rights.extend(letters.map(|letter| color.choose(letter.to_ascii_uppercase(), letter)));
        }
        let fen = self.fen();
        let mut fields: Vec<&str> = fen.split(' ').collect();
        fields[2] = &rights;
        fields.join(" ")
    }

    /// Splits a FEN as `from_fen` does, without judging it.
    pub fn fen_fields(fen: &str) -> Vec<&str> {
        fields(fen)
    }

    /// `KQkq` is often left standing after king or rook has moved, so it takes all four rights, on the same files
    /// for both sides, in a way that moves of the rooks, or a step of each king, do not explain.
    fn has_shuffled_castling(&self) -> bool {
        let rooks = self.castling_rooks();
        let king_file = self.king(Color::White).file();
        let is_mirrored =
            rooks.count() == 4 && rooks.0.swap_bytes() == rooks.0 && king_file == self.king(Color::Black).file();
        let corners = (Bitboard::file(0) | Bitboard::file(7)) & Bitboard::END_RANKS;
        let end_rows_are_full = self.board().occupied() & Bitboard::END_RANKS == Bitboard::END_RANKS;
        let rooks_have_moved = king_file == KING_HOME_FILE;
        let kings_have_stepped = rooks == corners && king_file.abs_diff(KING_HOME_FILE) == 1;
        is_mirrored && (end_rows_are_full || !rooks_have_moved && !kings_have_stepped)
    }
}
