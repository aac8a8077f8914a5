//! A stored game: where it came from, and what follows from its text.

use oakboard_pgn::{PgnGame, Reader, internals::Place};
use oakboard_protocol::{Computer, GameId, GameSummary, Source};
use oakboard_rules::Color;
use oakboard_text::{Message, message};
use serde::{Deserialize, Serialize};

use super::{
    Edits, StoredReview,
    facts::{Facts, searchable},
    opening_tags,
    tags::{clock, date, is_of_an_analysis, known, player},
};
use crate::{context::time::now, digest::Digest, played::SavedGame};

/// What is known of a game besides its text. A backup has it in this form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct GameInfo {
    /// Names the game on every device, whatever becomes of its text.
    pub(crate) origin: Digest,
    pub(crate) source: Source,
    pub(crate) added_at: u32,
    pub(crate) annotated: bool,
    pub(crate) game: Option<GameId>,
    pub(crate) computer: Option<Computer>,
    /// The player's side against another profile, or the side of an imported game that had one of their names when it
    /// was read.
    #[serde(skip)]
    pub(crate) named_side: Option<Color>,
}

impl GameInfo {
    pub(crate) fn new(origin: Digest, source: Source) -> Self {
        Self { origin, source, added_at: now(), annotated: false, game: None, computer: None, named_side: None }
    }

    pub(super) fn own_side(&self) -> Option<Color> {
        self.computer.map(|computer| !computer.color).or(self.named_side)
    }

    pub(crate) fn summary(&self, pgn: &PgnGame) -> GameSummary {
        let end = pgn.line_end(&Place::default());
        let [eco, opening] = opening_tags::code_and_name(pgn);
        let own_side = self.own_side();
        GameSummary {
            source: if is_of_an_analysis(pgn) { Source::Analysis } else { self.source },
            players: Color::ALL.map(|side| player(pgn, side)),
            computer: self.computer,
            own_side,
            given_moves: 0,
            result: known(pgn, "Result"),
            date: date(pgn),
            clock: clock(pgn, own_side.unwrap_or(Color::White)),
            event: known(pgn, "Event"),
            eco,
            opening,
            half_moves: end.main_line_ply().unwrap_or_default(),
            hints: known(pgn, "Hints").parse().unwrap_or_default(),
            has_notes: pgn.has_notes(),
            first_result: None,
            resumable: None,
        }
    }
}

/// Returns the game that a stored text holds, or why it holds none.
pub(crate) fn parse(text: &str) -> Result<PgnGame, Message> {
    match Reader::of_stored(text).next().ok_or_else(|| message!(cause_text_lost))? {
        Ok(pgn) => Ok(pgn),
        // It has been reported once, when it came in.
        Err(fault) => fault.kept().cloned().ok_or_else(|| fault.reason_message()),
    }
}

/// Fails if a game's text is more than an import would take.
pub(crate) fn check_limits(text: &str) -> Result<(), Message> {
    match Reader::of_text(text).next() {
        Some(Err(fault)) if fault.kept().is_none() => Err(fault.reason_message()),
        _ => Ok(()),
    }
}

/// A game as its row has it.
pub(crate) struct StoredGame {
    pub(crate) info: GameInfo,
    /// It is empty if it was lost to damage.
    pub(crate) text: String,
    pub(crate) edits: Edits,
    /// For a played game, what its text is made from.
    pub(crate) play: Option<SavedGame>,
    /// The played game that it is another way of.
    pub(crate) twin_of: Option<GameId>,
    /// It is unfinished, and not deleted.
    pub(crate) is_resumable: bool,
}

impl StoredGame {
    /// Returns a played game as it stands, with the variations and comments of `notes`.
    pub(super) fn played_with_notes(&self, notes: Option<&PgnGame>) -> Option<PgnGame> {
        let saved = self.play.as_ref()?;
        let mut pgn = saved.replay().ok()?.to_pgn(saved.started_at);
        if let Some(notes) = notes {
            pgn.absorb(notes);
        }
        Some(pgn)
    }

    /// Returns it with another text. A played game takes only the notes of that, since it may have gone on.
    pub(super) fn with_notes(&self, pgn: PgnGame) -> PreparedGame {
        let pgn = self.played_with_notes(Some(&pgn)).unwrap_or(pgn);
        PreparedGame::new(GameInfo { annotated: true, ..self.info }, &pgn)
    }

    pub(crate) fn summary(&self, pgn: &PgnGame) -> GameSummary {
        GameSummary {
            first_result: self.play.as_ref().and_then(|saved| saved.first_result),
            resumable: if self.is_resumable { self.info.game } else { None },
            given_moves: self.play.as_ref().and_then(|saved| saved.given).unwrap_or(0),
            ..self.info.summary(pgn)
        }
    }
}

/// A game that is ready to be written.
#[derive(Clone)]
pub(crate) struct PreparedGame {
    pub(crate) info: GameInfo,
    pub(crate) text: String,
    pub(super) digest: Digest,
    pub(super) facts: Facts,
    /// This and the next are what it brings from a backup or an earlier format.
    pub(super) edits: Edits,
    pub(super) review: Option<StoredReview>,
}

impl PreparedGame {
    pub(crate) fn new(info: GameInfo, pgn: &PgnGame) -> Self {
        Self::with_text(info, pgn, pgn.to_string())
    }

    /// Returns a game that keeps the text which it was read from, to the letter.
    pub(crate) fn with_text(info: GameInfo, pgn: &PgnGame, text: String) -> Self {
        Self::of(info, text, Facts::of(info, pgn))
    }

    /// Returns a game whose text no longer reads, with the result and the words that it was stored with.
    pub(crate) fn unreadable(info: GameInfo, text: String, result: String, words: &str) -> Self {
        Self::of(info, text, Facts { result, words: searchable(words), ..Facts::default() })
    }

    fn of(info: GameInfo, text: String, facts: Facts) -> Self {
        Self { info, digest: Digest::of(&text), text, facts, edits: Edits::default(), review: None }
    }

    pub(crate) fn with_edits(self, edits: Edits) -> Self {
        Self { edits: edits.or_uncounted(self.info.annotated, &self.text), ..self }
    }

    pub(crate) fn with_review(self, review: Option<StoredReview>) -> Self {
        Self { review, ..self }
    }

    pub(super) fn imported(pgn: &PgnGame, added_at: u32) -> Self {
        let prepared = Self::new(GameInfo { added_at, ..GameInfo::new(Digest([0; 16]), Source::Imported) }, pgn);
        Self { info: GameInfo { origin: prepared.digest, ..prepared.info }, ..prepared }
    }
}
