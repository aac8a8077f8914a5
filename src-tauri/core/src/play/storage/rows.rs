//! A game as a row of the `games` table, and back.

use std::time::Duration;

use oakboard_protocol::{Computer, GameId, GameResult, KeptGame, Step, TimeControl};
use oakboard_rules::{Color, Variant};
use rusqlite::{Connection, Row, named_params};
use serde::{Deserialize, Serialize};

use crate::{
    context::{store::Fault, time::now},
    digest::Digest,
    play::{Declared, GameClock, Play, record::RecordEntry, replay},
};

const DECLARED: [(Declared, &str); 4] = [
    (Declared::Resignation(Color::White), "white_resigned"),
    (Declared::Resignation(Color::Black), "black_resigned"),
    (Declared::Agreement, "agreement"),
    (Declared::Flag, "flag"),
];
const RESULTS: [(GameResult, &str); 3] =
    [(GameResult::Won, "won"), (GameResult::Drawn, "drawn"), (GameResult::Lost, "lost")];

fn word_for<T: PartialEq>(words: &[(T, &str)], value: Option<&T>) -> Option<String> {
    words.iter().find(|(known, _)| Some(known) == value).map(|&(_, word)| word.into())
}

fn unfit(column: &str) -> Fault {
    Fault::Game(format!("its {column} column makes no sense"))
}

fn meaning<T: Copy>(words: &[(T, &str)], word: Option<&str>, column: &str) -> Result<Option<T>, Fault> {
    let known = |word| words.iter().find(|known| known.1 == word).map(|known| known.0).ok_or_else(|| unfit(column));
    word.map(known).transpose()
}

/// The migration says what each column holds. A backup has the games in this form too.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct GameRow {
    pub(crate) id: GameId,
    pub(crate) started_at: u32,
    pub(crate) played_at: u32,
    start_fen: String,
    chess960: bool,
    moves: String,
    given: Option<usize>,
    step: Option<u8>,
    computer_white: Option<bool>,
    seconds: Option<u16>,
    increment: Option<u16>,
    clock_ms: Option<String>,
    spent_ms: Option<u32>,
    declared: Option<String>,
    hints: u32,
    first_result: Option<String>,
}

impl GameRow {
    pub(crate) fn of(play: &Play) -> Self {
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
            step: play.computer.map(|computer| computer.step.number()),
            computer_white: play.computer.map(|computer| computer.color == Color::White),
            seconds: clock.map(|clock| clock.control.seconds),
            increment: clock.map(|clock| clock.control.increment),
            clock_ms: clock.map(|clock| times(clock).join(" ")),
            spent_ms: clock.map(|clock| clock.spent.as_millis().try_into().unwrap_or(u32::MAX)),
            declared: word_for(&DECLARED, play.declared.as_ref()),
            hints: play.hints,
            first_result: word_for(&RESULTS, play.first_result.as_ref()),
        }
    }

    pub(super) fn read(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self {
            id: GameId(row.get("id")?),
            started_at: row.get("started_at")?,
            played_at: row.get("played_at")?,
            start_fen: row.get("start_fen")?,
            chess960: row.get("chess960")?,
            moves: row.get("moves")?,
            given: row.get("given")?,
            step: row.get("step")?,
            computer_white: row.get("computer_white")?,
            seconds: row.get("seconds")?,
            increment: row.get("increment")?,
            clock_ms: row.get("clock_ms")?,
            spent_ms: row.get("spent_ms")?,
            declared: row.get("declared")?,
            hints: row.get("hints")?,
            first_result: row.get("first_result")?,
        })
    }

    /// `play` is the game that the row holds.
    pub(super) fn write(&self, connection: &Connection, play: &Play) -> rusqlite::Result<()> {
        let mut upsert = connection.prepare_cached(
            "INSERT INTO games VALUES (
                 :id, :started_at, :played_at, :start_fen, :chess960, :moves, :given, :step, :computer_white,
                 :seconds, :increment, :clock_ms, :spent_ms, :declared, :hints, :first_result,
                 FALSE, FALSE, random(), :touched, :finished)
             ON CONFLICT DO UPDATE SET
                 played_at = iif(moves = :moves, played_at, :played_at),
                 stamp = iif((moves, declared, hints) IS (:moves, :declared, :hints), stamp, random()),
                 moves = :moves, clock_ms = :clock_ms, spent_ms = :spent_ms, declared = :declared, hints = :hints,
                 first_result = coalesce(first_result, :first_result), touched = :touched, finished = :finished",
        )?;
        upsert.execute(named_params! {
            ":id": self.id.0,
            ":started_at": self.started_at,
            ":played_at": self.played_at,
            ":start_fen": self.start_fen,
            ":chess960": self.chess960,
            ":moves": self.moves,
            ":given": self.given,
            ":step": self.step,
            ":computer_white": self.computer_white,
            ":seconds": self.seconds,
            ":increment": self.increment,
            ":clock_ms": self.clock_ms,
            ":spent_ms": self.spent_ms,
            ":declared": self.declared,
            ":hints": self.hints,
            ":first_result": self.first_result,
            ":touched": !play.is_untouched(),
            ":finished": play.ending().is_some(),
        })?;
        Ok(())
    }

    pub(crate) fn play(&self) -> Result<Play, Fault> {
        let variant = if self.chess960 { Variant::Chess960 } else { Variant::Standard };
        let game = replay(&self.start_fen, variant, self.moves.split_whitespace()).map_err(Fault::Game)?;
        let played = game.moves().len().checked_sub(self.given.unwrap_or(0)).ok_or_else(|| unfit("given"))?;
        Ok(Play {
            id: self.id,
            given: self.given,
            computer: self.step.map(|_| self.computer().ok_or_else(|| unfit("step"))).transpose()?,
            clock: self.seconds.map(|_| self.clock(played).ok_or_else(|| unfit("clock_ms"))).transpose()?,
            declared: meaning(&DECLARED, self.declared.as_deref(), "declared")?,
            first_result: meaning(&RESULTS, self.first_result.as_deref(), "first_result")?,
            hints: self.hints,
            game,
        })
    }

    /// The same game under an id of its own, which is the same each time, and with no result for the record.
    pub(super) fn twin(&self) -> Self {
        let id = Digest::of(&format!("{} {} {:?}", self.id.0, self.moves, self.declared)).game_id();
        Self { id, first_result: None, ..self.clone() }
    }

    fn computer(&self) -> Option<Computer> {
        let color = if self.computer_white? { Color::White } else { Color::Black };
        Some(Computer { step: Step::new(self.step?)?, color })
    }

    fn clock(&self, moves: usize) -> Option<GameClock> {
        let millis = |millis: u32| Duration::from_millis(millis.into());
        let times = self.clock_ms.as_ref()?.split_whitespace().map(|time| time.parse().ok().map(millis));
        Some(GameClock {
            after_moves: times.collect::<Option<Vec<_>>>().filter(|times| times.len() == moves)?,
            spent: millis(self.spent_ms?),
            ..GameClock::new(TimeControl { seconds: self.seconds?, increment: self.increment? })
        })
    }

    pub(super) fn kept(&self) -> KeptGame {
        let half_moves = self.moves.split_whitespace().count();
        let played_at = self.played_at.into();
        KeptGame { id: self.id, computer: self.computer(), half_moves, played_at }
    }

    pub(super) fn record_entry(&self) -> Option<RecordEntry> {
        let result = meaning(&RESULTS, self.first_result.as_deref(), "first_result").ok()??;
        Some(RecordEntry { game: self.id, step: self.computer()?.step, result })
    }
}
