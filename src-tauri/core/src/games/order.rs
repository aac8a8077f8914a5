//! The order of the list.
//!
//! One index serves every filter and every order. Its keys are read, and only those of the wanted page are sorted.

use std::{
    cmp::Ordering,
    collections::{HashMap, HashSet},
};

use oakboard_openings::Opening;
use oakboard_protocol::{GamePage, ListGames, Order, SortKey, StoredGameId};
use oakboard_text::{Language, fold};
use rusqlite::{Result, Row};

use super::{
    GameTables,
    facts::{BEFORE_OPENING, searchable},
};

/// One page of the games that pass a filter.
pub(super) struct PageOfIds {
    pub(super) ids: Vec<StoredGameId>,
    /// It is the last page if a later one was asked for.
    pub(super) page: usize,
    pub(super) matching: usize,
}

impl GameTables<'_> {
    /// `reaching` has the games that reach the filter's position, if it has one.
    pub(super) fn page(
        self,
        command: &ListGames,
        reaching: Option<&HashSet<StoredGameId>>,
        language: Language,
    ) -> Result<PageOfIds> {
        let ListGames { ref filter, order, page } = *command;
        let column = match order.key {
            SortKey::DatePlayed => "date",
            SortKey::DateAdded => "added_at",
            SortKey::Length => "half_moves",
            SortKey::Opening => {
                let translated = translated_openings(language);
                let games = self.matching_with(filter, language, "words", |row| opening(row, &translated))?;
                return Ok(pick(games, reaching, order, page));
            }
        };
        Ok(pick(
            self.matching_with(filter, language, column, |row| row.get::<_, Option<i64>>(1))?,
            reaching,
            order,
            page,
        ))
    }
}

/// Returns what each opening is sorted by in a language, by its name as it is stored.
fn translated_openings(language: Language) -> HashMap<String, String> {
    let all = Opening::all().filter(|_| language != Language::ENGLISH);
    all.map(|opening| (searchable(opening.name), fold(&language.opening(opening.name)))).collect()
}

fn opening(row: &Row, translated: &HashMap<String, String>) -> Result<Option<String>> {
    let (_, opening) = row.get_ref(1)?.as_str()?.rsplit_once(BEFORE_OPENING).unwrap_or_default();
    Ok((!opening.is_empty()).then(|| translated.get(opening).map_or(opening, String::as_str).into()))
}

/// Returns a page of the games in order. Those with equal keys stay as they come.
fn pick<K: Ord>(
    mut games: Vec<(StoredGameId, Option<K>)>,
    reaching: Option<&HashSet<StoredGameId>>,
    order: Order,
    page: usize,
) -> PageOfIds {
    if let Some(reaching) = reaching {
        games.retain(|(id, _)| reaching.contains(id));
    }
    let compare = |&one: &usize, &other: &usize| {
        let by_key = match (&games[one].1, &games[other].1) {
            (Some(one), Some(other)) if order.is_ascending => one.cmp(other),
            (Some(one), Some(other)) => other.cmp(one),
            (Some(_), None) => Ordering::Less,
            (None, Some(_)) => Ordering::Greater,
            (None, None) => Ordering::Equal,
        };
        by_key.then(one.cmp(&other))
    };
    let page = page.min(games.len().saturating_sub(1) / GamePage::PAGE_SIZE);
    let start = page * GamePage::PAGE_SIZE;
    let mut indices: Vec<_> = (0..games.len()).collect();
    if start > 0 {
        indices.select_nth_unstable_by(start, compare);
        indices.drain(..start);
    }
    if indices.len() > GamePage::PAGE_SIZE {
        indices.select_nth_unstable_by(GamePage::PAGE_SIZE, compare);
        indices.truncate(GamePage::PAGE_SIZE);
    }
    indices.sort_unstable_by(compare);
    PageOfIds { ids: indices.into_iter().map(|index| games[index].0).collect(), page, matching: games.len() }
}
