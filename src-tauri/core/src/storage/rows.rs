//! A game as a row of the `games` table, and back.

use std::time::Duration;

use oakboard_protocol::{Computer, GameId, GameResult, KeptGame, Step, TimeControl};
use oakboard_rules::{Color, Variant};
use rusqlite::{Connection, Row, named_params};

use super::games::Fault;
use crate::{
    play::{Declared, GameClock, Play, replay},
    record::Entry,
};

const DECLARED: [(Declared, &str); 4] = [
    (Declared::Resignation(Color::White), "white_resigned"),
    (Declared::Resignation(Color::Black), "black_resigned"),
    (Declared::Agreement, "agreement"),
    (Declared::Flag, "flag"),
];
const RESULTS: [(GameResult, &str); 3] =
    [(GameResult::Won, "won"), (GameResult::Drawn, "drawn"), (GameResult::Lost, "lost")];

fn word_for<T: PartialEq>(words: &[(T, &'static str)], value: Option<&T>) -> Option<&'static str> {
    words.iter().find(|(known, _)| Some(known) == value).map(|&(_, word)| word)
}

fn unfit(column: &str) -> Fault {
    Fault::Game(format!("its {column} column makes no sense"))
}

fn read_word<T: Copy>(words: &[(T, &str)], row: &Row, column: &str) -> Result<Option<T>, Fault> {
    let known =
        |word: String| words.iter().find(|known| known.1 == word).map(|known| known.0).ok_or_else(|| unfit(column));
    row.get::<_, Option<String>>(column)?.map(known).transpose()
}

pub(super) fn write(connection: &Connection, play: &Play) -> rusqlite::Result<()> {
    let mut upsert = connection.prepare_cached(
        "INSERT INTO games VALUES (
             :id, unixepoch(), unixepoch(), :start_fen, :chess960, :moves, :step, :computer_white,
             :seconds, :increment, :clock_ms, :spent_ms, :declared, :hints, :first_result, FALSE, :finished)
         ON CONFLICT DO UPDATE SET
             played_at = iif(moves = :moves, played_at, unixepoch()), moves = :moves, clock_ms = :clock_ms,
             spent_ms = :spent_ms, declared = :declared, hints = :hints, first_result = :first_result,
             finished = :finished",
    )?;
    let clock = play.clock.as_ref();
    let moves: Vec<String> = play.game.turns().map(|(position, mv)| position.uci(mv)).collect();
    let times =
        |clock: &GameClock| clock.after_moves.iter().map(|left| left.as_millis().to_string()).collect::<Vec<_>>();
    upsert.execute(named_params! {
        ":id": play.id.0,
        ":start_fen": play.game.start().fen(),
        ":chess960": play.game.start().variant() == Variant::Chess960,
        ":moves": moves.join(" "),
        ":step": play.computer.map(|computer| computer.step.number()),
        ":computer_white": play.computer.map(|computer| computer.color == Color::White),
        ":seconds": clock.map(|clock| clock.control.seconds),
        ":increment": clock.map(|clock| clock.control.increment),
        ":clock_ms": clock.map(|clock| times(clock).join(" ")),
        ":spent_ms": clock.map(|clock| clock.spent.as_millis() as u64),
        ":declared": word_for(&DECLARED, play.declared.as_ref()),
        ":hints": play.hints,
        ":first_result": word_for(&RESULTS, play.first_result.as_ref()),
        ":finished": play.ending().is_some(),
    })?;
    Ok(())
}

pub(super) fn play(row: &Row) -> Result<Play, Fault> {
    let variant = if row.get("chess960")? { Variant::Chess960 } else { Variant::Standard };
    let (fen, moves): (String, String) = (row.get("start_fen")?, row.get("moves")?);
    let game = replay(&fen, variant, moves.split_whitespace()).map_err(Fault::Game)?;
    Ok(Play {
        id: GameId(row.get("id")?),
        computer: computer(row)?,
        clock: clock(row, game.moves().len())?,
        declared: read_word(&DECLARED, row, "declared")?,
        first_result: read_word(&RESULTS, row, "first_result")?,
        hints: row.get("hints")?,
        game,
    })
}

fn computer(row: &Row) -> Result<Option<Computer>, Fault> {
    let Some(step) = row.get("step")? else { return Ok(None) };
    let color = if row.get("computer_white")? { Color::White } else { Color::Black };
    Ok(Some(Computer { step: Step::new(step).ok_or_else(|| unfit("step"))?, color }))
}

fn clock(row: &Row, moves: usize) -> Result<Option<GameClock>, Fault> {
    let Some(seconds) = row.get("seconds")? else { return Ok(None) };
    let millis = |millis: u32| Duration::from_millis(millis.into());
    let times: String = row.get("clock_ms")?;
    let times: Option<Vec<_>> = times.split_whitespace().map(|time| time.parse().ok().map(millis)).collect();
    Ok(Some(GameClock {
        after_moves: times.filter(|times| times.len() == moves).ok_or_else(|| unfit("clock_ms"))?,
        spent: millis(row.get("spent_ms")?),
        ..GameClock::new(TimeControl { seconds, increment: row.get("increment")? })
    }))
}

pub(super) fn kept(row: &Row) -> Result<KeptGame, Fault> {
    Ok(KeptGame {
        id: GameId(row.get("id")?),
        computer: computer(row)?,
        half_moves: row.get::<_, String>("moves")?.split_whitespace().count(),
        played_at: row.get("played_at")?,
    })
}

pub(super) fn entry(row: &Row) -> Result<Entry, Fault> {
    let (computer, result) =
        computer(row)?.zip(read_word(&RESULTS, row, "first_result")?).ok_or_else(|| unfit("step"))?;
    Ok(Entry { game: GameId(row.get("id")?), step: computer.step, result })
}
