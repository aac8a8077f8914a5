//! Games on their way out.

use std::io::{self, Write};

use oakboard_protocol::{Activity, Error, ExportGames, Handle, Omission, Report, Selection, StoredGameId};

use super::{GameTables, Games, StoredGame, parse, with_opening_tags};
use crate::context::{Output, Task};

const GAMES_PER_READ: usize = 200;

impl Handle<ExportGames> for Games {
    fn handle(&self, ExportGames(selection): ExportGames) -> Result<(), Error> {
        let export = |output, task: &Task| self.export(&selection, output, task);
        self.context.export(("oakboard-games", "pgn"), Activity::Exporting, export);
        Ok(())
    }
}

impl Games {
    fn export(&self, selection: &Selection, output: Output, task: &Task) -> Result<Report, Error> {
        self.context.store.retry();
        let ids = self.selected(selection)?;
        let mut games = 0;
        let mut omissions = Vec::new();
        output.write(|out: &mut dyn Write| {
            omissions = self.for_each_game(&ids, task, |_, game| {
                games += 1;
                // A text that no longer reads is written as it is.
                writeln!(out, "{}", parse(&game.text).map_or(game.text, |pgn| with_opening_tags(pgn).to_string()))
            })?;
            Ok(())
        })?;
        Ok(if omissions.is_empty() { Report::Exported(games) } else { Report::Incomplete { games, omissions } })
    }

    /// Gives `write` each of the games that can be read, and returns the others.
    pub(crate) fn for_each_game(
        &self,
        ids: &[StoredGameId],
        task: &Task,
        mut write: impl FnMut(StoredGameId, StoredGame) -> io::Result<()>,
    ) -> io::Result<Vec<Omission>> {
        task.set_total(ids.len() as u64);
        let mut written = 0;
        let mut omissions = Vec::new();
        for ids in ids.chunks(GAMES_PER_READ) {
            task.check().map_err(io::Error::other)?;
            for (&id, game) in ids.iter().zip(self.load_each(ids)) {
                match game {
                    Ok(None) => {}
                    Ok(Some(game)) if !game.text.is_empty() => {
                        write(id, game)?;
                        written += 1;
                    }
                    _ => omissions.push(Omission::Game(self.with(|tables| tables.words(id)).unwrap_or_default())),
                }
            }
            task.advance(ids.len());
            task.show(written);
        }
        Ok(omissions)
    }

    /// Reads them together where that works, and otherwise one by one, so that a bad game costs no other.
    fn load_each(&self, ids: &[StoredGameId]) -> Vec<Result<Option<StoredGame>, Error>> {
        let load_all = |tables: GameTables| ids.iter().map(|&id| tables.load(id).map(Ok)).collect();
        self.with(load_all).unwrap_or_else(|_| ids.iter().map(|&id| self.with(|tables| tables.load(id))).collect())
    }
}
