//! A played game as its row and a backup hold it.

use std::{ops::Not, time::Duration};

use oakboard_protocol::{Computer, GameId, GameResult, KeptGame, OpponentId, Pairing, TimeControl};
use oakboard_rules::{Color, Names, Position, Variant};
use oakboard_text::{Message, message};
use serde::{Deserialize, Serialize};

use super::{Declared, GameClock, PlayedGame, own_side};
use crate::{context::time::now, digest::Digest, notation::replay};

const DECLARED: [(Declared, &str); 4] = [
    (Declared::Resignation(Color::White), "white_resigned"),
    (Declared::Resignation(Color::Black), "black_resigned"),
    (Declared::Agreement, "agreement"),
    (Declared::Flag, "flag"),
];

fn bad(field: &str) -> Message {
    message!(cause_bad_field, field)
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SavedGame {
    pub(crate) id: GameId,
    /// In seconds since 1970, as the next is.
    pub(crate) started_at: u32,
    /// When the moves last changed.
    pub(crate) played_at: u32,
    start_fen: String,
    chess960: bool,
    /// In UCI's notation, with spaces between.
    moves: String,
    pub(crate) given: Option<usize>,
    /// This and the next are nothing when two people play.
    #[serde(alias = "step")]
    opponent: Option<OpponentId>,
    computer_white: Option<bool>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pairing: Option<Pairing>,
    /// This and the next five are nothing without a clock.
    seconds: Option<u16>,
    increment: Option<u16>,
    #[serde(default, skip_serializing_if = "Not::not")]
    is_delay: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    opponent_seconds: Option<u16>,
    /// What the mover had left after each move that was not given, with spaces between.
    clock_ms: Option<String>,
    /// On the move that is due.
    spent_ms: Option<u32>,
    /// One of the words in [`DECLARED`].
    declared: Option<String>,
    hints: u32,
    #[serde(default, skip_serializing_if = "Not::not")]
    is_blindfold: bool,
    pub(crate) first_result: Option<GameResult>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) is_rated: bool,
}

impl SavedGame {
    pub(crate) fn of(play: &PlayedGame) -> Self {
        let clock = play.clock.as_ref();
        let moves: Vec<String> = play.game.turns().map(|(position, mv)| position.uci(mv)).collect();
        let times =
            |clock: &GameClock| clock.after_moves.iter().map(|left| left.as_millis().to_string()).collect::<Vec<_>>();
        Self {
            id: play.id,
            started_at: now(),
            played_at: now(),
            start_fen: play.game.start().fen(),
            chess960: play.game.start().variant() == Variant::Chess960,
            moves: moves.join(" "),
            given: play.given,
            opponent: play.computer.map(|computer| computer.opponent),
            computer_white: play.computer.map(|computer| computer.color == Color::White),
            pairing: play.pairing.clone(),
            seconds: clock.map(|clock| clock.control.seconds),
            increment: clock.map(|clock| clock.control.increment),
            is_delay: clock.is_some_and(|clock| clock.control.is_delay),
            opponent_seconds: clock.and_then(|clock| clock.control.opponent_seconds),
            clock_ms: clock.map(|clock| times(clock).join(" ")),
            spent_ms: clock.map(|clock| clock.spent.as_millis().try_into().unwrap_or(u32::MAX)),
            declared: DECLARED.iter().find(|known| Some(known.0) == play.declared).map(|known| known.1.into()),
            hints: play.hints,
            is_blindfold: play.is_blindfold,
            first_result: play.first_result,
            is_rated: play.is_rated,
        }
    }

    pub(crate) fn undated(&self) -> Self {
        Self { started_at: 0, played_at: 0, ..self.clone() }
    }

    /// Keeps what a later save must not change: when the game began and was last moved in, its first result, and
    /// that it has had help.
    pub(crate) fn following(self, earlier: &Self) -> Self {
        Self {
            started_at: earlier.started_at,
            played_at: if self.moves == earlier.moves { earlier.played_at } else { self.played_at },
            first_result: earlier.first_result.or(self.first_result),
            is_rated: earlier.is_rated && self.is_rated,
            ..self
        }
    }

    /// Plays it over. The error says which part makes no sense.
    pub(crate) fn replay(&self) -> Result<PlayedGame, Message> {
        let start =
            Position::from_fen(&self.start_fen, self.variant()).map_err(|it| Names::CLASSIC.fen_error_message(&it))?;
        let game = replay(start, self.moves.split_whitespace())?;
        let played = game.moves().len().checked_sub(self.given.unwrap_or(0)).ok_or_else(|| bad("given"))?;
        let meaning = |word| DECLARED.iter().find(|known| known.1 == word).map(|known| known.0);
        Ok(PlayedGame {
            id: self.id,
            given: self.given,
            computer: self.opponent.map(|_| self.computer().ok_or_else(|| bad("computer_white"))).transpose()?,
            pairing: self.pairing.clone(),
            clock: self
                .seconds
                .map(|_| self.clock(played, game.position().turn()).ok_or_else(|| bad("clock_ms")))
                .transpose()?,
            declared: self.declared.as_deref().map(|word| meaning(word).ok_or_else(|| bad("declared"))).transpose()?,
            first_result: self.first_result,
            is_rated: self.is_rated,
            hints: self.hints,
            is_blindfold: self.is_blindfold,
            game,
        })
    }

    /// Returns the same game under an id of its own, which is the same each time, and with no result for the record.
    pub(crate) fn twin(&self) -> Self {
        // Twins are stored under this digest, so its text must never change.
        let ending = self.declared.as_ref().map_or("None".into(), |word| format!("Some(\"{word}\")"));
        let id = Digest::of(&format!("{} {} {ending}", self.id.0, self.moves)).game_id();
        Self { id, first_result: None, ..self.clone() }
    }

    fn computer(&self) -> Option<Computer> {
        let color = if self.computer_white? { Color::White } else { Color::Black };
        Some(Computer { opponent: self.opponent?, color })
    }

    fn variant(&self) -> Variant {
        if self.chess960 { Variant::Chess960 } else { Variant::Standard }
    }

    fn time_control(&self) -> Option<TimeControl> {
        let Self { is_delay, opponent_seconds, .. } = *self;
        Some(TimeControl { seconds: self.seconds?, increment: self.increment?, is_delay, opponent_seconds })
    }

    /// Returns the clock after this many moves on it, with `turn` to move.
    fn clock(&self, moves: usize, turn: Color) -> Option<GameClock> {
        let first_mover = if moves.is_multiple_of(2) { turn } else { !turn };
        let mut clock = GameClock::new(self.time_control()?, first_mover == own_side(self.computer()));
        let millis = |millis: u32| Duration::from_millis(millis.into());
        let times = self.clock_ms.as_ref()?.split_whitespace().map(|time| time.parse().ok().map(millis));
        clock.after_moves = times.collect::<Option<Vec<_>>>().filter(|times| times.len() == moves)?;
        clock.spent = millis(self.spent_ms?);
        Some(clock)
    }

    pub(crate) fn kept(&self) -> KeptGame {
        KeptGame {
            id: self.id,
            computer: self.computer(),
            pairing: self.pairing.clone(),
            clock: self.time_control(),
            variant: self.variant(),
            is_set_up: self.given.is_some(),
            half_moves: self.moves.split_whitespace().count(),
            played_at: self.played_at.into(),
        }
    }
}
