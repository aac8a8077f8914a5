//! Tokens, with a view of those to come.

use std::{collections::VecDeque, io::Read};

use crate::lexer::{Lexeme, Lexer, Token};

/// How many tokens ahead the reader looks to decide where a game ends.
pub(super) const LOOKAHEAD: usize = 64;

pub(super) struct Tokens<R> {
    lexer: Lexer<R>,
    ahead: VecDeque<Lexeme>,
    /// The line of the token that was taken last.
    pub(super) line: usize,
}

impl<R: Read> Tokens<R> {
    pub(super) fn new(lexer: Lexer<R>) -> Self {
        Self { lexer, ahead: VecDeque::new(), line: 0 }
    }

    /// Returns the token that is `distance` after the next one.
    pub(super) fn peek(&mut self, distance: usize) -> &Lexeme {
        while self.ahead.len() <= distance {
            self.ahead.push_back(self.lexer.next());
        }
        &self.ahead[distance]
    }

    pub(super) fn take(&mut self) -> Lexeme {
        let lexeme = self.ahead.pop_front().unwrap_or_else(|| self.lexer.next());
        self.line = lexeme.line;
        lexeme
    }

    pub(super) fn put_back(&mut self, lexeme: Lexeme) {
        self.ahead.push_front(lexeme);
    }

    /// Returns the distance of the first token that is neither comment nor prose, unless it is out of sight.
    pub(super) fn after_text(&mut self) -> Option<usize> {
        (0..LOOKAHEAD).find(|&at| !matches!(self.peek(at).token, Token::Comment(_) | Token::Prose(_) | Token::Doubt(_)))
    }
}
