//! What a game's row holds of its text, so that the list is filtered and sorted without reading any.

use deunicode::deunicode;
use oakboard_pgn::PgnGame;
use oakboard_protocol::{GameSummary, Source};

use super::{
    GameInfo, GameTables, Games, PreparedGame,
    identity::Identity,
    parse,
    tags::{TIMES, fold, known},
};
use crate::context::time::local_time;

/// Stands before the opening, which comes last among a game's words.
pub(super) const BEFORE_OPENING: char = '\n';

#[derive(Clone, Default)]
pub(super) struct Facts {
    pub(super) result: String,
    pub(super) words: String,
    /// White's and black's names, folded.
    pub(super) players: [Option<String>; 2],
    /// The digits of its date and time, from the year to the second.
    pub(super) date: Option<i64>,
    pub(super) half_moves: usize,
    pub(super) identity: Identity,
    /// It is not stored, and finds the analysis that an imported game was exported from.
    pub(super) identity_as_analysis: Identity,
}

impl Facts {
    pub(super) fn of(info: GameInfo, pgn: &PgnGame) -> Self {
        let GameSummary { players, result, date, event, eco, opening, half_moves, .. } = info.summary(pgn);
        let [white, black] = &players;
        let tags = format!("{white} {black} {event} {} {date} {eco} ", known(pgn, "Site"));
        let time = match info.source {
            Source::Analysis => local_time(info.added_at, "%H:%M:%S"),
            _ => TIMES.iter().map(|name| known(pgn, name)).find(|time| !time.is_empty()).unwrap_or_default(),
        };
        let [identity, identity_as_analysis] = Identity::as_game_and_analysis(pgn);
        Self {
            result,
            words: format!("{}{BEFORE_OPENING}{}", searchable(&tags), searchable(&opening)),
            players: players.map(|name| Some(fold(&name)).filter(|name| !name.is_empty())),
            date: digits(&date, &time),
            half_moves,
            identity: if info.source == Source::Analysis { identity_as_analysis } else { identity },
            identity_as_analysis,
        }
    }
}

/// Joins a date such as `2025.03.??` and a time such as `19:30:00 PDT` into one number, if the year is known.
fn digits(date: &str, time: &str) -> Option<i64> {
    let mut date = date.split('.');
    let mut time = time.split([':', ' ']);
    let mut digits = date.next()?.parse().ok().filter(|year| (1000..=9999).contains(year))?;
    for part in [date.next(), date.next(), time.next(), time.next(), time.next()] {
        let number = part.and_then(|part| part.parse().ok()).filter(|number| (0..100).contains(number));
        digits = digits * 100 + number.unwrap_or(0);
    }
    Some(digits)
}

/// Returns a text in small ASCII letters, so that "muller" finds Müller. Other scripts are spelt out in them.
pub(super) fn searchable(text: &str) -> String {
    // Format 1 stored small letters, which must be spelt out alike. Spelling out can bring capitals back.
    deunicode(&text.to_lowercase()).to_ascii_lowercase()
}

impl Games {
    /// Makes the facts again that a repair has left out. Where that cannot be saved, the games do without.
    pub(super) fn complete_facts(&self) {
        if let Err(error) = self.with(|tables| tables.complete_facts()) {
            tracing::warn!("repaired games stay unsorted: {error}");
        }
    }
}

impl GameTables<'_> {
    fn complete_facts(self) -> rusqlite::Result<()> {
        for id in self.ids("SELECT id FROM games WHERE identity IS NULL", [])? {
            let Some(game) = self.load(id)? else { continue };
            if let Ok(pgn) = parse(&game.text) {
                self.put(&PreparedGame::with_text(game.info, &pgn, game.text), None)?;
            } else {
                self.0.execute("UPDATE games SET identity = ?2 WHERE id = ?1", (id.0, Identity::default().0))?;
            }
        }
        Ok(())
    }
}
