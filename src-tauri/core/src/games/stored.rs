//! A stored game: where it came from, and what follows from its text.

use deunicode::deunicode;
use oakboard_pgn::{PgnGame, Reader, internals::Place};
use oakboard_protocol::{Computer, GameId, GameSummary, Source};
use oakboard_text::{Message, message};
use serde::{Deserialize, Serialize};

use super::StoredReview;
use crate::{context::time::now, digest::Digest, notation::opening, played::SavedGame};

const SEARCHED_TAGS: [&str; 6] = ["White", "Black", "Event", "Site", "Date", "ECO"];
/// In characters. The list neither shows nor searches more of a tag than this.
const LONGEST_LISTED: usize = 120;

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
}

impl GameInfo {
    pub(crate) fn new(origin: Digest, source: Source) -> Self {
        Self { origin, source, added_at: now(), annotated: false, game: None, computer: None }
    }

    pub(crate) fn summary(&self, pgn: &PgnGame) -> GameSummary {
        let end = pgn.line_end(&Place::default());
        let named = Some(known(pgn, "Opening")).filter(|name| !name.is_empty());
        GameSummary {
            source: self.source,
            players: ["White", "Black"].map(|name| known(pgn, name)),
            computer: self.computer,
            own_side: self.computer.map(|computer| !computer.color),
            given_moves: 0,
            result: known(pgn, "Result"),
            date: known(pgn, "Date"),
            time_control: known(pgn, "TimeControl"),
            event: known(pgn, "Event"),
            opening: named.or_else(|| opening(&pgn.game_at(&end)).map(Into::into)).unwrap_or_default(),
            half_moves: end.main_line_ply().unwrap_or_default(),
            hints: known(pgn, "Hints").parse().unwrap_or_default(),
            resumable: None,
        }
    }
}

/// Returns a tag's value, or an empty text if it is missing or says that it is not known.
fn known(pgn: &PgnGame, name: &str) -> String {
    let value = pgn.tag(name).filter(|value| value.contains(|c| !"?.-".contains(c))).unwrap_or_default();
    value.chars().take(LONGEST_LISTED).collect()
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
    /// For a played game, what its text is made from.
    pub(crate) play: Option<SavedGame>,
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

    pub(crate) fn summary(&self, pgn: &PgnGame) -> GameSummary {
        GameSummary {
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
    pub(super) result: String,
    pub(super) words: String,
    pub(super) review: Option<StoredReview>,
}

impl PreparedGame {
    pub(crate) fn new(info: GameInfo, pgn: &PgnGame) -> Self {
        let text = pgn.to_string();
        let summary = info.summary(pgn);
        let words = SEARCHED_TAGS.map(|name| known(pgn, name)).join(" ") + " " + &summary.opening;
        Self { info, digest: Digest::of(&text), text, result: summary.result, words: searchable(&words), review: None }
    }

    /// Returns a game whose text, result and words have been stored before, without reading it again.
    pub(crate) fn as_stored(info: GameInfo, text: String, result: String, words: &str) -> Self {
        Self { info, digest: Digest::of(&text), text, result, words: searchable(words), review: None }
    }

    pub(crate) fn with_review(self, review: Option<StoredReview>) -> Self {
        Self { review, ..self }
    }

    pub(super) fn imported(pgn: &PgnGame, added_at: u32) -> Self {
        let prepared = Self::new(GameInfo { added_at, ..GameInfo::new(Digest([0; 16]), Source::Imported) }, pgn);
        Self { info: GameInfo { origin: prepared.digest, ..prepared.info }, ..prepared }
    }
}

/// Returns a text in small ASCII letters, so that "muller" finds Müller. Other scripts are spelt out in them.
pub(super) fn searchable(text: &str) -> String {
    // Format 1 stored small letters, which must be spelt out alike. Spelling out can bring capitals back.
    deunicode(&text.to_lowercase()).to_ascii_lowercase()
}
