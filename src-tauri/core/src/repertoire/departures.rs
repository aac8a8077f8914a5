//! Where the player's games have left their repertoire. Nothing of it is stored: it follows from the games.

use std::{collections::HashMap, sync::atomic::Ordering};

use oakboard_openings::{CardKey, Repertoire};
use oakboard_pgn::{PgnGame, internals::Place};
use oakboard_protocol::{Departure, Error, GameSummary, GetDeparture, Handle, MoveLabel, StoredGameId};
use oakboard_rules::Position;

use super::{Deck, Repertoires};
use crate::{
    context::time::now,
    games::{StoredGame, origin},
};

/// So many of the latest games with each colour are looked at.
const GAMES_READ: usize = 200;

/// What the player's latest games with one colour say.
pub(super) struct OwnGames {
    /// That of the games when they were read.
    revision: u64,
    /// For each card at which the player has left, when the last such game was played or imported.
    pub(super) misses: HashMap<CardKey, u32>,
    /// The latest first.
    pub(super) latest: Vec<(StoredGameId, GameSummary, Found)>,
}

/// A departure, and the card that it makes due if it was the player's.
pub(super) struct Found {
    departure: Departure,
    missed: Option<CardKey>,
}

impl Found {
    fn of(graph: &Repertoire, summary: &GameSummary, pgn: &PgnGame) -> Option<Self> {
        let game = pgn.game_at(&pgn.line_end(&Place::default()));
        // The moves that a game began with were nobody's.
        let left = graph.departure(&game).filter(|left| left.ply >= summary.given_moves)?;
        let position = &game.positions()[left.ply];
        let missed = graph.card(position).filter(|_| left.played.is_some());
        let unanswered = left.ply + usize::from(position.turn() != graph.side());
        let has_gap = missed.is_none() && left.played.is_some() && *game.start() == Position::default();
        let departure = Departure {
            side: graph.side(),
            ply: left.ply,
            played: left.played.map(|mv| MoveLabel::new(position, Some(mv))),
            expected: left.expected.iter().map(|&mv| MoveLabel::new(position, Some(mv))).collect(),
            is_due: false,
            gap: has_gap.then(|| game.turns().take(unanswered).map(|(before, mv)| before.uci(mv)).collect()),
        };
        Some(Self { departure, missed })
    }

    pub(super) fn view(&self, deck: &Deck) -> Departure {
        Departure { is_due: self.missed.and_then(|card| deck.missed_at(card)).is_some(), ..self.departure.clone() }
    }
}

impl Repertoires {
    /// Returns `earlier`, unless the games have changed since. The list of games says so if they cannot be read.
    pub(super) fn own_games(&self, graph: &Repertoire, earlier: Option<OwnGames>) -> OwnGames {
        let revision = self.games_revision.load(Ordering::Relaxed);
        if let Some(earlier) = earlier.filter(|earlier| earlier.revision == revision) {
            return earlier;
        }
        let mut own = OwnGames { revision, misses: HashMap::new(), latest: Vec::new() };
        let most = if graph.cards().next().is_some() { GAMES_READ } else { 0 };
        for id in self.games.latest_own(graph.side(), most).unwrap_or_default() {
            let Ok((game, pgn)) = self.games.open(id) else { continue };
            let summary = game.summary(&pgn);
            let Some(found) = Found::of(graph, &summary, &pgn) else { continue };
            if let Some(card) = found.missed {
                let missed_at = own.misses.entry(card).or_default();
                *missed_at = game.info.added_at.max(*missed_at);
            }
            own.latest.push((id, summary, found));
        }
        own
    }

    fn open_game(&self, wanted: GetDeparture) -> Result<(StoredGame, PgnGame), Error> {
        self.games.open(match wanted {
            GetDeparture::Stored(id) => id,
            GetDeparture::Played(game) => self.games.find(origin(game))?.ok_or(Error::NoSuchGame)?,
        })
    }
}

impl Handle<GetDeparture> for Repertoires {
    /// It is asked beside every game, and never fails: the pages of the games and the repertoire say what is wrong.
    fn handle(&self, wanted: GetDeparture) -> Result<Option<Departure>, Error> {
        let find = || {
            let (game, pgn) = self.open_game(wanted).ok()?;
            let summary = game.summary(&pgn);
            let view = |deck: Deck| Some(Found::of(deck.graph, &summary, &pgn)?.view(&deck));
            self.with_deck(summary.own_side?, now(), view).ok()?
        };
        Ok(find())
    }
}
