//! Games out of the library.

use std::io::{self, Write};

use oakboard_protocol::{EntryId, Error, Omission, Report, Selection};

use super::{GameInfo, Library, catalogue::Catalogue};
use crate::context::{Output, Transfer};

const GAMES_PER_READ: usize = 200;

impl Library {
    pub(crate) fn export(&self, selection: &Selection, output: Output, transfer: &Transfer) -> Result<Report, Error> {
        self.catch_up()?;
        let ids = self.with(|catalogue| catalogue.selected(selection))?;
        let mut games = 0;
        let mut omissions = Vec::new();
        output.write(|out| {
            omissions = self.for_each_game(&ids, out, transfer, |out, _, _, pgn| {
                games += 1;
                writeln!(out, "{pgn}")
            })?;
            Ok(())
        })?;
        Ok(if omissions.is_empty() { Report::Exported(games) } else { Report::Incomplete { games, omissions } })
    }

    /// Gives `write` each of the games that can be read, and returns the others.
    pub(crate) fn for_each_game(
        &self,
        ids: &[EntryId],
        out: &mut dyn Write,
        transfer: &Transfer,
        mut write: impl FnMut(&mut dyn Write, EntryId, GameInfo, String) -> io::Result<()>,
    ) -> io::Result<Vec<Omission>> {
        transfer.whole.set(ids.len() as u64);
        let mut written = 0;
        let mut omissions = Vec::new();
        for ids in ids.chunks(GAMES_PER_READ) {
            transfer.go_on().map_err(io::Error::other)?;
            for (&id, game) in ids.iter().zip(self.load_each(ids)) {
                match game {
                    Ok(None) => {}
                    Ok(Some((head, pgn))) if !pgn.is_empty() => {
                        write(out, id, head, pgn)?;
                        written += 1;
                    }
                    _ => omissions.push(Omission::Game(self.with(|it| it.words(id)).unwrap_or_default())),
                }
            }
            transfer.advance(ids.len());
            transfer.show(written);
        }
        Ok(omissions)
    }

    /// Reads them together where that works, and otherwise one by one, so that a bad game costs no other.
    fn load_each(&self, ids: &[EntryId]) -> Vec<Result<Option<(GameInfo, String)>, Error>> {
        let load_all = |catalogue: Catalogue| ids.iter().map(|&id| catalogue.load(id).map(Ok)).collect();
        self.with(load_all).unwrap_or_else(|_| ids.iter().map(|&id| self.with(|it| it.load(id))).collect())
    }
}
