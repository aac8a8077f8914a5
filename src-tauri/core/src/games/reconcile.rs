//! After the file of played games has been rebuilt, the library may have moves that it lacks, and gives them back.

use std::time::Duration;

use oakboard_pgn::{
    Record,
    internals::{Place, Remark},
};
use oakboard_protocol::Error;
use oakboard_rules::Color;

use super::{
    Library, parse,
    played::{GAMES_PER_CALL, TIME_FORFEIT, origin},
};
use crate::play::{Declared, GameRow, Play, Stamp};

impl Library {
    /// It must come before the library takes any game from that file, which would put the shorter for the longer.
    pub(crate) fn reconcile(&self) -> Result<(), Error> {
        let Ok(Some(rebuilt_at)) = self.session.ask(|session, _| session.storage().unreconciled_since())? else {
            return Ok(());
        };
        let stamps = self.session.ask(|session, _| session.storage().stamps())??;
        for stamps in self.stale(&stamps)?.chunks(GAMES_PER_CALL) {
            self.give_back(stamps, rebuilt_at)?;
        }
        Ok(self.session.ask(|session, _| session.storage().mark_reconciled())??)
    }

    fn give_back(&self, stamps: &[Stamp], rebuilt_at: i64) -> Result<(), Error> {
        for row in self.game_rows(stamps)?.into_iter().flatten().flatten() {
            let stored =
                self.with(|catalogue| catalogue.find(origin(row.id))?.map_or(Ok(None), |id| catalogue.load(id)))?;
            // A move that was made since the rebuild says nothing of which of the two had more.
            let has_moved_since = i64::from(row.played_at) >= rebuilt_at;
            if let Some((head, pgn)) = stored
                && (head.added_at >= row.played_at || has_moved_since)
                && let (Ok(record), Ok(rebuilt)) = (parse(&pgn), row.play())
                && let Some(play) = as_listed(&record, &rebuilt)
            {
                let mut listed = GameRow::of(&play);
                listed.started_at = row.started_at;
                listed.played_at = head.added_at;
                self.session.ask(move |session, _| session.merge_game(&listed, play))??;
            }
        }
        Ok(())
    }
}

/// Returns the game as the library's text has it, on the terms that it was begun on.
fn as_listed(record: &Record, rebuilt: &Play) -> Option<Play> {
    let game = record.game_at(&record.line_end(&Place::default()));
    let given = rebuilt.given.unwrap_or(0);
    if game.start() != rebuilt.game.start() || game.moves().len() < given {
        return None;
    }
    let declared = match record.tag("Result")? {
        _ if game.outcome().is_some() => None,
        "*" => None,
        _ if record.tag("Termination") == Some(TIME_FORFEIT) => Some(Declared::Flag),
        "1-0" => Some(Declared::Resignation(Color::Black)),
        "0-1" => Some(Declared::Resignation(Color::White)),
        _ => Some(Declared::Agreement),
    };
    let mut clock = rebuilt.clock.clone();
    if let Some(clock) = &mut clock {
        clock.rewind(0);
        clock.after_moves =
            (given + 1..=game.moves().len()).map(|ply| time_left(record, ply)).collect::<Option<_>>()?;
    }
    let hints = record.tag("Hints").and_then(|hints| hints.parse().ok()).unwrap_or(rebuilt.hints);
    let mut play = Play { game, clock, declared, hints, ..rebuilt.clone() };
    play.note_result();
    Some(play)
}

fn time_left(record: &Record, ply: usize) -> Option<Duration> {
    let remark = Remark::of(record.comments(&Place::on_main_line(ply)));
    let mut parts = remark.command("clk")?.split(':').map(|part| part.parse::<u16>().ok());
    let seconds = parts.try_fold(0_u32, |sum, part| sum.checked_mul(60)?.checked_add(part?.into()))?;
    Some(Duration::from_secs(seconds.into()))
}
