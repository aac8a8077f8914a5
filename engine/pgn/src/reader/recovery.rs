//! Getting past a game that has a fault, without passing any of the next.

use std::io::Read;

use oakboard_rules::Game;

use super::{Parser, Phase};
use crate::{
    fault::Cause,
    lexer::{Gap, Token},
    spelling, tags,
};

/// What was passed over in a game's main line.
#[derive(Default)]
pub(super) struct Skipped {
    moves: usize,
    king_moves: usize,
    has_other_faults: bool,
}

impl Skipped {
    /// Whether the fault was in the last move. An electronic board may add a move of the other king.
    pub(super) fn is_nothing(&self) -> bool {
        !self.has_other_faults && self.moves == self.king_moves && self.moves <= 1
    }
}

impl<R: Read> Parser<'_, R> {
    /// Passes over the rest of the game: up to its result, or to the start of the next.
    pub(super) fn skip_game(&mut self, cause: &Cause) -> Skipped {
        let is_in_a_tag = matches!(cause, Cause::Tag(_) | Cause::TooMuchText | Cause::LongLine { is_tag: true });
        // An open comment has run up to the next game already.
        if self.phase == Phase::Ended || matches!(cause, Cause::OpenComment) {
            return Skipped::default();
        }
        if self.phase == Phase::Header {
            let is_between_games = self.tags.is_empty() && !is_in_a_tag && self.is_at_a_game();
            if is_between_games {
                return Skipped::default();
            }
            if !matches!(cause, Cause::LongLine { is_tag: false }) {
                self.skip_header();
            }
        }
        self.skip_movetext()
    }

    fn is_at_a_game(&mut self) -> bool {
        let at = self.tokens.after_text().unwrap_or(0);
        match self.tokens.peek(at).token {
            Token::Number(number) => number.is_first(),
            Token::Tag(..) => true,
            _ => false,
        }
    }

    /// Passes the remaining tags, and the number that the game's own moves begin with.
    fn skip_header(&mut self) {
        while !self.is_at_another_header() {
            let lexeme = self.tokens.take();
            match lexeme.token {
                Token::Tag(name, value) if tags::is_standard(&name) => self.add_tag(name, value),
                Token::Tag(..) | Token::Comment(_) | Token::Prose(_) | Token::Doubt(_) | Token::Bad(_) => {}
                Token::Number(_) => return,
                _ => return self.tokens.put_back(lexeme),
            }
        }
    }

    fn skip_movetext(&mut self) -> Skipped {
        let mut skipped = Skipped { has_other_faults: self.open_variations > 0, ..Skipped::default() };
        let mut depth = self.open_variations;
        while !self.is_at_next_game(depth) {
            match self.tokens.take().token {
                Token::Result(result) if depth == 0 => {
                    self.marked = Some(result);
                    break;
                }
                Token::Open => depth += 1,
                Token::Close => depth = depth.saturating_sub(1),
                Token::Move(text) | Token::Forfeit(text, _) if spelling::looks_like_a_move(&text) => {
                    skipped.moves += 1;
                    skipped.king_moves += usize::from(text.starts_with('K'));
                }
                Token::Bad(_) => skipped.has_other_faults = true,
                _ => {}
            }
        }
        skipped
    }

    fn is_at_next_game(&mut self, depth: usize) -> bool {
        let next = self.tokens.peek(0);
        let least_gap = if depth == 0 { Gap::LineEnd } else { Gap::BlankLine };
        match &next.token {
            Token::Tag(..) | Token::Break | Token::End => true,
            // That nothing more can be read is a fault of its own.
            Token::Bad(cause) => matches!(**cause, Cause::Io(_)),
            // With no result between them, only a line that reads as a game's beginning tells two games apart.
            Token::Number(number) if number.is_first() && next.gap >= least_gap => {
                matches!(&self.tokens.peek(1).token, Token::Move(text) if Game::default().read_move(text).is_ok())
            }
            _ => false,
        }
    }
}
