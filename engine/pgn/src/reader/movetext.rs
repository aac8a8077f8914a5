//! A game's moves, with their variations, comments and signs.

use std::{io::Read, mem};

use oakboard_rules::{Game, Position, Refusal};

use super::{Parser, numbering::Numbering};
use crate::{
    fault::Cause,
    game::{Line, Ply},
    lexer::{Gap, Token},
    results::UNKNOWN,
    signs, spelling,
};

/// Where the reading of one line stands.
pub(super) struct Cursor {
    pub(super) game: Game,
    before_last: Position,
    pub(super) numbering: Numbering,
    pub(super) depth: usize,
    /// Glyphs for the next move.
    prefixes: Vec<u8>,
}

impl Cursor {
    pub(super) fn new(start: Position, numbering: Numbering, depth: usize) -> Self {
        Self { game: Game::new(start), before_last: start, numbering, depth, prefixes: Vec::new() }
    }

    fn glyph(&mut self, line: &mut Line, glyph: u8) {
        if !signs::precedes_its_move(glyph) {
            self.numbering.sign();
        }
        match line.plies.last_mut() {
            Some(ply) => ply.glyphs.push(glyph),
            None if signs::precedes_its_move(glyph) => self.prefixes.push(glyph),
            // It is about the position, and PGN has no place for that but a comment.
            None => line.comment(format!("${glyph}")),
        }
    }

    fn written(&self, text: &str) -> String {
        let position = self.game.position();
        format!("{}{} {text:.20}", position.move_number(), position.turn().choose(".", "..."))
    }

    fn play(&mut self, text: &str) -> Result<Ply, Cause> {
        let position = *self.game.position();
        let mv = if spelling::is_null_move(text) {
            self.game = Game::new(position.after_pass().ok_or_else(|| Cause::PassInCheck(self.written(text)))?);
            None
        } else if spelling::has_foreign_letter(text) {
            return Err(Cause::ForeignLetter(self.written(text)));
        } else {
            let refused = |refusal| Cause::Refused { written: self.written(text), refusal };
            let mv = self.game.read_move(text).map_err(refused)?;
            self.game.play(mv);
            Some(mv)
        };
        self.before_last = position;
        self.numbering.played();
        Ok(Ply { mv, glyphs: mem::take(&mut self.prefixes), ..Ply::default() })
    }
}

impl<R: Read> Parser<'_, R> {
    /// Reads a line up to its result or its closing bracket, or up to whatever begins another game.
    pub(super) fn line(&mut self, line: &mut Line, cursor: &mut Cursor) -> Result<(), Cause> {
        let is_main = cursor.depth == 0;
        while !(is_main && self.is_at_end_of_game(line, cursor)) {
            let lexeme = self.take()?;
            match lexeme.token {
                Token::Move(text) => self.ply(line, cursor, &text)?,
                Token::Number(number) => cursor.numbering.number(number, cursor.game.position()),
                Token::Comment(text) => line.comment(text),
                Token::Glyph(glyph) => cursor.glyph(line, glyph),
                Token::Prefix(glyph) => cursor.prefixes.push(glyph),
                Token::Novelty => {
                    self.doubt_spaced_knight(cursor);
                    cursor.glyph(line, signs::NOVELTY);
                }
                Token::Open => self.variation(line, cursor)?,
                Token::Close if is_main => return Err(Cause::Stray(')')),
                Token::Close => break,
                Token::Result(result) if is_main && line.plies.is_empty() && self.is_at_more_moves() => {
                    self.doubt(Cause::EarlyResult(result));
                }
                Token::Result(result) if is_main => {
                    self.marked = Some(result);
                    break;
                }
                Token::Result(UNKNOWN) => {}
                Token::Result(result) => line.comment(result.into()),
                Token::Forfeit(word, result) if is_main && self.is_forfeit(&word, result, line, cursor) => {
                    self.marked = Some(result);
                    self.marked_forfeit = Some(word);
                    break;
                }
                Token::Forfeit(word, _) => match signs::glyphs(&word).as_deref() {
                    Some(&[glyph]) => cursor.glyph(line, glyph),
                    _ => self.ply(line, cursor, &word)?,
                },
                Token::Prose(prose) => {
                    return Err(Cause::Refused { written: cursor.written(&prose.text), refusal: Refusal::Unreadable });
                }
                Token::Doubt(cause) => self.doubt(*cause),
                Token::Bad(cause) => return Err(*cause),
                Token::Tag(..) | Token::Break | Token::End => {
                    self.tokens.put_back(lexeme);
                    return Err(Cause::OpenVariation);
                }
            }
        }
        if let Some(cause) = cursor.numbering.doubt() {
            self.doubt(cause);
        }
        if let Some(ply) = line.plies.last_mut() {
            ply.glyphs.append(&mut cursor.prefixes);
        }
        Ok(())
    }

    fn ply(&mut self, line: &mut Line, cursor: &mut Cursor, text: &str) -> Result<(), Cause> {
        self.half_moves += 1;
        if self.half_moves > self.limits.half_moves {
            return Err(Cause::TooManyMoves);
        }
        line.plies.push(cursor.play(text)?);
        Ok(())
    }

    /// Reads what follows an opening bracket, which may be only signs or words, as in `(!)`.
    fn variation(&mut self, line: &mut Line, cursor: &mut Cursor) -> Result<(), Cause> {
        if cursor.depth == self.limits.depth {
            return Err(Cause::TooDeep);
        }
        if let Token::Glyph(glyph) = self.tokens.peek(0).token
            && matches!(self.tokens.peek(1).token, Token::Close)
        {
            self.take()?;
            cursor.glyph(line, glyph);
        }
        let mut variation = Line::default();
        self.open_variations += 1;
        self.line(&mut variation, &mut Cursor::new(cursor.before_last, cursor.numbering.branch(), cursor.depth + 1))?;
        self.open_variations -= 1;
        if variation.plies.is_empty() {
            for comment in variation.comments {
                line.comment(comment.text);
            }
        } else {
            line.plies.last_mut().ok_or(Cause::Stray('('))?.variations.push(variation);
        }
        Ok(())
    }

    fn is_at_more_moves(&mut self) -> bool {
        let next = self.tokens.peek(0);
        next.gap != Gap::BlankLine && matches!(next.token, Token::Number(_) | Token::Move(_))
    }

    fn doubt_spaced_knight(&mut self, cursor: &Cursor) {
        let next = self.tokens.peek(0);
        if let Token::Move(text) = &next.token
            && next.gap == Gap::Space
            && cursor.game.read_move(&format!("N{text}")).is_ok()
        {
            let cause = Cause::SpacedKnight(text.clone());
            self.doubt(cause);
        }
    }
}
