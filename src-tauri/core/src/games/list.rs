//! The list of games, a page at a time.

use oakboard_pgn::PgnGame;
use oakboard_protocol::{Error, GamePage, Handle, ListGames, StoredFile};
use oakboard_rules::Game;

use super::{GameTables, Games, parse};

impl Handle<ListGames> for Games {
    fn handle(&self, command: ListGames) -> Result<GamePage, Error> {
        let store = &self.context.store;
        store.retry();
        // Damage that is met has the file rebuilt. If that fails too, one bad game must not hide the others.
        let page = self
            .with(|tables| list(tables, &command, false))
            .or_else(|_| self.with(|tables| list(tables, &command, true)))?;
        Ok(GamePage { failure: store.failure(StoredFile::Games).map(Error::Games), ..page })
    }
}

fn list(tables: GameTables, ListGames { filter, page }: &ListGames, skips_damage: bool) -> rusqlite::Result<GamePage> {
    let ids = tables.matching(filter)?;
    let last_page = ids.len().saturating_sub(1) / GamePage::PAGE_SIZE;
    let page = last_page.min(*page);
    let mut games = Vec::new();
    for &id in ids.iter().skip(page * GamePage::PAGE_SIZE).take(GamePage::PAGE_SIZE) {
        let game = match tables.load(id) {
            Ok(Some(game)) => game,
            Err(error) if !skips_damage => return Err(error),
            _ => continue,
        };
        // A text that no longer reads is listed by what it is searched by, and opening it says what is wrong.
        let pgn = match parse(&game.text) {
            Ok(pgn) => pgn,
            Err(_) => PgnGame::new(&Game::default(), [("Event", tables.words(id)?)]),
        };
        games.push((id, game.summary(&pgn)));
    }
    Ok(GamePage { games, page, matching: ids.len(), failure: None })
}
