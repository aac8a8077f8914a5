//! Tokens to games. Text that might be a move is never dropped in silence: a game is read whole, or is reported.

mod boundary;
mod header;
mod movetext;
mod numbering;
mod recovery;
mod tokens;

use std::{
    io::{self, Read},
    mem,
};

use movetext::Cursor;
use numbering::Numbering;
use oakboard_input::Lines;
use oakboard_rules::Position;
use tokens::Tokens;

use crate::{
    fault::{Cause, Fault},
    game::{Line, PgnGame},
    lexer::{Gap, Lexeme, Lexer, Token},
    limits::Limits,
    results::{Tagged, UNKNOWN},
    tags, variant,
};

/// An unfinished game with a bad last move is kept if at least this many half-moves come before it.
const WORTH_KEEPING: usize = 4;

/// The games of a PGN file, one at a time. After a fault it goes on with the next game.
///
/// ```
/// use oakboard_pgn::Reader;
///
/// let file = "[White \"Ann\"]\n1. e4 e5 1-0\n\n[White \"Bo\"]\n1. e5 e4 0-1";
/// let games: Vec<_> = Reader::new(file.as_bytes())?.collect();
/// assert_eq!(games[0].as_ref().unwrap().tag("White"), Some("Ann"));
/// assert!(games[1].is_err());
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Reader<R> {
    tokens: Tokens<R>,
    limits: Limits,
    games: usize,
    too_close: Option<Gap>,
}

impl<R: Read> Reader<R> {
    /// Reads the first bytes, and fails if they cannot be read or are an archive's. Any common encoding will do.
    pub fn new(input: R) -> io::Result<Self> {
        Ok(Self::with(Lines::new(input, Limits::IMPORTED.line)?, Limits::IMPORTED))
    }

    fn with(lines: Lines<R>, limits: Limits) -> Self {
        Self { tokens: Tokens::new(Lexer::new(lines, limits.comment)), limits, games: 0, too_close: None }
    }
}

#[doc(hidden)]
impl<'a> Reader<&'a [u8]> {
    /// Reads text that is decoded already.
    pub fn of_text(text: &'a str) -> Self {
        Self::with(Lines::of_text(text, Limits::IMPORTED.line), Limits::IMPORTED)
    }

    /// Reads what a [`PgnGame`] was written as, however large it has grown.
    pub fn of_stored(text: &'a str) -> Self {
        Self::with(Lines::of_text(text, Limits::STORED.line), Limits::STORED)
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<PgnGame, Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        self.games += 1;
        let mut parser = Parser::new(&mut self.tokens, self.limits, self.too_close);
        let game = parser.game();
        self.too_close = parser.marked.map(|_| if parser.has_numbers { Gap::LineEnd } else { Gap::Space });
        let fault = |Finding { line, cause }, kept: Option<PgnGame>| Fault {
            game: self.games,
            line,
            cause: Box::new(cause),
            kept: kept.map(Box::new),
        };
        match parser.finding {
            Some(finding) => Some(Err(fault(finding, game))),
            None => game.map(Ok),
        }
    }
}

/// What is wrong with a game, and on which line.
struct Finding {
    line: usize,
    cause: Cause,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Header,
    Moves,
    Ended,
}

/// Reads one game.
struct Parser<'a, R> {
    tokens: &'a mut Tokens<R>,
    limits: Limits,
    /// After a result, the widest gap across which a bare move is the rest of that game, and not the start of this.
    too_close: Option<Gap>,
    has_numbers: bool,
    phase: Phase,
    tags: Vec<(String, String)>,
    main_line: Line,
    /// The result after the moves, and how it was written if it was a forfeit.
    marked: Option<&'static str>,
    marked_forfeit: Option<String>,
    /// Whether a forum's mark has ended the game.
    is_closed: bool,
    /// Prose that names a move, which is suspect until tags or numbered moves follow it.
    possible_moves: Option<String>,
    finding: Option<Finding>,
    open_variations: usize,
    half_moves: usize,
    text_bytes: usize,
}

impl<'a, R: Read> Parser<'a, R> {
    fn new(tokens: &'a mut Tokens<R>, limits: Limits, too_close: Option<Gap>) -> Self {
        Self {
            tokens,
            limits,
            too_close,
            has_numbers: false,
            phase: Phase::Header,
            tags: Vec::new(),
            main_line: Line::default(),
            marked: None,
            marked_forfeit: None,
            is_closed: false,
            possible_moves: None,
            finding: None,
            open_variations: 0,
            half_moves: 0,
            text_bytes: 0,
        }
    }

