//! Moves as they are shown and typed. Inside the app and in PGN they always have the English letters.

use serde::{Deserialize, Serialize};

use crate::{Language, message};

const ENGLISH: [char; 5] = ['K', 'Q', 'R', 'B', 'N'];
const FIGURES: [char; 5] = ['♔', '♕', '♖', '♗', '♘'];
/// Cyrillic letters, each with the Latin one that looks the same or has its place in a move.
const LOOKALIKES: [(char, char); 10] = [
    ('К', 'K'),
    ('к', 'k'),
    ('С', 'C'),
    ('с', 'c'),
    ('р', 'p'),
    ('а', 'a'),
    ('е', 'e'),
    ('х', 'x'),
    ('О', 'O'),
    ('о', 'o'),
];

/// How the pieces are written in a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notation {
    /// With the language's letters.
    #[default]
    Letters,
    /// With a small picture of each.
    Figures,
    /// With the English letters, whatever the language.
    English,
}

/// What stands for the king, queen, rook, bishop and knight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Letters {
    shown: [String; 5],
    typed: [String; 5],
}

impl Letters {
    /// Returns those of a notation. Figures are on no keyboard, so with them the language's letters are typed.
    pub fn new(notation: Notation, language: Language) -> Self {
        let own = [
            message!(letter_king),
            message!(letter_queen),
            message!(letter_rook),
            message!(letter_bishop),
            message!(letter_knight),
        ];
        let typed = if notation == Notation::English {
            ENGLISH.map(String::from)
        } else {
            own.map(|letter| letter.setting(language))
        };
        Self { shown: if notation == Notation::Figures { FIGURES.map(String::from) } else { typed.clone() }, typed }
    }

    /// Rewrites the moves in a text, and fills in `{K}` and the like. Words such as "Be" and codes such as B20 stay.
    pub fn show(&self, text: &str) -> String {
        let mut shown = String::new();
        let mut rest = text;
        while let Some(at) = rest.find(ENGLISH) {
            let (before, letter, after) = (&rest[..at], &rest[at..=at], &rest[at + 1..]);
            shown += before;
            let own = ENGLISH
                .iter()
                .position(|english| letter.starts_with(*english))
                .map_or(letter, |index| &self.shown[index]);
            let is_word_start = !shown.ends_with(char::is_alphanumeric);
            let is_promotion = shown.ends_with('=') && !after.starts_with(char::is_alphanumeric);
            rest = after;
            if let Some(after) = after.strip_prefix('}').filter(|_| shown.ends_with('{')) {
                shown.pop();
                shown += own;
                rest = after;
            } else {
                shown += if is_promotion || is_word_start && begins_with_target(after) { own } else { letter };
            }
        }
        shown + rest
    }

    /// Returns a typed move with the English letters. Those that the language has no other use for may be typed too.
    pub fn read(&self, typed: &str) -> String {
        if self.typed == ENGLISH.map(String::from) {
            return typed.into();
        }
        let typed = latin(typed.trim());
        let start = typed.len() - typed.trim_start_matches(|c: char| c.is_ascii_digit() || ". …".contains(c)).len();
        let (number, mv) = typed.split_at(start);
        let moved = self.letter_before(mv).filter(|&(_, rest)| begins_with_target(rest) && !may_be_a_pawns(mv));
        let (piece, rest) = moved.map_or((None, mv), |(piece, rest)| (Some(piece), rest));
        let squares = rest.rfind(['1', '8']).map_or(rest.len(), |rank| rank + 1);
        let tail = rest[squares..].trim_start_matches(['=', '(', '/']);
        let promoted =
            self.letter_before(tail).filter(|(_, signs)| piece.is_none() && !signs.starts_with(char::is_alphanumeric));
        match promoted {
            Some((role, signs)) => format!("{number}{}={role}{}", &rest[..squares], signs.trim_start_matches(')')),
            None => format!("{number}{}{rest}", String::from_iter(piece)),
        }
    }

