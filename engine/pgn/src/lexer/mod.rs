//! Lines to tokens. It knows nothing of the game, and never fails: what is wrong becomes a token too.

mod markup;
mod prose;
mod source;
mod token;
mod word;

use std::{collections::VecDeque, io::Read, mem};

use markup::Markup;
use oakboard_input::Lines;
use prose::{AfterSemicolon, Prose};
use source::Source;
pub(crate) use token::{Gap, Lexeme, Token};

use crate::{
    comment,
    fault::Cause,
    results, signs,
    spelling::{self, is_blank},
    tags,
};

/// Each may read the rest of its line, and a line may hold thousands of games.
const MOST_PROSE_SEARCHES: usize = 16;
const SPACED_EN_PASSANT: &str = "e. p.";

pub(crate) struct Lexer<R> {
    source: Source<R>,
    longest_comment: usize,
    line: String,
    line_number: usize,
    offset: usize,
    /// Since the last token.
    gap: Gap,
    /// At the start of a line, and after a result or a forum's mark.
    may_be_prose: bool,
    /// How often this line has been searched for prose.
    prose_searches: usize,
    /// Whether this line has semicolons between its moves.
    parts_by_semicolons: bool,
    /// The line of the last token, if it was a tag.
    tag_line: Option<usize>,
    /// The blank lines between the last two tags. A double-spaced file needs more than these to begin a paragraph.
    spacing: usize,
    /// Tokens that were read together with an earlier one.
    queued: VecDeque<Token>,
}

impl<R: Read> Lexer<R> {
    pub(crate) fn new(lines: Lines<R>, longest_comment: usize) -> Self {
        Self {
            source: Source::new(lines),
            longest_comment,
            line: String::new(),
            line_number: 0,
            offset: 0,
            gap: Gap::BlankLine,
            may_be_prose: true,
            prose_searches: 0,
            parts_by_semicolons: false,
            tag_line: None,
            spacing: 0,
            queued: VecDeque::new(),
        }
    }

    pub(crate) fn next(&mut self) -> Lexeme {
        loop {
            if let Some(token) = self.queued.pop_front() {
                self.note_spacing(&token);
                return Lexeme { token, gap: mem::replace(&mut self.gap, Gap::Space), line: self.line_number };
            }
            self.scan();
        }
    }

    fn note_spacing(&mut self, token: &Token) {
        let line = matches!(token, Token::Tag(..)).then_some(self.line_number);
        let previous = mem::replace(&mut self.tag_line, line);
        if let Some(before) = previous
            && let Some(line) = line
        {
            self.spacing = (line - before).saturating_sub(1);
        }
    }

    fn rest(&self) -> &str {
        &self.line[self.offset..]
    }

    fn take_rest(&mut self) -> String {
        self.line.split_off(self.offset)
    }

    fn skip_separators(&mut self) {
        self.offset = self.line.len() - self.rest().trim_start_matches(|c| is_blank(c) || c == ',').len();
    }

    /// Returns whether there was another line.
    fn next_line(&mut self) -> Result<bool, Cause> {
        self.line.clear();
        self.offset = 0;
        self.may_be_prose = true;
        self.prose_searches = 0;
        self.parts_by_semicolons = false;
        let Some((number, text)) = self.source.next() else { return Ok(false) };
        self.line_number = number;
        self.line = text?;
        Ok(true)
    }

