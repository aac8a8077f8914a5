//! One word of movetext, which may be a number, a move and several signs together.

use std::collections::VecDeque;

use super::Token;
use crate::{fault::Cause, results, signs, spelling};

/// In characters. No move is longer, and a message quotes less.
const LONGEST: usize = 64;

/// Adds the tokens of a word that has been made plain.
pub(super) fn split(word: &str, tokens: &mut VecDeque<Token>) {
    // Most words are moves that need no more than this.
    if let [b'a'..=b'h' | b'K' | b'Q' | b'R' | b'B' | b'N', .., b'1'..=b'8'] = word.as_bytes()
        && word.len() <= 5
    {
        return tokens.push_back(Token::Move(word.into()));
    }
    if word.chars().nth(LONGEST).is_some() {
        return tokens.push_back(Token::Move(format!("{word:.LONGEST$}…")));
    }
    if let Some(result) = results::played(word) {
        return tokens.push_back(Token::Result(result));
    }
    if let Some(result) = results::forfeit(word) {
        return tokens.push_back(Token::Forfeit(word.into(), result));
    }
    if let Some(number) = word.strip_prefix('$') {
        return tokens.push_back(number.parse().map_or_else(|_| Cause::Glyph(word.into()).into(), Token::Glyph));
    }

    let (prefix, word) = signs::split_prefix(word);
    tokens.extend(prefix.map(Token::Prefix));
    let (number, word) = spelling::split_number(word);
    tokens.extend(number.map(Token::Number));
    let (word, result) = split_result(word);
    if word == "N" {
        tokens.push_back(Token::Novelty);
    } else if let Some(glyphs) = signs::glyphs(word) {
        tokens.extend(glyphs.into_iter().map(Token::Glyph));
    } else {
        let (mv, glyphs) = signs::split_suffix(word);
        tokens.push_back(Token::Move(mv.into()));
        tokens.extend(glyphs.into_iter().map(Token::Glyph));
    }
    tokens.extend(result.map(Token::Result));
}

/// Splits `Qh4#0-1` after its sign of check or mate.
fn split_result(word: &str) -> (&str, Option<&'static str>) {
    let end = word.rfind(['#', '+', '!', '?']).map_or(word.len(), |sign| sign + 1);
    results::played(&word[end..]).map_or((word, None), |result| (&word[..end], Some(result)))
}
