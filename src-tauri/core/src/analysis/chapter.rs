//! A chapter of a repertoire on the analysis board. It is edited like an analysis, and saved to the repertoire.

use oakboard_pgn::PgnGame;
use oakboard_protocol::{ChapterId, Error, Source, Subject};
use oakboard_rules::{Color, Game};

use super::{Analysis, OpenGame};
use crate::{
    digest::Digest,
    games::{Edits, GameInfo, parse},
};

#[derive(Clone, Copy)]
pub(super) struct OpenChapter {
    pub(super) id: ChapterId,
    pub(super) side: Color,
}

impl OpenGame {
    pub(super) fn stored_chapter(id: ChapterId, analysis: &Analysis) -> Result<Self, Error> {
        let stored = analysis.repertoires.chapter(id)?.ok_or(Error::NoSuchChapter)?;
        let pgn = parse(&stored.pgn).map_err(Error::UnreadableGame)?;
        Ok(Self::of_chapter(Subject::Chapter(id), OpenChapter { id, side: stored.side }, pgn, analysis))
    }

    /// Opens the player's own lines at the end of `line`, which is saved with the first change.
    pub(super) fn own_lines(subject: Subject, side: Color, line: &Game, analysis: &Analysis) -> Result<Self, Error> {
        let (id, pgn, place) = analysis.repertoires.own_lines_with(side, line)?;
        Ok(Self { place, ..Self::of_chapter(subject, OpenChapter { id, side }, pgn, analysis) })
    }

    fn of_chapter(subject: Subject, chapter: OpenChapter, pgn: PgnGame, analysis: &Analysis) -> Self {
        // No game has this origin.
        let info = GameInfo::new(Digest([0; 16]), Source::Analysis);
        Self {
            chapter: Some(chapter),
            own_side: Some(chapter.side),
            outside_edits: chapter.changed_outside(&Edits::default(), analysis).map(|it| it.0).unwrap_or_default(),
            ..Self::new(subject, info, pgn)
        }
    }
}

impl OpenChapter {
    /// Returns its edits from imports and restores, and the stored chapter, if it has had any beyond `known`.
    pub(super) fn changed_outside(self, known: &Edits, analysis: &Analysis) -> Option<(Edits, PgnGame)> {
        let stored = analysis.repertoires.chapter(self.id).ok()??;
        let edits = stored.edits.without(analysis.context.store.run);
        if known.includes(&edits) {
            return None;
        }
        Some((edits, parse(&stored.pgn).ok()?))
    }
}
