//! Where one game ends and the next begins, when no result says so plainly.

use std::io::Read;

use oakboard_rules::{Color, Game};

use super::{Parser, movetext::Cursor, tokens::LOOKAHEAD};
use crate::{
    comment,
    fault::Cause,
    game::Line,
    lexer::{Gap, Token},
    results::{Tagged, UNKNOWN},
    signs,
};

impl<R: Read> Parser<'_, R> {
    /// Whether the main line ends here, with no result.
    pub(super) fn is_at_end_of_game(&mut self, line: &Line, cursor: &Cursor) -> bool {
        let next = self.tokens.peek(0);
        match next.token {
            Token::Tag(..) | Token::Break | Token::End => true,
            _ if line.plies.is_empty() => false,
            Token::Number(number) => number.is_first() && self.begins_a_game(0, &cursor.game),
            Token::Prose(ref prose) if prose.may_be_a_bad_move() => false,
            // A note or a title that stands apart, with no more moves after it.
            Token::Comment(_) | Token::Prose(_) if next.gap == Gap::BlankLine => {
                self.tokens.after_text().is_some_and(|at| match self.tokens.peek(at).token {
                    Token::Number(number) => number.is_first() && self.begins_a_game(at, &cursor.game),
                    Token::Tag(..) | Token::Break | Token::End => true,
                    _ => false,
                })
            }
            _ => false,
        }
    }

    /// Whether the number 1 at `distance` begins a game, and is not a slip or an editor's renumbering. The moves after
    /// it decide, by going further from the start than from here.
    pub(super) fn begins_a_game(&mut self, distance: usize, game: &Game) -> bool {
        let starts_its_line = self.tokens.peek(distance).gap != Gap::Space;
        let mut moves = Vec::new();
        let mut next_number = None;
        let mut closing = None;
        let mut depth = 0_usize;
        for at in distance + 1..distance + LOOKAHEAD {
            match &self.tokens.peek(at).token {
                Token::Open => depth += 1,
                Token::Close => depth = depth.saturating_sub(1),
                Token::Tag(..) | Token::Break | Token::End => break,
                _ if depth > 0 => {}
                Token::Move(text) | Token::Forfeit(text, _) => moves.push(text.clone()),
                Token::Number(number) if number.is_first() => break,
                Token::Number(number) if number.value > 1 => next_number = next_number.or(Some(number.value)),
                Token::Result(result) => {
                    closing = Some(*result);
                    break;
                }
                _ => {}
            }
        }
        let from_the_start = legal_length(Game::default(), &moves);
        let from_here = legal_length(Game::new(*game.position()), &moves);
        if from_the_start != from_here {
            return from_the_start > from_here;
        }
        // A game whose tag gives a result goes on to that result.
        let ends_this_game = closing.is_some_and(|result| {
            !self.tags.is_empty() && (next_number.is_none() || result == self.tagged_result().result())
        });
        starts_its_line && !moves.is_empty() && !ends_this_game && next_number.is_none_or(|number| number == 2)
    }

    /// Whether a word such as `0-0` or `+/-`, which has just been taken, is the game's result.
    pub(super) fn is_forfeit(&mut self, word: &str, result: &str, line: &Line, cursor: &Cursor) -> bool {
        let is_last = self.tokens.after_text().is_some_and(|at| {
            let next = self.tokens.peek(at);
            match next.token {
                Token::Number(number) => number.is_first() && next.gap != Gap::Space,
                Token::Tag(..) | Token::Break | Token::End => true,
                _ => false,
            }
        });
        if !is_last {
            return false;
        }
        let tagged = self.tagged_result();
        if word == "0-0" {
            // Black's castling has no number before it either, so only the tag can tell it from the result.
            let lacks_its_number = cursor.numbering.has_numbers && cursor.game.position().turn() == Color::White;
            let is_no_move = lacks_its_number || line.plies.is_empty() && cursor.game.read_move(word).is_err();
            let is_tagged = tagged == Tagged::Forfeit(UNKNOWN);
            return !cursor.numbering.awaits_a_move() && (is_tagged || tagged.result() == UNKNOWN && is_no_move);
        }
        let is_assessment = signs::glyphs(word).is_some_and(|glyphs| matches!(glyphs[..], [16..=19]));
        let agrees = tagged.result() == UNKNOWN || tagged.result() == result || result == UNKNOWN;
        agrees && (!is_assessment || line.plies.is_empty() || matches!(tagged, Tagged::Forfeit(_)))
    }

    /// Takes the comments after the game's end that are its own, and leaves those that stand above the next game.
    pub(super) fn closing_comments(&mut self) -> Result<(), Cause> {
        loop {
            let length = self.tokens.after_text();
            if self.marked.is_none() && !self.is_closed {
                self.doubt_moves_in_prose(length.unwrap_or(LOOKAHEAD));
            }
            for _ in 0..length.map_or(LOOKAHEAD, |length| self.own_comments(length)) {
                let lexeme = self.take()?;
                match lexeme.token {
                    Token::Comment(text) => self.main_line.comment(text),
                    Token::Prose(prose)
                        if prose.mentions_a_move
                            || lexeme.gap == Gap::Space
                            || self.marked.is_none() && !self.is_closed =>
                    {
                        self.main_line.comment(comment::tidy(&prose.text));
                        if prose.mentions_a_move && lexeme.gap == Gap::Space && self.marked.is_some() {
                            self.doubt(Cause::AfterResult(prose.text));
                        }
                    }
                    Token::Doubt(cause) => self.doubt(*cause),
                    _ => {}
                }
            }
            let is_at_a_break = matches!(self.tokens.peek(0).token, Token::Break);
            if is_at_a_break {
                self.is_closed = true;
                self.take()?;
            } else if length.is_some() {
                return Ok(());
            }
        }
    }

    /// With no result before it, prose that names a move may be how the game goes on.
    fn doubt_moves_in_prose(&mut self, length: usize) {
        for at in 0..length {
            if let Token::Prose(prose) = &self.tokens.peek(at).token
                && prose.mentions_a_move
            {
                let cause = Cause::Prose(prose.text.clone());
                return self.doubt(cause);
            }
        }
    }

    /// Returns how many of the next `length` comments belong to the game that has ended.
    fn own_comments(&mut self, length: usize) -> usize {
        if matches!(self.tokens.peek(length).token, Token::End | Token::Break) {
            return length;
        }
        let mut first_after = |gap| (0..=length).find(|&at| self.tokens.peek(at).gap >= gap);
        first_after(Gap::BlankLine).or_else(|| first_after(Gap::LineEnd)).unwrap_or(length)
    }
}

/// Returns how many of the moves can be played, one after the other.
fn legal_length(mut game: Game, moves: &[String]) -> usize {
    for (played, text) in moves.iter().enumerate() {
        match game.read_move(text) {
            Ok(mv) => game.play(mv),
            Err(_) => return played,
        }
    }
    moves.len()
}
