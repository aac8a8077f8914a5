//! The list of games, a page at a time.

use oakboard_pgn::PgnGame;
use oakboard_protocol::{Error, GamePage, Handle, ListGames, StoredFile};
use oakboard_rules::Game;

use super::{GameTables, Games, order::PageOfIds, parse};

impl Handle<ListGames> for Games {
    fn handle(&self, command: ListGames) -> Result<GamePage, Error> {
        let store = &self.context.store;
        store.retry();
        self.complete_facts();
        let reaching = self.reaching(&command.filter)?;
        let read = |skips_damage| {
            self.with(|tables| {
                list(tables, tables.page(&command, reaching.as_ref(), self.context.language())?, skips_damage)
            })
        };
        // Damage that is met has the file rebuilt. If that fails too, one bad game must not hide the others.
        let page = read(false).or_else(|_| read(true))?;
        Ok(GamePage { failure: store.failure(StoredFile::Games).map(Error::Games), ..page })
    }
}

fn list(tables: GameTables, ids: PageOfIds, skips_damage: bool) -> rusqlite::Result<GamePage> {
    let PageOfIds { ids, page, matching } = ids;
    let mut games = Vec::new();
    let mut reviewed = Vec::new();
    for id in ids {
        let Some(game) = unless_skipped(tables.load(id), skips_damage)? else { continue };
        // A text that no longer reads is listed by what it is searched by, and opening it says what is wrong.
        let pgn = match parse(&game.text) {
            Ok(pgn) => pgn,
            Err(_) => PgnGame::new(&Game::default(), [("Event", tables.words(id)?)]),
        };
        games.push((id, game.summary(&pgn)));
        if unless_skipped(tables.whole_review(id, &pgn), skips_damage)?.is_some() {
            reviewed.push(id);
        }
    }
    let offered_name = unless_skipped(tables.offered_name(), skips_damage)?;
    Ok(GamePage { games, reviewed, page, matching, failure: None, offered_name })
}

fn unless_skipped<T>(read: rusqlite::Result<Option<T>>, skips_damage: bool) -> rusqlite::Result<Option<T>> {
    if skips_damage { Ok(read.unwrap_or_default()) } else { read }
}
