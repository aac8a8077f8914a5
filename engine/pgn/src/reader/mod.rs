//! Tokens to games.

use std::io::{self, Read};

use oakboard_rules::{Game, Position};

use crate::{
    fault::{Cause, DEEPEST_VARIATION, Fault, MOST_HALF_MOVES, MOST_TAGS, MOST_TEXT},
    lexer::{Lexer, Token},
    lines::Lines,
    record::{Line, Ply, Record},
    spelling::{self, UNKNOWN_RESULT},
    tags,
};

/// The games of a PGN file, one at a time. After a fault it goes on with the next game.
pub struct Reader<R> {
    lexer: Lexer<R>,
    games: usize,
    /// A fault that was met while looking past the end of the game before.
    pending: Option<Cause>,
    /// Of the game that is being read.
    half_moves: usize,
    text_bytes: usize,
    in_moves: bool,
}

impl<R: Read> Reader<R> {
    /// Reads the first bytes, to tell the encoding.
    pub fn new(input: R) -> io::Result<Self> {
        Ok(Self {
            lexer: Lexer::new(Lines::new(input)?),
            games: 0,
            pending: None,
            half_moves: 0,
            text_bytes: 0,
            in_moves: false,
        })
    }

    fn token(&mut self) -> Result<Token, Cause> {
        let token = self.pending.take().map_or_else(|| self.lexer.next(), Err)?;
        self.text_bytes += match &token {
            Token::Tag(name, value) => name.len() + value.len(),
            // An empty comment or a glyph takes room too.
            Token::Comment(text) => text.len() + size_of::<String>(),
            Token::Glyph(_) | Token::Open => 1,
            _ => 0,
        };
        if self.text_bytes > MOST_TEXT {
            self.lexer.put_back(token);
            return Err(Cause::TooMuchText);
        }
        Ok(token)
    }

    fn game(&mut self) -> Result<Option<Record>, Cause> {
        (self.half_moves, self.text_bytes, self.in_moves, self.lexer.skips_prose) = (0, 0, false, true);
        let (mut tags, mut main_line) = (Vec::<(String, String)>::new(), Line::default());
        loop {
            match self.token()? {
                Token::Tag(..) if tags.len() == MOST_TAGS => return Err(Cause::TooManyTags),
                Token::Tag(name, value) if name != "Event" || tags.iter().all(|tag| tag.0 != name) => {
                    tags.push((name, value));
                }
                Token::Comment(text) => main_line.comment(text),
                Token::End if tags.is_empty() => return Ok(None),
                other => break self.lexer.put_back(other),
            }
        }
        let start = tags::start(&tags)?;
        (self.in_moves, self.lexer.skips_prose) = (true, false);
        let (end, marked) = self.line(&mut main_line, start, 0)?;
        self.take_closing_comments(&mut main_line);

        let tagged =
            tags::value(&tags, "Result").and_then(|value| spelling::result(&spelling::plain(value).replace(' ', "")));
        let mated = (end.is_checkmate()).then(|| end.turn().choose("0-1", "1-0"));
        let result = [marked, tagged, mated].into_iter().flatten().find(|&result| result != UNKNOWN_RESULT);
        let result = result.unwrap_or(UNKNOWN_RESULT);
        Ok(Some(Record { tags: tags::standardise(tags, &start, result), start, main_line, result }))
    }

    /// Reads a line to its end, and returns its last position and its result.
    fn line(
        &mut self,
        line: &mut Line,
        start: Position,
        depth: usize,
    ) -> Result<(Position, Option<&'static str>), Cause> {
        let (mut game, mut before_last) = (Game::new(start), start);
        loop {
            let position = *game.position();
            match self.token()? {
                Token::Move(text) => {
                    before_last = position;
                    line.plies.push(self.ply(&mut game, &text)?);
                }
                Token::Comment(text) => line.comment(text),
                Token::Glyph(glyph) => line.plies.last_mut().into_iter().for_each(|ply| ply.glyphs.push(glyph)),
                Token::Open if depth == DEEPEST_VARIATION => return Err(Cause::TooDeep),
                Token::Open => {
                    let (ply, mut variation) = (line.plies.last_mut().ok_or(Cause::Stray('('))?, Line::default());
                    self.line(&mut variation, before_last, depth + 1)?;
                    if variation.plies.is_empty() {
                        ply.comments.append(&mut variation.comments);
                    } else {
                        ply.variations.push(variation);
                    }
                }
                Token::Close if depth == 0 => return Err(Cause::Stray(')')),
                Token::Close => return Ok((position, None)),
                Token::Result(result) if depth == 0 => return Ok((position, Some(result))),
                Token::Result(_) => {}
                Token::FirstMoveNumber if depth > 0 || line.plies.is_empty() || position.move_number() == 1 => {}
                next_game @ (Token::FirstMoveNumber | Token::Tag(..) | Token::End) => {
                    self.lexer.put_back(next_game);
                    return if depth == 0 { Ok((position, None)) } else { Err(Cause::OpenVariation) };
                }
            }
        }
    }

    fn ply(&mut self, game: &mut Game, text: &str) -> Result<Ply, Cause> {
        let position = *game.position();
        let written = || format!("{}{} {text:.20}", position.move_number(), position.turn().choose(".", "..."));
        self.half_moves += 1;
        if self.half_moves > MOST_HALF_MOVES {
            return Err(Cause::TooManyMoves);
        }
        if spelling::is_null_move(text) {
            *game = Game::new(position.after_pass().ok_or_else(|| Cause::PassInCheck(written()))?);
            return Ok(Ply::default());
        }
        if spelling::has_foreign_letter(text) {
            return Err(Cause::ForeignLetter(written()));
        }
        let mv = game.read_move(text).map_err(|refusal| Cause::Refused { written: written(), refusal })?;
        game.play(mv);
        Ok(Ply { mv: Some(mv), ..Ply::default() })
    }

    /// Comments after the result still belong to the game.
    fn take_closing_comments(&mut self, line: &mut Line) {
        self.lexer.skips_prose = true;
        while self.text_bytes <= MOST_TEXT / 2 {
            match self.lexer.next() {
                Ok(Token::Comment(text)) => {
                    self.text_bytes += text.len() + size_of::<String>();
                    line.comment(text);
                }
                Ok(other) => return self.lexer.put_back(other),
                Err(cause) => return self.pending = Some(cause),
            }
        }
    }

    /// Passes over the rest of a game that has a fault: up to its result, or to the next game's tags.
    fn skip_game(&mut self) {
        let mut depth = 0_usize;
        loop {
            match self.lexer.next() {
                Ok(Token::Tag(..) | Token::Comment(_)) | Err(_) if !self.in_moves => {}
                Ok(next_game @ (Token::Tag(..) | Token::End)) => return self.lexer.put_back(next_game),
                Ok(Token::Result(_)) if depth == 0 => return,
                Ok(Token::Open) => depth += 1,
                Ok(Token::Close) => depth = depth.saturating_sub(1),
                _ => self.in_moves = true,
            }
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        self.games += 1;
        let game = self.game().map_err(|cause| {
            let line = self.lexer.line_number();
            // An open comment has run up to the next game already.
            if !matches!(cause, Cause::OpenComment) {
                self.skip_game();
            }
            Fault { game: self.games, line, cause }
        });
        game.transpose()
    }
}
