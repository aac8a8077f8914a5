//! One game: who plays it, its moves, and how it ended. All else about it is derived from these.

use std::time::{Duration, Instant};

use oakboard_protocol::{Computer, Ending, FirstMove, GameId, GameResult, Opponent, Settings};
use oakboard_rules::{Color, Game, Move, Outcome, Position, Variant};
use oakboard_search::Book;
use rand::{Rng, SeedableRng, rngs::StdRng};

use super::{GameClock, record::RecordEntry};

/// An ending that the moves alone do not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Declared {
    Resignation(Color),
    Agreement,
    /// The flag of the side to move has fallen.
    Flag,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Play {
    pub(crate) id: GameId,
    pub(crate) game: Game,
    /// How many moves it began with, if the player chose its start. Those cannot be taken back.
    pub(crate) given: Option<usize>,
    pub(crate) computer: Option<Computer>,
    pub(crate) clock: Option<GameClock>,
    pub(crate) declared: Option<Declared>,
    /// What the record gets, whatever happens after an Undo.
    pub(crate) first_result: Option<GameResult>,
    pub(crate) hints: u32,
}

/// Plays written moves from a FEN. The error says which part is at fault.
pub(crate) fn replay<'a>(fen: &str, variant: Variant, moves: impl Iterator<Item = &'a str>) -> Result<Game, String> {
    let mut game = Game::new(Position::from_fen(fen, variant).map_err(|error| error.to_string())?);
    for text in moves {
        game.play(
            game.read_move(text).map_err(|refusal| format!("the move {text:.12} is refused ({})", refusal.code()))?,
        );
    }
    Ok(game)
}

/// Returns the book's name for the opening of a standard game.
pub(crate) fn opening(game: &Game) -> Option<&'static str> {
    let has_one = game.start().variant() == Variant::Standard && !game.moves().is_empty();
    has_one.then(|| Book::built_in().opening(game)).flatten()
}

impl Play {
    /// The game that the settings ask for.
    pub(crate) fn new(settings: &Settings, rng: &mut impl Rng) -> Self {
        let start = match settings.variant {
            Variant::Standard => Position::default(),
            Variant::Chess960 => Position::chess960(rng.random_range(0..960)),
        };
        let computer_starts = match settings.first_move {
            FirstMove::Player => false,
            FirstMove::Computer => true,
            FirstMove::Random => rng.random(),
        };
        let color = if computer_starts { Color::White } else { Color::Black };
        let computer = (settings.opponent == Opponent::Computer).then_some(Computer { step: settings.level, color });
        Self { computer, given: None, ..Self::set_up(Game::new(start), !color, settings) }
    }

    /// Goes on from the end of `game`, with the player on `side` against the computer.
    pub(crate) fn set_up(game: Game, side: Color, settings: &Settings) -> Self {
        Self {
            // Not from the seeded generator: two runs with one seed must not give two games one id.
            id: GameId::from_bits(StdRng::from_os_rng().random()),
            given: (game != Game::default()).then_some(game.moves().len()),
            game,
            computer: Some(Computer { step: settings.level, color: !side }),
            clock: settings.clock.map(GameClock::new),
            declared: None,
            first_result: None,
            hints: 0,
        }
    }

    /// The same start and sides under other settings, if the player chose its start.
    pub(crate) fn set_up_again(&self, settings: &Settings) -> Option<Self> {
        let mut game = self.game.clone();
        game.truncate(self.given?);
        Some(Self::set_up(game, self.player(), settings))
    }

    /// Whether `other` is this game, as it stands or played further.
    pub(crate) fn leads_to(&self, other: &Self) -> bool {
        let same_terms = |play: &Self| {
            (*play.game.start(), play.given, play.computer, play.clock.as_ref().map(|clock| clock.control))
        };
        let goes_on = self.declared.is_none() && other.game.moves().starts_with(self.game.moves());
        same_terms(self) == same_terms(other)
            && (goes_on || (&self.game, self.declared) == (&other.game, other.declared))
    }

