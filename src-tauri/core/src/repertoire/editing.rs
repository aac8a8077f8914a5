//! Changes that the player makes to the chapters.

use oakboard_pgn::{PgnGame, internals::Place};
use oakboard_protocol::{AddStarter, ChapterId, Error, Handle, RemoveChapters};
use oakboard_rules::{Color, Game};

use super::{ChapterSource, Repertoires, SaveChapter, StoredChapter};
use crate::games::{Edits, check_limits, parse};

/// The event of the chapter that lines from the board go into. Stored PGN is always English.
const OWN_LINES: &str = "My lines";

impl Repertoires {
    /// Returns a chapter, with any change that waits to be saved.
    pub(crate) fn chapter(&self, id: ChapterId) -> Result<Option<StoredChapter>, Error> {
        let unsaved = self.context.store.waiting().into_iter().find(|SaveChapter(it)| it.id == id);
        unsaved.map_or_else(|| self.with(|tables| tables.chapter(id)), |SaveChapter(chapter)| Ok(Some(chapter)))
    }

    /// Saves a chapter now, or else as soon as that works. It returns the edits that the chapter has had.
    pub(crate) fn save_chapter(&self, id: ChapterId, side: Color, pgn: &PgnGame) -> Edits {
        let earlier = self.chapter(id).ok().flatten().map_or_else(|| Edits::default().begun_afresh(), |it| it.edits);
        let edits = earlier.and_one_more(self.context.store.run);
        self.context.store.save(SaveChapter(StoredChapter { id, side, pgn: pgn.to_string(), edits: edits.clone() }));
        self.announce_change();
        edits
    }

    /// Returns the chapter of the player's own lines with one more in it, and the end of that. Nothing is saved.
    pub(crate) fn own_lines_with(&self, side: Color, line: &Game) -> Result<(ChapterId, PgnGame, Place), Error> {
        let id = ChapterSource::OwnLines(line.start()).id(side);
        let mut pgn = match self.chapter(id)? {
            Some(stored) => parse(&stored.pgn).map_err(Error::UnreadableGame)?,
            None => {
                let tags = [("Event", OWN_LINES.into()), ("Orientation", side.choose("white", "black").into())];
                PgnGame::new(&Game::new(*line.start()), tags)
            }
        };
        let end = line.moves().iter().fold(Place::default(), |place, &mv| pgn.play(&place, Some(mv)));
        Ok((id, pgn, end))
    }

    pub(crate) fn add_line(&self, side: Color, line: &Game) -> Result<(), Error> {
        let (id, pgn, _) = self.own_lines_with(side, line)?;
        check_limits(&pgn.to_string()).map_err(Error::PastLimit)?;
        self.save_chapter(id, side, &pgn);
        Ok(())
    }
}

impl Handle<AddStarter> for Repertoires {
    fn handle(&self, AddStarter(starter): AddStarter) -> Result<(), Error> {
        let id = ChapterSource::Starter(starter).id(starter.side());
        if self.chapter(id)?.is_none() {
            self.save_chapter(id, starter.side(), &starter.chapter());
        }
        Ok(())
    }
}

impl Handle<RemoveChapters> for Repertoires {
    fn handle(&self, RemoveChapters(ids): RemoveChapters) -> Result<(), Error> {
        // A change that still waits would bring its chapter back.
        self.context.store.retry();
        self.failure().map_or(Ok(()), Err)?;
        self.with(|tables| tables.remove(&ids))?;
        self.announce_change();
        Ok(())
    }
}
