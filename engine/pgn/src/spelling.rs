//! The many ways in which moves and their numbers are written.

use std::borrow::Cow;

use crate::signs;

/// Spaces, and what editors and joined files leave that shows as nothing.
pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace() || c.is_control() || matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}')
}

/// Figurines and typographic marks, as plain letters and signs.
pub(crate) fn plain(word: &str) -> Cow<'_, str> {
    if word.is_ascii() {
        return word.into();
    }
    let mut plain = String::new();
    for c in word.chars() {
        match c {
            '♔'..='♟' => plain += ["K", "Q", "R", "B", "N", ""][(c as usize - '♔' as usize) % 6],
            '\u{2010}'..='\u{2015}' | '−' => plain += "-",
            '½' => plain += "1/2",
            '…' => plain += "...",
            '‼' => plain += "!!",
            '⁇' => plain += "??",
            '⁉' => plain += "!?",
            '⁈' => plain += "?!",
            '†' | '‡' => plain += "+",
            // Cyrillic and Greek look-alikes, in castling, captures and files.
            'О' | 'Ο' => plain += "O",
            'х' | '×' => plain += "x",
            'а' => plain += "a",
            'с' => plain += "c",
            'е' => plain += "e",
            '！'..='～' => plain.push(char::from((c as u32 - '！' as u32) as u8 + b'!')),
            '\u{fe0e}' | '\u{fe0f}' | '\u{ad}' => {}
            _ => plain.push(c),
        }
    }
    plain.into()
}

pub(crate) fn is_null_move(word: &str) -> bool {
    matches!(word, "--" | "Z0" | "z0" | "0000" | "@@@@")
}

/// A move's number as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Number {
    pub(crate) value: u32,
    pub(crate) dots: usize,
}

impl Number {
    /// Whether it is the number that a game begins with.
    pub(crate) fn is_first(self) -> bool {
        self.value == 1 && self.dots < 2
    }
}

/// Splits `12...Nf3` into its number and the rest. Castling with zeros has no number.
pub(crate) fn split_number(word: &str) -> (Option<Number>, &str) {
    let (digits, dotted) = word.split_at(word.bytes().take_while(u8::is_ascii_digit).count());
    let rest = dotted.trim_start_matches('.');
    let dots = dotted.len() - rest.len();
    if digits.is_empty() {
        (None, rest)
    } else if digits.bytes().all(|digit| digit == b'0') || digits.starts_with('0') && dots == 0 {
        (None, word)
    } else {
        (Some(Number { value: digits.parse().unwrap_or(u32::MAX), dots }), rest)
    }
}

/// Whether a word with no number is meant as a move, in any language.
pub(crate) fn looks_like_a_move(word: &str) -> bool {
    let word = signs::split_suffix(word).0.to_ascii_lowercase();
    let bare = word.trim_end_matches(['+', '#', '=', '(', ')', 'q', 'r', 'b', 'n']);
    let ends_on_a_square = matches!(bare.as_bytes(), [.., b'a'..=b'h', b'1'..=b'8']) && bare.chars().count() <= 6;
    ends_on_a_square || bare.starts_with("o-o") || bare.starts_with("0-0") || is_null_move(&word)
}

/// Whether a word of prose, with any number and punctuation around it, is meant as a move.
pub(crate) fn mentions_a_move(word: &str) -> bool {
    let word = plain(word);
    let word = word.trim_matches(|c: char| !c.is_alphanumeric());
    word.split(['.', '$']).any(|part| looks_like_a_move(split_number(part).1))
}

/// Such as `Sf3`, or `Dxe5`, which could pass for a pawn's capture. `DXE5` is just upper case.
pub(crate) fn has_foreign_letter(word: &str) -> bool {
    let mut letters = word.chars();
    let first = letters.next().filter(|first| first.is_uppercase() && !"KQRBNO".contains(*first));
    let is_lone_square = matches!(word.as_bytes(), [_, b'1'..=b'8', ..]);
    first.is_some_and(|first| {
        !is_lone_square && looks_like_a_move(word) && (first > 'H' || letters.any(|c| matches!(c, 'a'..='h')))
    })
}