    pub(crate) fn turn(&self) -> Color {
        self.game.position().turn()
    }

    pub(crate) fn is_computer(&self, side: Color) -> bool {
        self.computer.is_some_and(|computer| computer.color == side)
    }

    /// The side that a person's request speaks for.
    pub(crate) fn player(&self) -> Color {
        self.computer.map_or(self.turn(), |computer| !computer.color)
    }

    fn last_human_move(&self) -> Option<usize> {
        let last = self.game.turns().rposition(|(position, _)| !self.is_computer(position.turn()));
        last.filter(|&index| index >= self.given.unwrap_or(0))
    }

    /// Whether nothing would be lost with it.
    pub(crate) fn is_untouched(&self) -> bool {
        self.last_human_move().is_none() && self.declared.is_none() && self.first_result.is_none()
    }

    pub(crate) fn in_progress(&self) -> bool {
        self.last_human_move().is_some() && self.ending().is_none()
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        let turn = self.turn();
        Some(match self.declared {
            Some(Declared::Resignation(loser)) => Ending::Resignation { loser },
            Some(Declared::Agreement) => Ending::Agreement,
            Some(Declared::Flag) if self.game.position().board().could_mate(!turn) => Ending::OutOfTime { loser: turn },
            Some(Declared::Flag) => Ending::OutOfTimeDrawn { flagged: turn },
            None => match self.game.outcome()? {
                Outcome::Checkmate => Ending::Checkmate { loser: turn },
                Outcome::Stalemate => Ending::Stalemate { stuck: turn },
                Outcome::InsufficientMaterial => Ending::InsufficientMaterial,
                Outcome::Repetition => Ending::Repetition,
                Outcome::FiftyMoves => Ending::FiftyMoves,
            },
        })
    }

    /// Only games against the computer from the normal start enter the record.
    pub(crate) fn is_for_the_record(&self) -> bool {
        self.computer.is_some() && self.given.is_none() && *self.game.start() == Position::default()
    }

    pub(crate) fn record_entry(&self) -> Option<RecordEntry> {
        Some(RecordEntry { game: self.id, step: self.computer?.step, result: self.first_result? })
    }

    pub(crate) fn make_move(&mut self, mv: Move, now: Instant) {
        if let Some(clock) = &mut self.clock {
            clock.press(now);
        }
        self.game.play(mv);
        self.note_result();
    }

    pub(crate) fn declare(&mut self, declared: Declared) {
        if self.ending().is_none() {
            self.declared = Some(declared);
            self.note_result();
        }
    }

    /// Sets the result for the record, if the game has ended and has none yet.
    pub(crate) fn note_result(&mut self) {
        if !self.is_for_the_record() {
            return;
        }
        let result = self.ending().map(|ending| match ending.winner() {
            None => GameResult::Drawn,
            Some(winner) if self.is_computer(winner) => GameResult::Lost,
            Some(_) => GameResult::Won,
        });
        self.first_result = self.first_result.or(result);
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.declared.is_some() || self.last_human_move().is_some()
    }

    /// Goes back to a person's last turn. If the game was ended on such a turn, only the ending is taken back.
    pub(crate) fn undo(&mut self) {
        let only_the_ending = self.declared.take().is_some() && !self.is_computer(self.turn());
        let length = match self.last_human_move() {
            Some(index) if !only_the_ending => index,
            _ => self.game.moves().len(),
        };
        self.game.truncate(length);
        if let Some(clock) = &mut self.clock {
            clock.rewind(length - self.given.unwrap_or(0));
        }
    }

    pub(crate) fn time_left(&self, side: Color, now: Instant) -> Option<Duration> {
        let clock = self.clock.as_ref()?;
        Some(if side == self.turn() { clock.left_to_mover(now) } else { clock.left_to_waiter() })
    }
}
