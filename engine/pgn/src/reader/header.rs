//! What comes before a game's moves: tags, and perhaps titles and comments.

use std::io::Read;

use super::{Parser, Phase, tokens::LOOKAHEAD};
use crate::{
    comment,
    fault::Cause,
    lexer::{Gap, Token},
    spelling::Number,
    tags,
};

impl<R: Read> Parser<'_, R> {
    /// Reads up to the game's moves, or to the next game if it has none. Returns whether there is a game.
    pub(super) fn header(&mut self) -> Result<bool, Cause> {
        let mut other_tags = 0;
        loop {
            if self.is_at_another_header() {
                return Ok(true);
            }
            let is_at_movetext = self.is_at_movetext();
            let lexeme = self.take()?;
            match lexeme.token {
                Token::Tag(name, value) => {
                    other_tags += usize::from(!tags::is_standard(&name));
                    if other_tags > self.limits.tags {
                        return Err(Cause::TooManyTags);
                    }
                    self.add_tag(name, value);
                    self.possible_moves = None;
                }
                Token::Comment(text) => self.main_line.comment(text),
                Token::Prose(prose) if prose.is_numbered && !self.tags.is_empty() => {
                    self.phase = Phase::Moves;
                    return Err(Cause::Prose(prose.text));
                }
                // A title above the tags is no part of the game, unless it might be a move.
                Token::Prose(prose) if prose.mentions_a_move || !self.tags.is_empty() => {
                    self.main_line.comment(comment::tidy(&prose.text));
                    if prose.mentions_a_move || prose.may_be_a_bad_move() {
                        self.possible_moves = Some(prose.text);
                    }
                }
                Token::Doubt(cause) => self.doubt(*cause),
                Token::Bad(cause) => return Err(*cause),
                Token::End => return Ok(!self.tags.is_empty()),
                Token::Move(text) if self.tags.is_empty() && Some(lexeme.gap) <= self.too_close => {
                    self.phase = Phase::Moves;
                    return Err(Cause::AfterResult(text));
                }
                // What looked like a title or a comment was a game, since it has a result.
                Token::Result(_)
                    if self.tags.is_empty() && (self.possible_moves.is_some() || self.finding.is_some()) =>
                {
                    self.phase = Phase::Ended;
                    let prose = Cause::Prose(self.possible_moves.take().unwrap_or_default());
                    return Err(self.finding.take().map_or(prose, |finding| finding.cause));
                }
                _ if is_at_movetext => {
                    // Moves that begin with their number follow a title, and not the start of a game.
                    if matches!(lexeme.token, Token::Number(_)) {
                        self.possible_moves = None;
                    }
                    self.tokens.put_back(lexeme);
                    return Ok(true);
                }
                Token::Number(number) if number.dots > 0 => {
                    self.possible_moves.get_or_insert_with(|| format!("{}. …", number.value));
                }
                _ => {}
            }
        }
    }

    /// With no tags, it takes a move to begin a game. Numbers, signs and results without one are a title's.
    fn is_at_movetext(&mut self) -> bool {
        match self.tokens.peek(0).token {
            Token::Tag(..) | Token::Comment(_) | Token::Prose(_) | Token::Break => false,
            _ if !self.tags.is_empty() => true,
            Token::Result(_) | Token::Forfeit(..) => false,
            Token::Number(Number { value: 1, dots: 1 }) => {
                matches!(self.tokens.peek(1).token, Token::Prose(_)) || self.is_before_a_move()
            }
            _ => self.is_before_a_move(),
        }
    }

    fn is_before_a_move(&mut self) -> bool {
        let next = (0..LOOKAHEAD).find(|&at| {
            let token = &self.tokens.peek(at).token;
            let is_sign = matches!(token, Token::Glyph(_) | Token::Prefix(_) | Token::Novelty);
            !is_sign && !matches!(token, Token::Number(_) | Token::Comment(_) | Token::Open | Token::Close)
        });
        next.is_none_or(|at| matches!(self.tokens.peek(at).token, Token::Move(_) | Token::Forfeit(..)))
    }

    /// A tag that a game has only once is not dropped when it comes again with another value.
    pub(super) fn add_tag(&mut self, name: String, value: String) {
        match self.tags.iter_mut().find(|tag| tag.0 == name && tags::is_standard(&name)) {
            Some((_, first)) if tags::is_unknown(first) => *first = value,
            Some((_, first)) if *first == value || tags::is_unknown(&value) => {}
            Some(_) => self.main_line.comment(comment::tidy(&format!("{name}: {value}"))),
            None => self.tags.push((name, value)),
        }
    }

    /// Whether the next tag belongs to another game, though this one has had no moves.
    pub(super) fn is_at_another_header(&mut self) -> bool {
        let next = self.tokens.peek(0);
        let Token::Tag(name, value) = &next.token else { return false };
        if next.gap != Gap::BlankLine {
            let Some(index) = self.tags.iter().position(|tag| tag.0 == *name) else { return false };
            let names_a_game = matches!(name.as_str(), "White" | "Black" | "FEN") && self.tags[index].1 != *value;
            let is_first_again = index == 0 && self.tags.len() > 1 && tags::is_standard(name);
            return name == "Event" || names_a_game || is_first_again;
        }
        // After a blank line, a tag that comes again anywhere in the paragraph gives all of it to the next game.
        for at in 0..if self.tags.is_empty() { 0 } else { LOOKAHEAD } {
            let lexeme = self.tokens.peek(at);
            match &lexeme.token {
                Token::Tag(..) if at > 0 && lexeme.gap == Gap::BlankLine => break,
                Token::Tag(name, _) if tags::is_standard(name) && self.tags.iter().any(|tag| tag.0 == *name) => {
                    return true;
                }
                Token::Tag(..) => {}
                _ => break,
            }
        }
        false
    }
}