    /// Moves on, and queues the tokens that it passes, if there are any.
    fn scan(&mut self) {
        self.skip_separators();
        let Some(first) = self.rest().chars().next() else { return self.begin_line() };
        if mem::take(&mut self.may_be_prose) && self.scan_prose() {
            return;
        }
        if let Some(markup) = Markup::at(self.rest()) {
            self.offset += markup.length;
            self.may_be_prose = true;
            return self.queued.extend(markup.ends_a_game.then_some(Token::Break));
        }
        if let Some(length) = diagram_length(self.rest()) {
            self.offset += length;
            return self.queued.push_back(Token::Glyph(signs::DIAGRAM));
        }
        if !is_punctuation(first) {
            return self.scan_word();
        }

        let follows_a_word = self.line[..self.offset].ends_with(|c| !is_blank(c));
        self.offset += 1;
        let token = match first {
            '[' => self.tag(),
            '{' => self.braced_comment().unwrap_or_else(Token::from),
            ';' => return self.semicolon(follows_a_word),
            '(' => Token::Open,
            ')' => Token::Close,
            stray => Cause::Stray(stray).into(),
        };
        self.queued.push_front(token);
    }

    fn semicolon(&mut self, follows_a_word: bool) {
        if !self.parts_by_semicolons {
            let after = if follows_a_word { AfterSemicolon::of(self.rest()) } else { AfterSemicolon::Comment };
            self.parts_by_semicolons = after == AfterSemicolon::Movetext;
            if !self.parts_by_semicolons {
                let text = self.take_rest();
                self.queued.push_back(self.comment(&text).unwrap_or_else(Token::from));
                if after == AfterSemicolon::Moves {
                    self.queued.push_back(Token::Doubt(Box::new(Cause::MovesAfterSemicolon(text))));
                }
            }
        }
    }

    fn begin_line(&mut self) {
        self.gap = self.gap.max(Gap::LineEnd);
        match self.next_line() {
            Ok(true) if self.line.starts_with('%') => self.line.clear(),
            Ok(true) => {
                self.offset = self.line.len() - markup::unquoted(&self.line).len();
                if self.rest().chars().all(is_blank) {
                    self.gap = Gap::BlankLine;
                }
            }
            Ok(false) => self.queued.push_back(Token::End),
            Err(cause) => self.queued.push_back(cause.into()),
        }
    }

    /// Returns whether the rest of the line begins with something that is not movetext.
    fn scan_prose(&mut self) -> bool {
        self.prose_searches += 1;
        if self.prose_searches > MOST_PROSE_SEARCHES {
            return false;
        }
        if let Some(fen) = prose::bare_fen(self.rest()) {
            let tag = Token::Tag("FEN".into(), tags::tidy(fen));
            let has_operations = fen.trim_end().trim_end_matches(';').contains(';') || fen.contains(" bm ");
            let text = self.take_rest();
            self.queued.push_back(tag);
            if has_operations {
                self.queued.push_back(self.comment(&text).unwrap_or_else(Token::from));
            }
            return true;
        }
        if tags::lacks_its_bracket(self.rest()) {
            let text = self.take_rest();
            self.queued.push_back(Cause::Tag(format!("{text:.40}")).into());
            return true;
        }
        let Some(prose) = Prose::at(self.rest()) else { return false };
        self.offset += prose.text.len();
        let is_too_long = prose.text.len() > self.longest_comment;
        self.queued.push_back(if is_too_long { Cause::LongLine { is_tag: false }.into() } else { Token::Prose(prose) });
        true
    }

    fn tag(&mut self) -> Token {
        let Some((name, value, length)) = tags::parse(self.rest()) else {
            let text = self.take_rest();
            let is_meant_as_one = text.contains('"') || tags::begins_with_a_name(&text);
            return if is_meant_as_one { Cause::Tag(format!("[{text:.40}")) } else { Cause::Stray('[') }.into();
        };
        self.offset += length;
        Token::Tag(name, value)
    }