    /// Takes the next token, and counts its text against the game's limit.
    fn take(&mut self) -> Result<Lexeme, Cause> {
        let lexeme = self.tokens.take();
        self.text_bytes += match &lexeme.token {
            Token::Tag(name, value) => name.len() + value.len(),
            // An empty comment or a glyph takes room too.
            Token::Comment(text) => text.len() + size_of::<String>(),
            Token::Prose(prose) if prose.mentions_a_move || !self.tags.is_empty() => prose.text.len(),
            Token::Move(_) | Token::Number(_) | Token::Close | Token::Prose(_) | Token::End => 0,
            _ => 1,
        };
        if self.text_bytes > self.limits.text { Err(Cause::TooMuchText) } else { Ok(lexeme) }
    }

    /// Notes a reason to report the game although it reads. The first one is told.
    fn doubt(&mut self, cause: Cause) {
        self.finding.get_or_insert(Finding { line: self.tokens.line, cause });
    }

    fn tagged_result(&self) -> Tagged {
        Tagged::of(tags::value(&self.tags, "Result"))
    }

    /// Returns the game, or what can be kept of it if there is a finding. With neither, the file has ended.
    fn game(&mut self) -> Option<PgnGame> {
        let start = match self.header().and_then(|has_game| has_game.then(|| self.start()).transpose()) {
            Ok(start) => start?,
            Err(cause) => return self.leave_out(cause),
        };
        self.phase = Phase::Moves;
        let mut cursor = Cursor::new(start, Numbering::new(tags::value(&self.tags, "FEN").is_some()), 0);
        let mut main_line = mem::take(&mut self.main_line);
        let outcome = self.line(&mut main_line, &mut cursor);
        self.main_line = main_line;
        self.has_numbers = cursor.numbering.has_numbers;

        if let Err(cause) = outcome {
            let line = self.tokens.line;
            let was_last = self.skip_game(&cause).is_nothing() && cause.is_bad_move();
            self.finding = Some(Finding { line, cause });
            let is_finished = self.marked.unwrap_or(self.tagged_result().result()) != UNKNOWN;
            let is_worth_keeping = self.main_line.plies.len() >= if is_finished { 1 } else { WORTH_KEEPING };
            if !was_last || !is_worth_keeping {
                return None;
            }
        }
        self.phase = Phase::Ended;
        match self.closing_comments() {
            Ok(()) => Some(self.finish_game(start, cursor.game.position())),
            Err(cause) => self.leave_out(cause),
        }
    }

    fn start(&mut self) -> Result<Position, Cause> {
        let start = variant::start(&self.tags)?;
        // Moves from the middle of a game may well be legal from the start, and would make another game.
        if let Token::Number(first) = self.tokens.peek(0).token
            && first.value > 1
            && tags::value(&self.tags, "FEN").is_none()
            && !(1..=3).any(|at| matches!(self.tokens.peek(at).token, Token::Number(next) if next.value <= 2))
        {
            self.tokens.take();
            self.phase = Phase::Moves;
            return Err(Cause::LateStart(first.value));
        }
        Ok(start)
    }

    fn leave_out(&mut self, cause: Cause) -> Option<PgnGame> {
        let line = self.tokens.line;
        self.skip_game(&cause);
        self.finding = Some(Finding { line, cause });
        None
    }

    fn finish_game(&mut self, start: Position, end: &Position) -> PgnGame {
        if let Some(text) = self.possible_moves.take() {
            self.doubt(Cause::Prose(text));
        }
        let result = self.result(end);
        let tags = tags::standardise(mem::take(&mut self.tags), &start, result);
        PgnGame { tags, start, main_line: mem::take(&mut self.main_line), result }
    }

    /// Returns the result, and keeps in a tag any word for it that PGN's four results lose.
    fn result(&mut self, end: &Position) -> &'static str {
        let tagged = self.tagged_result();
        let marked = self.marked.unwrap_or(UNKNOWN);
        let is_contradicted = marked != UNKNOWN && tagged.result() != UNKNOWN && marked != tagged.result();
        if is_contradicted {
            self.doubt(Cause::TwoResults { tagged: tagged.result(), marked });
        }
        let original = if is_contradicted || matches!(tagged, Tagged::Forfeit(_) | Tagged::Unrecognised) {
            tags::value(&self.tags, "Result").map(String::from)
        } else {
            self.marked_forfeit.take()
        };
        if let Some(original) = original {
            self.add_tag(tags::ORIGINAL_RESULT.into(), original);
        }
        let mated = if end.is_checkmate() { end.turn().choose("0-1", "1-0") } else { UNKNOWN };
        [marked, tagged.result()].into_iter().find(|&result| result != UNKNOWN).unwrap_or(mated)
    }
}
