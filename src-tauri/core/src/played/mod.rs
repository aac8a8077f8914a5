//! A game that is played here: who plays it, its moves, and how it ended. All else about it follows from these.

mod clock;
mod pgn;
mod saved;

use std::time::{Duration, Instant};

use clock::GameClock;
use oakboard_protocol::{Computer, Ending, Error, GameConfig, GameId, GameResult, Pairing, Start};
use oakboard_rules::{Color, Game, Move, Outcome, Position, Variant};
use rand::{Rng, SeedableRng, rngs::StdRng};
pub(crate) use saved::SavedGame;

use crate::notation::{read_fen, replay};

/// A game with more half-moves than this is played on from its position alone.
const MOST_GIVEN_MOVES: usize = 600;

/// An ending that the moves alone do not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Declared {
    Resignation(Color),
    Agreement,
    /// The flag of the side to move has fallen.
    Flag,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PlayedGame {
    pub(crate) id: GameId,
    pub(crate) game: Game,
    /// How many moves it began with, if the player chose its start. Those cannot be taken back.
    pub(crate) given: Option<usize>,
    pub(crate) computer: Option<Computer>,
    pub(crate) pairing: Option<Pairing>,
    pub(crate) clock: Option<GameClock>,
    pub(crate) declared: Option<Declared>,
    /// What the record gets, whatever happens after an Undo.
    pub(crate) first_result: Option<GameResult>,
    /// It is for the record, and came to its first result with no Undo, hint, coach's stop or early agreed draw.
    pub(crate) is_rated: bool,
    pub(crate) hints: u32,
    pub(crate) is_blindfold: bool,
}

/// Returns the side that a time control calls the player's. Between two people that is white.
fn own_side(computer: Option<Computer>) -> Color {
    computer.map_or(Color::White, |computer| !computer.color)
}

impl PlayedGame {
    /// Sets up a game. It fails only for a start that cannot be read, or that is the end of a game.
    pub(crate) fn new(config: &GameConfig, rng: &mut impl Rng) -> Result<Self, Error> {
        let (fen, moves) = match &config.start {
            Start::Variant(variant) => return Ok(Self::of_variant(*variant, config, rng)),
            Start::Line { fen, moves } => (fen, moves),
        };
        let game = replay(read_fen(fen).map_err(Error::Position)?, moves).map_err(Error::Position)?;
        if game.outcome().is_some() {
            return Err(Error::AlreadyOver);
        }
        let game = if game.moves().len() > MOST_GIVEN_MOVES { Game::new(*game.position()) } else { game };
        Ok(Self::going_on_from(game, config, rng))
    }

    /// Sets up a game from a variant's own start, whatever start `config` has.
    pub(crate) fn of_variant(variant: Variant, config: &GameConfig, rng: &mut impl Rng) -> Self {
        let start = match variant {
            Variant::Standard => Position::default(),
            Variant::Chess960 => Position::chess960(rng.random_range(0..960)),
        };
        Self { given: None, ..Self::going_on_from(Game::new(start), config, rng) }
    }

    /// Sets up a game that goes on from the end of another, whatever start `config` has.
    pub(crate) fn going_on_from(game: Game, config: &GameConfig, rng: &mut impl Rng) -> Self {
        let player = config.color.unwrap_or_else(|| if rng.random() { Color::Black } else { Color::White });
        let computer = config.opponent.map(|opponent| Computer { opponent, color: !player });
        let player_begins = game.position().turn() == own_side(computer);
        let mut play = Self {
            // Not from the seeded generator: two runs with one seed must not give two games one id.
            id: GameId::from_bits(StdRng::from_os_rng().random()),
            given: (game != Game::default()).then_some(game.moves().len()),
            game,
            computer,
            pairing: None,
            clock: config.clock.map(|control| GameClock::new(control, player_begins)),
            declared: None,
            first_result: None,
            is_rated: false,
            hints: 0,
            is_blindfold: config.is_blindfold,
        };
        play.is_rated = play.is_for_the_record();
        play
    }

    /// Returns the moves that it began with, if the player chose its start.
    pub(crate) fn given_start(&self) -> Option<Game> {
        let mut game = self.game.clone();
        game.truncate(self.given?);
        Some(game)
    }

    /// Returns whether `other` is this game, as it stands or played further.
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

    /// Returns the side that a person's request speaks for.
    pub(crate) fn player(&self) -> Color {
        self.computer.map_or(self.turn(), |computer| !computer.color)
    }

    fn last_human_move(&self) -> Option<usize> {
        let last = self.game.turns().rposition(|(position, _)| !self.is_computer(position.turn()));
        last.filter(|&index| index >= self.given.unwrap_or(0))
    }

    /// Returns whether nothing would be lost with it.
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

    /// Returns whether it is against the computer from the normal start, as only those enter the record.
    pub(crate) fn is_for_the_record(&self) -> bool {
        self.computer.is_some() && self.given.is_none() && *self.game.start() == Position::default()
    }

    /// Returns the result for the player, once a game against the computer has ended.
    pub(crate) fn result(&self) -> Option<GameResult> {
        let computer = self.computer?;
        Some(match self.ending()?.winner() {
            None => GameResult::Drawn,
            Some(winner) if winner == computer.color => GameResult::Lost,
            Some(_) => GameResult::Won,
        })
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
        if self.is_for_the_record() {
            self.first_result = self.first_result.or(self.result());
        }
    }

    /// Takes the game out of the rating, unless its result is in already.
    pub(crate) fn leave_unrated(&mut self) {
        self.is_rated &= self.first_result.is_some();
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.declared.is_some() || self.last_human_move().is_some()
    }

    /// Goes back to a person's last turn. If the game was ended on such a turn, only the ending is taken back.
    pub(crate) fn undo(&mut self) {
        self.leave_unrated();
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