    fn braced_comment(&mut self) -> Result<Token, Cause> {
        let mut text = String::new();
        let mut blank_lines = 0;
        let mut is_known_to_close = false;
        loop {
            let end = self.rest().find('}');
            let part = &self.rest()[..end.unwrap_or(self.rest().len())];
            if part.trim().is_empty() {
                blank_lines += 1;
            } else if text.len() <= self.longest_comment {
                let separator = if mem::take(&mut blank_lines) > self.spacing { comment::PARAGRAPH } else { " " };
                text.extend([if text.is_empty() { "" } else { separator }, part]);
            }
            if let Some(end) = end {
                self.offset += end + 1;
                if comment::may_hide_moves(&text) {
                    self.queued.push_back(Token::Doubt(Box::new(Cause::NestedComment)));
                }
                return self.comment(&text);
            }
            if !self.next_line()? {
                return Err(Cause::OpenComment);
            }
            // A forgotten brace must not swallow the games that follow.
            if !is_known_to_close && tags::begins_a_game(&self.line) {
                let follows_a_result = text.split_whitespace().next_back().and_then(results::played).is_some();
                is_known_to_close = match self.line.chars().find(|c| matches!(c, '{' | '}')) {
                    _ if follows_a_result => false,
                    Some(brace) => brace == '}',
                    None => self.source.closes_a_brace_next(self.longest_comment),
                };
                if !is_known_to_close {
                    return Err(Cause::OpenComment);
                }
            }
            self.may_be_prose = false;
        }
    }

    fn comment(&self, text: &str) -> Result<Token, Cause> {
        if text.len() > self.longest_comment {
            Err(Cause::LongComment)
        } else {
            Ok(Token::Comment(comment::tidy(text)))
        }
    }

    /// Returns how long the word is that begins here.
    fn word_length(&self) -> usize {
        let rest = self.rest();
        let ends_it = |&(index, c): &(usize, char)| match c {
            '$' | '*' | '`' => index > 0,
            '<' => index > 0 && Markup::at(&rest[index..]).is_some(),
            // A draw may be written 0,5-0,5.
            ',' => !(rest[..index].ends_with('0') && rest[index..].starts_with(",5") && rest.starts_with("0,5")),
            _ => is_blank(c) || is_punctuation(c),
        };
        let length = rest.char_indices().find(ends_it).map_or(rest.len(), |(index, _)| index);
        // A promotion may be written e8(Q).
        let has_promotion = matches!(rest.as_bytes()[length..], [b'(', b'Q' | b'R' | b'B' | b'N', b')', ..]);
        if has_promotion && length > 0 { length + 3 } else { length }
    }

    fn scan_word(&mut self) {
        if self.rest().starts_with(SPACED_EN_PASSANT) {
            self.offset += SPACED_EN_PASSANT.len();
            return;
        }
        let start = self.offset;
        self.offset += self.word_length();
        let word = spelling::plain(&self.line[start..self.offset]);
        if matches!(&*word, "1" | "0" | "1/2") {
            let word = word.into_owned();
            let word = self.join_spaced_result(&word).unwrap_or(word);
            word::split(&word, &mut self.queued);
        } else {
            word::split(&word, &mut self.queued);
        }
        self.may_be_prose = matches!(self.queued.back(), Some(Token::Result(_)));
    }

    /// Takes the rest of a result that is spaced out, as `1 - 0` is.
    fn join_spaced_result(&mut self, first: &str) -> Option<String> {
        let start = self.offset;
        let mut joined = first.to_owned();
        for _ in 0..2 {
            self.skip_separators();
            let length = self.word_length();
            joined += &spelling::plain(&self.rest()[..length]);
            self.offset += length;
        }
        if results::played(&joined).or(results::forfeit(&joined)).is_some() {
            return Some(joined);
        }
        self.offset = start;
        None
    }
}

fn is_punctuation(c: char) -> bool {
    matches!(c, '[' | ']' | '{' | '}' | '(' | ')' | ';')
}

/// Returns the length of a bracketed mark for a diagram that `text` starts with.
fn diagram_length(text: &str) -> Option<usize> {
    let starts_with = |mark: &&str| text.get(..mark.len()).is_some_and(|start| start.eq_ignore_ascii_case(mark));
    text.starts_with('[').then(|| ["[#]", "[D]", "[Diagram]"].into_iter().find(starts_with))?.map(str::len)
}
