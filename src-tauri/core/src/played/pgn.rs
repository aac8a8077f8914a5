//! A played game as PGN. Stored and exported PGN is always English.

use std::time::Duration;

use oakboard_pgn::{
    PgnGame,
    internals::{Place, Remark},
};
use oakboard_protocol::{Computer, Ending, OpponentId};
use oakboard_rules::{Color, Names};
use oakboard_search::Level;

use super::{Declared, PlayedGame, own_side};
use crate::{context::time::local_time, notation::opening};

const TIME_FORFEIT: &str = "time forfeit";

impl PlayedGame {
    pub(crate) fn to_pgn(&self, started_at: u32) -> PgnGame {
        let mut pgn = PgnGame::new(&self.game, tags(self, started_at));
        let times = self.clock.iter().flat_map(|clock| &clock.after_moves);
        for (plies, &left) in (self.given.unwrap_or(0) + 1..).zip(times) {
            pgn.add_comment(&Place::on_main_line(plies), &clock_command(left));
        }
        pgn
    }

    /// Returns the game as a text from [`Self::to_pgn`] has it, on the terms that it was begun on.
    pub(crate) fn as_written_in(&self, pgn: &PgnGame) -> Option<Self> {
        let game = pgn.game_at(&pgn.line_end(&Place::default()));
        let given = self.given.unwrap_or(0);
        if game.start() != self.game.start() || game.moves().len() < given {
            return None;
        }
        let declared = match pgn.tag("Result")? {
            _ if game.outcome().is_some() => None,
            "*" => None,
            _ if pgn.tag("Termination") == Some(TIME_FORFEIT) => Some(Declared::Flag),
            "1-0" => Some(Declared::Resignation(Color::Black)),
            "0-1" => Some(Declared::Resignation(Color::White)),
            _ => Some(Declared::Agreement),
        };
        let mut clock = self.clock.clone();
        if let Some(clock) = &mut clock {
            clock.rewind(0);
            clock.after_moves =
                (given + 1..=game.moves().len()).map(|ply| time_left(pgn, ply)).collect::<Option<_>>()?;
        }
        let hints = pgn.tag("Hints").and_then(|hints| hints.parse().ok()).unwrap_or(self.hints);
        let mut play = Self { game, clock, declared, hints, ..self.clone() };
        play.note_result();
        Some(play)
    }
}

fn opponent_name(opponent: OpponentId) -> String {
    match opponent {
        OpponentId::Ladder(step) => match Level::new(step.number()).and_then(Level::name) {
            Some(name) => format!("Oakboard {name}"),
            None => format!("Oakboard step {}", step.number()),
        },
        OpponentId::Rated(rating) => format!("Oakboard bot {rating}"),
        OpponentId::Character(character) => format!("Oakboard {}", character.name().english()),
    }
}

fn tags(play: &PlayedGame, started_at: u32) -> Vec<(&'static str, String)> {
    let name = |side| match (play.computer, &play.pairing) {
        (Some(computer), _) if computer.color == side => opponent_name(computer.opponent),
        (Some(_), _) => "Player".into(),
        (None, Some(pairing)) => pairing.name(side).into(),
        (None, None) => format!("Player with {}", Names::CLASSIC.color(side)),
    };
    let (result, termination) = match play.ending() {
        None => ("*", "unterminated"),
        Some(ending) => (
            ending.winner().map_or("1/2-1/2", |winner| winner.choose("1-0", "0-1")),
            if matches!(ending, Ending::OutOfTime { .. } | Ending::OutOfTimeDrawn { .. }) {
                TIME_FORFEIT
            } else {
                "normal"
            },
        ),
    };
    let mut tags = vec![
        ("Event", "Oakboard game".into()),
        ("Date", local_time(started_at, "%Y.%m.%d")),
        ("Round", "-".into()),
        ("White", name(Color::White)),
        ("Black", name(Color::Black)),
        ("Result", result.into()),
        ("Time", local_time(started_at, "%H:%M:%S")),
    ];
    if let Some(Computer { opponent, color }) = play.computer
        && !matches!(opponent, OpponentId::Ladder(_))
    {
        tags.push((color.choose("WhiteElo", "BlackElo"), opponent.rating().to_string()));
    }
    tags.extend(clock_tags(play));
    tags.extend([("Termination", termination.into()), ("Hints", play.hints.to_string())]);
    if let Some(opening) = opening(&play.game) {
        tags.extend([("ECO", opening.eco), ("Opening", opening.name)]);
    }
    tags
}

/// Returns the time control. PGN's own tag can say neither a delay nor two times, so those get tags of their own.
fn clock_tags(play: &PlayedGame) -> Vec<(&'static str, String)> {
    let Some(control) = play.clock.as_ref().map(|clock| clock.control) else {
        return vec![("TimeControl", "-".into())];
    };
    let increment = if control.is_delay { 0 } else { control.increment };
    let [white, black] =
        Color::ALL.map(|side| format!("{}+{increment}", control.seconds_of(side == own_side(play.computer))));
    let mut tags = if white == black {
        vec![("TimeControl", white)]
    } else {
        vec![("TimeControl", "?".into()), ("WhiteTimeControl", white), ("BlackTimeControl", black)]
    };
    if control.is_delay {
        tags.push(("Delay", control.increment.to_string()));
    }
    tags
}

/// Returns a `%clk` command. Whole seconds are rounded up, as the clock shows them.
fn clock_command(left: Duration) -> String {
    let seconds = left.as_millis().div_ceil(1000);
    format!("[%clk {}:{:02}:{:02}]", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

fn time_left(pgn: &PgnGame, ply: usize) -> Option<Duration> {
    let remark = Remark::of(pgn.comments(&Place::on_main_line(ply)));
    let mut parts = remark.command("clk")?.split(':').map(|part| part.parse::<u16>().ok());
    let seconds = parts.try_fold(0_u32, |sum, part| sum.checked_mul(60)?.checked_add(part?.into()))?;
    Some(Duration::from_secs(seconds.into()))
}