    /// Returns the English letter of the piece whose letter a text begins with, in either case, and the rest of the text.
    pub fn letter_before<'a>(&self, text: &'a str) -> Option<(char, &'a str)> {
        let fits = ENGLISH.into_iter().zip(&self.typed).filter_map(|(english, own)| {
            let length = text.char_indices().nth(own.chars().count()).map_or(text.len(), |(index, _)| index);
            (latin(&text[..length].to_lowercase()) == latin(&own.to_lowercase())).then_some((english, &text[length..]))
        });
        // "Кр" begins with "К".
        fits.min_by_key(|(_, rest)| rest.len())
    }
}

fn latin(text: &str) -> String {
    text.chars().map(|letter| LOOKALIKES.iter().find(|pair| pair.0 == letter).map_or(letter, |pair| pair.1)).collect()
}

/// Returns whether a text goes on as a piece's move does after the letter.
fn begins_with_target(text: &str) -> bool {
    let length = text.find(|c: char| !c.is_alphanumeric() && !":-".contains(c)).unwrap_or(text.len());
    let word = text[..length].trim_end_matches([':', '-']).as_bytes();
    let is_in_a_move = |byte: &u8| matches!(byte, b'a'..=b'h' | b'1'..=b'8' | b'x' | b':' | b'-');
    matches!(word, [from @ .., b'a'..=b'h', b'1'..=b'8'] if from.iter().all(is_in_a_move))
}

/// Returns whether a move that begins with a small letter, such as `cxd4` or `d2d4`, can be read with that as a file.
fn may_be_a_pawns(mv: &str) -> bool {
    match mv.as_bytes() {
        [b'a'..=b'h', b'1'..=b'8', ..] => true,
        [from @ b'a'..=b'h', b'x' | b':', to, ..] | [from @ b'a'..=b'h', to, ..] => from.abs_diff(*to) == 1,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn letters(all: &str) -> Letters {
        let own: [String; 5] = all.split(' ').map(String::from).collect::<Vec<_>>().try_into().unwrap();
        Letters { shown: own.clone(), typed: own }
    }

    #[test]
    fn moves_in_a_text_get_the_letters_and_nothing_else_does() {
        let text = "Be brave: 1. Nf3 Rad8, Kxe2! (R1a3) e8=Q+ in B20. {N} is not {dark}, nor is Bed or ABc4.";
        let shown = "Be brave: 1. Cf3 Tad8, Rxe2! (T1a3) e8=D+ in B20. C is not {dark}, nor is Bed or ABc4.";
        assert_eq!(letters("R D T A C").show(text), shown);
        assert_eq!(Letters::new(Notation::Figures, Language::ENGLISH).show("Nf3 a1=R"), "♘f3 a1=♖");
    }

    #[test]
    fn typed_moves_are_read_with_the_letters_that_are_shown() {
        for (all, pairs) in [
            ("R D T A C", "Cf3>Nf3 cf3>Nf3 Rg1>Kg1 tad1>Rad1 Nf3>Nf3 e8=D>e8=Q e8d+>e8=Q+ e7e8q>e7e8q 3.Axc6>3.Bxc6"),
            (
                "R D T A C",
                "cxd4>cxd4 Cxd4>Nxd4 c4>c4 C4>C4 d2d4>d2d4 axb8=C>axb8=N O-O>O-O 0-0>0-0 a1d1>a1d1 a8a1>a8a1",
            ),
            (
                "Кр Ф Л С К",
                "Кf3>Nf3 Kf3>Nf3 Кре2>Ke2 Kpe2>Ke2 фh5>Qh5 Сс4>Bc4 е4>e4 с:d4>c:d4 Лхе1>Rxe1 е8Ф>e8=Q О-О>O-O",
            ),
            ("K Q R B N", "bc4>bc4 Kf3>Kf3"),
        ] {
            for (typed, english) in pairs.split(' ').filter_map(|pair| pair.split_once('>')) {
                assert_eq!(letters(all).read(typed), english, "{typed} with {all}");
            }
        }
        assert_eq!(["", "ü", "♘f3"].map(|typed| letters("K D T L S").read(typed)), ["", "ü", "♘f3"]);
    }
}
