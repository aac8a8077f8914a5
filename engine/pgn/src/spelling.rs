//! The many ways in which moves, results and annotations are written.

use std::borrow::Cow;

pub(crate) const UNKNOWN_RESULT: &str = "*";

const RESULTS: [(&str, &[&str]); 4] = [
    ("1/2-1/2", &["1/2-1/2", "1/2:1/2", "0.5-0.5", "0,5-0,5", "0.5:0.5", "1/2"]),
    ("1-0", &["1-0", "1:0"]),
    ("0-1", &["0-1", "0:1"]),
    (UNKNOWN_RESULT, &["*"]),
];

const GLYPHS: [(u8, &[&str]); 15] = [
    (1, &["!"]),
    (2, &["?"]),
    (3, &["!!"]),
    (4, &["??"]),
    (5, &["!?"]),
    (6, &["?!"]),
    (10, &["="]),
    (13, &["∞", "~"]),
    (14, &["+=", "+/=", "⩲"]),
    (15, &["=+", "=/+", "⩱"]),
    (16, &["+/-", "±"]),
    (17, &["-/+", "∓"]),
    (18, &["+-"]),
    (19, &["-+"]),
    (146, &["N"]),
];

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
            '†' | '‡' => plain += "+",
            // Cyrillic and Greek look-alikes, in castling and captures.
            'О' | 'Ο' => plain += "O",
            'х' | '×' => plain += "x",
            '！'..='～' => plain.push(char::from((c as u32 - '！' as u32) as u8 + b'!')),
            '\u{fe0e}' | '\u{fe0f}' | '\u{ad}' => {}
            _ => plain.push(c),
        }
    }
    plain.into()
}

pub(crate) fn result(word: &str) -> Option<&'static str> {
    RESULTS.iter().find(|(_, spellings)| spellings.contains(&word)).map(|(result, _)| *result)
}

pub(crate) fn glyph(word: &str) -> Option<u8> {
    GLYPHS.iter().find(|(_, spellings)| spellings.contains(&word)).map(|(number, _)| *number)
}

/// What repeats the move before it in words, and adds nothing.
pub(crate) fn is_filler(word: &str) -> bool {
    ["e.p.", "e.p", "ep", "ch", "mate", "+", "++", "#"].iter().any(|filler| filler.eq_ignore_ascii_case(word))
}

pub(crate) fn is_null_move(word: &str) -> bool {
    matches!(word, "--" | "Z0" | "z0" | "0000" | "@@@@")
}

/// Splits `12...Nf3` into its number and the rest. Castling with zeros has no number.
pub(crate) fn split_number(word: &str) -> (&str, &str) {
    let digits = if word.starts_with('0') { 0 } else { word.bytes().take_while(u8::is_ascii_digit).count() };
    (&word[..digits], word[digits..].trim_start_matches('.'))
}

/// Splits `Nf3!?` into the move and its annotation.
pub(crate) fn split_annotation(word: &str) -> (&str, &str) {
    word.split_at(word.trim_end_matches(['!', '?', '±', '∓', '⩲', '⩱', '∞']).len())
}

/// Whether a word is meant as a move, in any language.
pub(crate) fn looks_like_a_move(word: &str) -> bool {
    let word = split_annotation(word).0.to_ascii_lowercase();
    let bare = word.trim_end_matches(['+', '#', '=', 'q', 'r', 'b', 'n']);
    let ends_on_a_square = matches!(bare.as_bytes(), [.., b'a'..=b'h', b'1'..=b'8']) && bare.len() <= 6;
    ends_on_a_square || bare.starts_with("o-o") || bare.starts_with("0-0") || is_null_move(&word)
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
