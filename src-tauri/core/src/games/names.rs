//! The names that the player has in imported games, which make those games their own.

use std::{cmp::Reverse, collections::HashMap};

use oakboard_protocol::{AddName, Error, Handle, ListNames, OwnName, RefuseName, StoredGameId};
use oakboard_rules::Color;
use rusqlite::{OptionalExtension, Result, Row};
use serde::{Deserialize, Serialize};

use super::{
    GameTables, Games, parse,
    tags::{fold, is_known, player},
};

/// One game has two names, so a game that comes in alone is looked at among so many of the latest.
const GAMES_AROUND_ONE: usize = 10;
const FOLLOW_NAMES: &str =
    "UPDATE games SET player_color = color FROM named_colors WHERE game = id AND player_color IS NOT color";

/// What the player has said of a name. A backup has it in this form.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct NameChoice {
    name: String,
    is_own: bool,
}

impl NameChoice {
    fn check(&self) -> Result<(), Error> {
        let name = self.name.trim();
        if is_known(name) && name.chars().count() <= OwnName::LONGEST { Ok(()) } else { Err(Error::BadName) }
    }
}

impl Handle<ListNames> for Games {
    fn handle(&self, _: ListNames) -> Result<Vec<OwnName>, Error> {
        let query = "SELECT name, (SELECT count(*) FROM games
                                   WHERE folded IN (white, black) AND source = 'imported' AND NOT deleted)
                     FROM names WHERE status = 'own' ORDER BY folded";
        let read = |row: &Row| Ok(OwnName { name: row.get(0)?, games: row.get(1)? });
        self.with(|tables| tables.0.prepare_cached(query)?.query_map([], read)?.collect())
    }
}

impl Handle<AddName> for Games {
    fn handle(&self, AddName(name): AddName) -> Result<(), Error> {
        self.choose_names(&[NameChoice { name, is_own: true }], true)
    }
}

impl Handle<RefuseName> for Games {
    fn handle(&self, RefuseName(name): RefuseName) -> Result<(), Error> {
        self.choose_names(&[NameChoice { name, is_own: false }], true)
    }
}

impl Games {
    pub(crate) fn name_choices(&self) -> Result<Vec<NameChoice>, Error> {
        let query = "SELECT name, status = 'own' FROM names WHERE status != 'offered'";
        let read = |row: &Row| Ok(NameChoice { name: row.get(0)?, is_own: row.get(1)? });
        self.with(|tables| tables.0.prepare_cached(query)?.query_map([], read)?.collect())
    }

    /// Returns the latest imported games that have one of the player's names, each with that side.
    pub(crate) fn own_imported(&self, most: usize) -> Result<Vec<(StoredGameId, Color)>, Error> {
        let query = "SELECT id, player_color = 'white' FROM games
                     WHERE source = 'imported' AND deleted = 0 AND player_color IS NOT NULL AND half_moves > 1
                     ORDER BY date DESC, id DESC LIMIT ?1";
        let read = |row: &Row| Ok((StoredGameId(row.get(0)?), if row.get(1)? { Color::White } else { Color::Black }));
        self.with(|tables| tables.0.prepare_cached(query)?.query_map([most], read)?.collect())
    }

    /// Takes in another device's choices. What the player has said of a name here stands.
    pub(crate) fn merge_names(&self, choices: &[NameChoice]) -> Result<(), Error> {
        self.choose_names(choices, false)
    }

    fn choose_names(&self, choices: &[NameChoice], overrules: bool) -> Result<(), Error> {
        choices.iter().try_for_each(NameChoice::check)?;
        let upsert = "INSERT INTO names VALUES (?1, ?2, iif(?3, 'own', 'refused'))
                      ON CONFLICT DO UPDATE SET name = ?2, status = excluded.status WHERE ?4 OR status = 'offered'";
        self.with(|tables| {
            for NameChoice { name, is_own } in choices {
                tables.0.execute(upsert, (fold(name), name.trim(), is_own, overrules))?;
            }
            tables.0.execute(FOLLOW_NAMES, [])
        })?;
        self.announce_change();
        Ok(())
    }
}

impl GameTables<'_> {
    /// Gives an imported game the side that the player's names give it.
    pub(super) fn follow_names(self, id: StoredGameId) -> Result<()> {
        self.0.prepare_cached(&format!("{FOLLOW_NAMES} AND id = ?1"))?.execute([id.0]).map(drop)
    }

    pub(super) fn offered_name(self) -> Result<Option<String>> {
        let mut query = self.0.prepare_cached("SELECT name FROM names WHERE status = 'offered'")?;
        query.query_row([], |row| row.get(0)).optional()
    }

    /// Offers the name that is in most of the games just added, unless the player has said whether it is theirs.
    pub(crate) fn offer_name(self, added: usize) -> Result<()> {
        let Some((id, side)) = self.commonest_name(if added == 1 { GAMES_AROUND_ONE } else { added })? else {
            return Ok(());
        };
        let Some(pgn) = self.load(id)?.and_then(|game| parse(&game.text).ok()) else { return Ok(()) };
        let name = player(&pgn, side);
        let folded = fold(&name);
        if self.0.execute("INSERT OR IGNORE INTO names VALUES (?1, ?2, 'offered')", (&folded, &name))? > 0 {
            self.0.execute("DELETE FROM names WHERE status = 'offered' AND folded != ?1", [&folded])?;
        }
        Ok(())
    }

    /// Returns where to find the name that is in over half of the latest imported games, and in more than any other.
    fn commonest_name(self, latest: usize) -> Result<Option<(StoredGameId, Color)>> {
        let query = "SELECT id, white, black FROM games NOT INDEXED WHERE source = 'imported' AND NOT deleted
                     ORDER BY id DESC LIMIT ?1";
        let mut query = self.0.prepare_cached(query)?;
        let mut rows = query.query([latest])?;
        let mut games = 0;
        let mut names = HashMap::<String, (usize, (StoredGameId, Color))>::new();
        while let Some(row) = rows.next()? {
            games += 1;
            let id = StoredGameId(row.get("id")?);
            for side in Color::ALL {
                if let Some(name) = row.get(side.choose("white", "black"))? {
                    names.entry(name).or_insert((0, (id, side))).0 += 1;
                }
            }
        }
        let mut commonest: Vec<_> = names.into_values().filter(|(count, _)| 2 * count > games && *count > 1).collect();
        commonest.sort_by_key(|&(count, _)| Reverse(count));
        Ok(match commonest[..] {
            [(first, _), (second, _), ..] if first == second => None,
            [(_, place), ..] => Some(place),
            [] => None,
        })
    }
}
