//! Lines to tokens.

use std::io::Read;

use crate::{
    fault::{Cause, LONGEST_COMMENT},
    lines::Lines,
    remark,
    spelling::{self, is_blank},
    tags,
};

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Token {
    Tag(String, String),
    Comment(String),
    Glyph(u8),
    /// The number `1.`, which may begin a game that has no tags.
    FirstMoveNumber,
    Move(String),
    Open,
    Close,
    Result(&'static str),
    End,
}

pub(crate) struct Lexer<R> {
    lines: Lines<R>,
    line: String,
    offset: usize,
    /// Tokens that were read with an earlier one, or put back. The last comes first.
    queued: Vec<Token>,
    /// Outside a game's moves, a line of prose is a title and is passed over.
    pub(crate) skips_prose: bool,
}

impl<R: Read> Lexer<R> {
    pub(crate) fn new(lines: Lines<R>) -> Self {
        Self { lines, line: String::new(), offset: 0, queued: Vec::new(), skips_prose: true }
    }

    pub(crate) fn line_number(&self) -> usize {
        self.lines.number
    }

    pub(crate) fn put_back(&mut self, token: Token) {
        self.queued.push(token);
    }

    fn rest(&self) -> &str {
        &self.line[self.offset..]
    }

    fn next_line(&mut self) -> Result<bool, Cause> {
        (self.line, self.offset) = (String::new(), 0);
        Ok(self.lines.next_line()?.map(|line| self.line = line).is_some())
    }

    /// It always moves on, even when it fails.
    pub(crate) fn next(&mut self) -> Result<Token, Cause> {
        loop {
            if let Some(token) = self.queued.pop() {
                return Ok(token);
            }
            self.offset = self.line.len() - self.rest().trim_start_matches(is_blank).len();
            let Some(first) = self.rest().chars().next() else {
                if !self.next_line()? {
                    return Ok(Token::End);
                }
                if self.line.starts_with('%') || self.skips_prose && is_prose(&self.line) {
                    self.line.clear();
                }
                continue;
            };
            if !is_punctuation(first) {
                self.queue_word()?;
                continue;
            }
            self.offset += 1;
            return match first {
                '[' => self.tag(),
                '{' => self.comment(),
                ';' => {
                    let text = self.line.split_off(self.offset);
                    comment(&text)
                }
                '(' => Ok(Token::Open),
                ')' => Ok(Token::Close),
                stray => Err(Cause::Stray(stray)),
            };
        }
    }

    fn tag(&mut self) -> Result<Token, Cause> {
        let Some((name, value, length)) = tags::parse(self.rest()) else {
            return Err(Cause::Tag(format!("[{}", self.line.split_off(self.offset))));
        };
        self.offset += length;
        Ok(Token::Tag(name, value))
    }

    fn comment(&mut self) -> Result<Token, Cause> {
        let mut text = String::new();
        loop {
            let end = self.rest().find('}');
            if text.len() <= LONGEST_COMMENT {
                text.extend([&self.rest()[..end.unwrap_or(self.rest().len())], " "]);
            }
            if let Some(end) = end {
                self.offset += end + 1;
                return comment(&text);
            }
            // A forgotten brace must not swallow the games that follow.
            if !self.next_line()? || tags::begins_a_game(&self.line) {
                return Err(Cause::OpenComment);
            }
        }
    }

    fn take_word(&mut self) -> String {
        let rest = self.rest();
        let ends_it =
            |&(index, c): &(usize, char)| is_blank(c) || is_punctuation(c) || index > 0 && matches!(c, '$' | '*');
        let mut length = rest.char_indices().find(ends_it).map_or(rest.len(), |(index, _)| index);
        // A promotion may be written e8(Q).
        if matches!(rest.as_bytes()[length..], [b'(', b'Q' | b'R' | b'B' | b'N', b')', ..]) {
            length += 3;
        }
        let word = spelling::plain(&rest[..length]).into_owned();
        self.offset += length;
        word
    }

    /// The result that `word` is, or begins if it is spaced out as in `1 - 0`.
    fn result(&mut self, word: &str) -> Option<&'static str> {
        if matches!(word, "1" | "0" | "1/2") {
            let start = self.offset;
            let mut joined = word.to_owned();
            for _ in 0..2 {
                self.offset = self.line.len() - self.rest().trim_start_matches(is_blank).len();
                joined += &self.take_word();
            }
            if let Some(result) = spelling::result(&joined) {
                return Some(result);
            }
            self.offset = start;
        }
        spelling::result(word)
    }

    fn queue_word(&mut self) -> Result<(), Cause> {
        let word = self.take_word();
        if let Some(result) = self.result(&word) {
            self.queued.push(Token::Result(result));
        } else if let Some(number) = word.strip_prefix('$') {
            self.queued.push(Token::Glyph(number.parse().map_err(|_| Cause::Glyph(word.clone()))?));
        } else if let Some(glyph) = spelling::glyph(&word) {
            self.queued.push(Token::Glyph(glyph));
        } else {
            let (number, rest) = spelling::split_number(&word);
            let (mv, annotation) = spelling::split_annotation(rest);
            self.queued.extend(spelling::glyph(annotation).map(Token::Glyph));
            self.queued.extend((!mv.is_empty() && !spelling::is_filler(mv)).then(|| Token::Move(mv.into())));
            self.queued.extend((number == "1" && !word.contains("..")).then_some(Token::FirstMoveNumber));
        }
        Ok(())
    }
}

fn is_punctuation(c: char) -> bool {
    matches!(c, '[' | ']' | '{' | '}' | '(' | ')' | ';')
}

fn comment(text: &str) -> Result<Token, Cause> {
    if text.len() > LONGEST_COMMENT {
        return Err(Cause::LongComment);
    }
    Ok(Token::Comment(remark::tidy(text)))
}

/// Whether a line starts with neither a tag, a comment, a result nor anything like a move.
fn is_prose(line: &str) -> bool {
    let line = line.trim_start_matches(is_blank);
    if let Some(tag) = line.strip_prefix('[') {
        return !tag.contains('"') && tags::parse(tag).is_none();
    }
    for word in line.split(is_blank).map(spelling::plain) {
        let (_, rest) = spelling::split_number(&word);
        if spelling::result(&word).is_some() || rest.starts_with(['{', ';']) {
            return false;
        } else if !rest.is_empty() {
            return !spelling::looks_like_a_move(rest.split(['{', '(', '$', ';', '*']).next().unwrap_or(rest));
        }
    }
    true
}
