//! The session's games as the library shows them. The session owns them, and the library keeps up.

use std::time::Duration;

use oakboard_pgn::{Record, internals::Place};
use oakboard_protocol::{Ending, EntryId, Error, GameId, Source};
use oakboard_rules::{Color, Names};
use oakboard_search::Level;

use super::{GameInfo, Library, PreparedGame, entry};
use crate::{
    context::{store::Fault, time::local_time},
    digest::Digest,
    play::{GameRow, Play, Stamp, opening},
};

/// How many games the session is asked for at once, so that it is never held up.
pub(crate) const GAMES_PER_CALL: usize = 100;

pub(super) const TIME_FORFEIT: &str = "time forfeit";

impl Library {
    /// Enters the played games that are new or have changed.
    pub(crate) fn catch_up(&self) -> Result<(), Error> {
        self.try_catching_up()?.1.map_or(Ok(()), Err)
    }

    /// For reading, which must work on a full disk too: the stamps of all played games, and why some are not entered.
    pub(super) fn try_catching_up(&self) -> Result<(Vec<Stamp>, Option<Error>), Error> {
        let reconciled = self.reconcile();
        // With the file of played games out of use, the library still has what it had.
        let stamps = self.session.ask(|session, _| session.storage().stamps())?.unwrap_or_default();
        let stale = self.stale(&stamps)?;
        Ok((stamps, reconciled.and_then(|()| self.enter(&stale)).err()))
    }

    /// Returns the stamps of the games that the library has in another state, or not at all.
    pub(super) fn stale(&self, stamps: &[Stamp]) -> Result<Vec<Stamp>, Error> {
        let entered = self.with(|catalogue| catalogue.stamps())?;
        Ok(stamps.iter().copied().filter(|stamp| entered.get(&stamp.game) != Some(&Some(stamp.value))).collect())
    }

    fn enter(&self, stale: &[Stamp]) -> Result<(), Error> {
        for stamps in stale.chunks(GAMES_PER_CALL) {
            let rows = self.game_rows(stamps)?;
            let games = stamps.iter().zip(rows).filter_map(|(stamp, row)| Some((stamp.value, describe(&row.ok()??)?)));
            let games: Vec<_> = games.collect();
            self.with(|catalogue| {
                for (stamp, (head, record)) in &games {
                    let mut head = *head;
                    let mut record = record.clone();
                    let earlier = catalogue.find(head.origin)?.map(|id| catalogue.load(id)).transpose()?.flatten();
                    if let Some((_, pgn)) = earlier.filter(|(earlier, _)| earlier.annotated) {
                        head.annotated = true;
                        if let Ok(annotated) = entry::parse(&pgn) {
                            record.absorb(&annotated);
                        }
                    }
                    catalogue.put(&PreparedGame::new(head, &record), Some(*stamp))?;
                }
                Ok(())
            })?;
        }
        Ok(())
    }

    pub(crate) fn entry_of(&self, game: GameId) -> Result<EntryId, Error> {
        self.catch_up()?;
        self.with(|catalogue| catalogue.find(origin(game)))?.ok_or(Error::NoSuchGame)
    }

    pub(crate) fn game_rows(&self, stamps: &[Stamp]) -> Result<Vec<Result<Option<GameRow>, Fault>>, Error> {
        let games: Vec<_> = stamps.iter().map(|stamp| stamp.game).collect();
        self.session.ask(move |session, _| session.storage().rows_to_list(&games))
    }
}

pub(crate) fn origin(game: GameId) -> Digest {
    Digest::of(&format!("played {}", game.0))
}

/// Nothing for a row that does not replay, which stays where it is.
fn describe(row: &GameRow) -> Option<(GameInfo, Record)> {
    let play = row.play().ok()?;
    let head = GameInfo::new(origin(play.id), Source::Played);
    let head = GameInfo { added_at: row.played_at, game: Some(play.id), computer: play.computer, ..head };
    let mut record = Record::new(&play.game, tags(&play, row.started_at));
    let times = play.clock.iter().flat_map(|clock| &clock.after_moves);
    for (plies, &left) in (play.given.unwrap_or(0) + 1..).zip(times) {
        record.add_comment(&Place::on_main_line(plies), &clock_command(left));
    }
    Some((head, record))
}

fn tags(play: &Play, started_at: u32) -> Vec<(&'static str, String)> {
    let name = |side| match play.computer.and_then(|computer| Level::new(computer.step.number())) {
        Some(level) if play.is_computer(side) => {
            level.name().map_or_else(|| format!("Oakboard step {}", level.step()), |name| format!("Oakboard {name}"))
        }
        Some(_) => "Player".into(),
        None => format!("Player with {}", Names::CLASSIC.color(side)),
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
    let control = play.clock.as_ref().map(|clock| format!("{}+{}", clock.control.seconds, clock.control.increment));
    let mut tags = vec![
        ("Event", "Oakboard game".into()),
        ("Date", local_time(started_at, "%Y.%m.%d")),
        ("Round", "-".into()),
        ("White", name(Color::White)),
        ("Black", name(Color::Black)),
        ("Result", result.into()),
        ("Time", local_time(started_at, "%H:%M:%S")),
        ("TimeControl", control.unwrap_or("-".into())),
        ("Termination", termination.into()),
        ("Hints", play.hints.to_string()),
    ];
    tags.extend(opening(&play.game).map(|name| ("Opening", name.into())));
    tags
}

/// Whole seconds are rounded up, as the clock shows them.
fn clock_command(left: Duration) -> String {
    let seconds = left.as_millis().div_ceil(1000);
    format!("[%clk {}:{:02}:{:02}]", seconds / 3600, seconds / 60 % 60, seconds % 60)
}
