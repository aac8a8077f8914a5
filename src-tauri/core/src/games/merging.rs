//! Taking in a game that may be here already, with other notes.

use oakboard_pgn::PgnGame;
use oakboard_protocol::{Source, StoredGameId};
use rusqlite::Result;

use super::{
    Edits, GameTables, PreparedGame, StoredGame, check_limits,
    identity::{Identity, are_told_apart},
    opening_tags, parse,
    tags::{has_automatic_name, is_known, is_of_an_analysis},
};

/// So many games with one identity are read to find the same one. Only a made-up file has more.
const MOST_CANDIDATES: usize = 20;

/// What became of a game that came in. Of two things that can be said of one game, the later here is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Arrival {
    Known,
    Merged,
    /// It has been edited here since, and stays as it is.
    Outdated,
    Added,
    /// It is added beside a played game that went another way.
    Diverged,
}

/// The games that one which comes in may prove to be, other than by its origin.
#[derive(Clone, Copy, Default)]
pub(super) enum Candidates {
    #[default]
    All,
    /// Those up to this id, which were here before a restore. The games of one backup stay apart.
    UpTo(u64),
}

impl GameTables<'_> {
    /// Takes in a game with its review. A deleted game that comes in again is brought back.
    pub(super) fn merge(self, game: &PreparedGame, candidates: Candidates) -> Result<(StoredGameId, Arrival)> {
        let (id, mut arrival) = if let Some(id) = self.find(game.info.origin)? {
            (id, self.take_version(id, game)?)
        } else if let Some((id, stored)) = self.same_game(game, candidates)? {
            (id, self.take_notes(id, &stored, game, &Edits::of_text(&game.text), false)?)
        } else {
            let id = self.put(game, None)?;
            self.set_edits(id, &game.edits)?;
            (id, Arrival::Added)
        };
        if arrival != Arrival::Added && !self.undelete(&[id])?.is_empty() {
            arrival = Arrival::Added;
        }
        if let Some(review) = &game.review
            && self.add_review(id, review)?
        {
            arrival = arrival.max(Arrival::Merged);
        }
        Ok((id, arrival))
    }

    /// Takes in another version of a stored game. One that comes from the stored one replaces it.
    pub(crate) fn take_version(self, id: StoredGameId, theirs: &PreparedGame) -> Result<Arrival> {
        let Some(stored) = self.load(id)? else { return Ok(Arrival::Known) };
        if theirs.edits.is_empty() && !stored.text.is_empty() {
            return Ok(Arrival::Known);
        }
        self.take_notes(id, &stored, theirs, &theirs.edits, theirs.edits.includes(&stored.edits))
    }

    /// Returns the stored game that an imported one is, whatever their notes.
    fn same_game(self, game: &PreparedGame, candidates: Candidates) -> Result<Option<(StoredGameId, StoredGame)>> {
        if game.info.source != Source::Imported {
            return Ok(None);
        }
        let last_id = if let Candidates::UpTo(id) = candidates { Some(id) } else { None };
        let query = "SELECT id FROM games INDEXED BY alike WHERE identity IN (?1, ?2) AND id <= coalesce(?3, id)
                     ORDER BY date IS NOT ?4, deleted > 0, id LIMIT ?5";
        let Identity(own) = game.facts.identity;
        let Identity(as_analysis) = game.facts.identity_as_analysis;
        for id in self.ids(query, (own, as_analysis, last_id, game.facts.date, MOST_CANDIDATES))? {
            let Some(stored) = self.load(id)? else { continue };
            let Ok(theirs) = parse(&game.text) else { break };
            if !parse(&stored.text).is_ok_and(|ours| are_told_apart(&ours, &theirs)) {
                return Ok(Some((id, stored)));
            }
        }
        Ok(None)
    }

    /// Gives a stored game the notes of another text, which has had `edits`, beside its own or in their place.
    fn take_notes(
        self,
        id: StoredGameId,
        stored: &StoredGame,
        game: &PreparedGame,
        edits: &Edits,
        replaces: bool,
    ) -> Result<Arrival> {
        let Ok(theirs) = parse(&game.text) else { return Ok(Arrival::Known) };
        let Ok(ours) = parse(&stored.text) else {
            self.put(&stored.with_notes(theirs), None)?;
            self.set_edits(id, edits)?;
            return Ok(Arrival::Added);
        };
        let both = combined(&ours, &theirs, stored.info.source);
        if stored.edits.includes(edits) {
            return Ok(if both == ours { Arrival::Known } else { Arrival::Outdated });
        }
        let merged = stored.with_notes(if replaces { theirs.clone() } else { both });
        if check_limits(&merged.text).is_err() && !replaces {
            return self.keep_apart(&PreparedGame::imported(&theirs, game.info.added_at));
        }
        self.set_edits(id, &stored.edits.joined_with(edits))?;
        if merged.text == stored.text {
            return Ok(Arrival::Known);
        }
        self.put(&merged, None)?;
        Ok(Arrival::Merged)
    }

    /// Keeps a version as a game of its own, since the two together would pass the reader's limits.
    fn keep_apart(self, game: &PreparedGame) -> Result<Arrival> {
        if self.find(game.info.origin)?.is_some() {
            return Ok(Arrival::Known);
        }
        self.put(game, None)?;
        Ok(Arrival::Added)
    }
}

/// Returns a game with the notes of both texts. An imported one also takes the tags and the result that it lacks.
fn combined(ours: &PgnGame, theirs: &PgnGame, source: Source) -> PgnGame {
    if source == Source::Analysis || is_of_an_analysis(ours) {
        return combined_analysis(ours, theirs);
    }
    let mut both = ours.clone();
    both.absorb(theirs);
    if source == Source::Imported {
        // An export adds these, and they say nothing new.
        let derived = opening_tags::derived(ours);
        let is_new = |tag: &(&str, &str)| is_known(tag.1) && derived.is_none_or(|derived| !derived.contains(tag));
        for (name, value) in theirs.tags().filter(is_new) {
            match ours.tag(name) {
                Some("*") if name == "Result" => both.set_result(value),
                Some(own) if is_known(own) => {}
                _ => both.set_tag(name, value),
            }
        }
    }
    both
}

/// Returns an analysis with the notes of both texts, the main line that goes on further, and a name that was chosen.
fn combined_analysis(ours: &PgnGame, theirs: &PgnGame) -> PgnGame {
    let [own_moves, their_moves] = [ours, theirs].map(|pgn| pgn.main_line().1);
    let goes_further = their_moves.len() > own_moves.len() && their_moves.starts_with(&own_moves);
    let (longer, other) = if goes_further { (theirs, ours) } else { (ours, theirs) };
    let mut both = longer.clone();
    both.absorb(other);
    let named = if has_automatic_name(ours) && !has_automatic_name(theirs) { theirs } else { ours };
    both.set_tag("Event", named.tag("Event").unwrap_or_default());
    both
}
