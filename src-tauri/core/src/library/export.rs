//! Games out of the library.

use std::io::{self, Write};

use oakboard_protocol::{EntryId, Error, Report, Selection};

use super::{Head, Library, transfer::Transfer};
use crate::Output;

const GAMES_PER_READ: usize = 200;

impl Library {
    pub(super) fn export(&self, selection: &Selection, output: Output, transfer: &Transfer) -> Result<Report, Error> {
        let (ids, mut written) = (self.chosen(selection)?, 0);
        output.write(|out| {
            written = self.for_each_game(&ids, out, transfer, |out, _, _, pgn| writeln!(out, "{pgn}"))?;
            Ok(())
        })?;
        Ok(Report::Exported(written))
    }

    /// Returns how many of the games there still were.
    pub(super) fn for_each_game(
        &self,
        ids: &[EntryId],
        out: &mut dyn Write,
        transfer: &Transfer,
        mut write: impl FnMut(&mut dyn Write, EntryId, Head, String) -> io::Result<()>,
    ) -> io::Result<usize> {
        transfer.whole.set(ids.len() as u64);
        let mut written = 0;
        for ids in ids.chunks(GAMES_PER_READ) {
            let load = || {
                self.with(|catalogue| {
                    ids.iter().map(|&id| Ok(catalogue.load(id)?.map(|game| (id, game)))).collect::<Result<Vec<_>, _>>()
                })
            };
            for (id, (head, pgn)) in
                transfer.go_on().and_then(|()| load()).map_err(io::Error::other)?.into_iter().flatten()
            {
                write(out, id, head, pgn)?;
                written += 1;
            }
            transfer.advance(ids.len());
            transfer.show(written);
        }
        Ok(written)
    }
}
