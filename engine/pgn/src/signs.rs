//! Annotation signs, alone or joined to a move.

/// Each numeric annotation glyph with its signs.
const GLYPHS: [(u8, &[&str]); 32] = [
    (1, &["!"]),
    (2, &["?"]),
    (3, &["!!"]),
    (4, &["??"]),
    (5, &["!?"]),
    (6, &["?!"]),
    (7, &["□", "◻", "☐", "⬜", "™"]),
    (10, &["="]),
    (13, &["∞", "~", "~~"]),
    (14, &["+=", "+/=", "⩲"]),
    (15, &["=+", "=/+", "⩱"]),
    (16, &["+/-", "±"]),
    (17, &["-/+", "∓"]),
    (18, &["+-"]),
    (19, &["-+"]),
    (20, &["+--"]),
    (21, &["--+"]),
    (22, &["⨀", "⊙", "ʘ", "zz", "ZZ"]),
    (26, &["○"]),
    (32, &["⟳", "↻"]),
    (36, &["↑"]),
    (40, &["→", "->"]),
    (44, &["=/∞", "=∞", "∞=", "~=", "=/~", "⯹"]),
    (132, &["⇆", "⇄", "↹", "<=>"]),
    (138, &["⨁", "⊕"]),
    (140, &["∆", "Δ", "△"]),
    (141, &["∇"]),
    (142, &["⌓", "≥", ">="]),
    (143, &["≤", "<="]),
    (145, &["RR"]),
    (NOVELTY, &["N", "TN"]),
    (DIAGRAM, &["D"]),
];
pub(crate) const NOVELTY: u8 = 146;
pub(crate) const DIAGRAM: u8 = 201;

/// What only repeats the move before it. It may begin with a capital, or be all capitals.
const FILLERS: [&str; 14] =
    ["+", "++", "#", ".", "e.p.", "e.p", "ep", "ch", "check", "mate", "checkmate", "dis", "dbl", "a.p."];

/// Whether a glyph is about the move after it, as "better is" and "with the idea" are.
pub(crate) fn precedes_its_move(glyph: u8) -> bool {
    (140..=145).contains(&glyph)
}

/// Returns the glyph of the longest sign that `text` starts with, or nothing for a filler, and the sign's length.
fn first_sign(text: &str) -> Option<(Option<u8>, usize)> {
    let signs = GLYPHS.iter().flat_map(|(glyph, signs)| signs.iter().map(move |sign| (Some(*glyph), *sign)));
    let signs = signs.filter(|(_, sign)| text.starts_with(sign));
    let fillers = FILLERS.iter().map(|filler| (None, *filler));
    let fillers = fillers.filter(|(_, filler)| text.get(..filler.len()).is_some_and(|start| spells(start, filler)));
    signs.chain(fillers).map(|(glyph, sign)| (glyph, sign.len())).max_by_key(|&(_, length)| length)
}

fn spells(text: &str, filler: &str) -> bool {
    text.eq_ignore_ascii_case(filler) && (text[1..] == filler[1..] || !text.contains(char::is_lowercase))
}

/// Returns the glyphs of a text that is nothing but signs.
pub(crate) fn glyphs(mut text: &str) -> Option<Vec<u8>> {
    let mut glyphs = Vec::new();
    while !text.is_empty() {
        // In `Qe8++-`, the second plus belongs to the assessment.
        let is_check = text.starts_with("++") && text[2..].starts_with(['-', '=', '/']);
        let (glyph, length) = if is_check { (None, 1) } else { first_sign(text)? };
        glyphs.extend(glyph);
        text = &text[length..];
    }
    Some(glyphs)
}

/// Splits a sign that precedes its move from the start of a word.
pub(crate) fn split_prefix(word: &str) -> (Option<u8>, &str) {
    if word.starts_with(|c: char| c.is_ascii_alphanumeric()) && word != "RR" {
        return (None, word);
    }
    match first_sign(word) {
        Some((Some(glyph), length)) if precedes_its_move(glyph) => (Some(glyph), &word[length..]),
        _ => (None, word),
    }
}

/// Splits `Qe8+!+-` into the move and its glyphs. A word that is no move followed by signs stays whole.
pub(crate) fn split_suffix(word: &str) -> (&str, Vec<u8>) {
    let (mv, suffix) = word.split_at(move_length(word));
    glyphs(suffix).map_or((word, Vec::new()), |glyphs| (mv, glyphs))
}

/// Returns how much of a word the move takes: up to its last square and any promotion.
fn move_length(word: &str) -> usize {
    let bytes = word.as_bytes();
    let is_square = |pair: &[u8]| matches!(pair, [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8']);
    let Some(end) = bytes.windows(2).rposition(is_square).map(|index| index + 2) else {
        let castling = word.split(|c| !matches!(c, 'O' | 'o' | '0' | '-')).next().unwrap_or(word).trim_end_matches('-');
        return if castling.is_empty() { word.trim_end_matches(['!', '?']).len() } else { castling.len() };
    };
    let is_piece = |letter: &u8| b"QRBNqrbn".contains(letter);
    let promotion = match &bytes[end..] {
        _ if !matches!(bytes[end - 1], b'1' | b'8') => 0,
        // Only a pawn promotes, so after a piece's move this is a novelty.
        [b'N', ..] if b"KQRBN".contains(&bytes[0]) && bytes[1].is_ascii_lowercase() => 0,
        [b'(', letter, b')', ..] if is_piece(letter) => 3,
        [b'=', letter, ..] if is_piece(letter) => 2,
        [letter, ..] if is_piece(letter) => 1,
        _ => 0,
    };
    end + promotion
}
