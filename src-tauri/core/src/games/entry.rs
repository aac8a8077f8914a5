//! A game in the library: where it came from, and what follows from its text.

use oakboard_coach::SearchCache;
use oakboard_pgn::{Reader, Record, internals::Place};
use oakboard_protocol::{Computer, GameId, Listing, Source};
use serde::{Deserialize, Serialize};

use crate::{context::time::now, digest::Digest, play::opening};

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

    pub(crate) fn listing(&self, record: &Record) -> Listing {
        let end = record.line_end(&Place::default());
        let named = Some(known(record, "Opening")).filter(|name| !name.is_empty());
        Listing {
            source: self.source,
            players: ["White", "Black"].map(|name| known(record, name)),
            computer: self.computer,
            result: known(record, "Result"),
            date: known(record, "Date"),
            time_control: known(record, "TimeControl"),
            event: known(record, "Event"),
            opening: named.or_else(|| opening(&record.game_at(&end)).map(Into::into)).unwrap_or_default(),
            half_moves: end.main_line_ply().unwrap_or_default(),
            hints: known(record, "Hints").parse().unwrap_or_default(),
            resumable: None,
        }
    }
}

/// A tag's value, or an empty text if it is missing or says that it is not known.
fn known(record: &Record, name: &str) -> String {
    let value = record.tag(name).filter(|value| value.contains(|c| !"?.-".contains(c))).unwrap_or_default();
    value.chars().take(LONGEST_LISTED).collect()
}

/// The game that a stored text holds, or why it holds none.
pub(crate) fn parse(pgn: &str) -> Result<Record, String> {
    match Reader::of_stored(pgn).next().ok_or("its text was lost when the library was damaged")? {
        Ok(record) => Ok(record),
        // It has been reported once, when it came in.
        Err(fault) => fault.kept().cloned().ok_or_else(|| fault.reason()),
    }
}

/// Fails if a game's text is more than an import would take.
pub(crate) fn check_limits(pgn: &str) -> Result<(), String> {
    match Reader::of_text(pgn).next() {
        Some(Err(fault)) if fault.kept().is_none() => Err(fault.reason()),
        _ => Ok(()),
    }
}

/// A game that is ready to be written.
pub(crate) struct PreparedGame {
    pub(crate) head: GameInfo,
    pub(crate) pgn: String,
    pub(super) digest: Digest,
    pub(super) result: String,
    pub(super) words: String,
    /// Those of its review, if it comes with one.
    pub(super) searches: Option<SearchCache>,
}

impl PreparedGame {
    pub(crate) fn new(head: GameInfo, record: &Record) -> Self {
        let pgn = record.to_string();
        let listing = head.listing(record);
        let words = SEARCHED_TAGS.map(|name| known(record, name)).join(" ") + " " + &listing.opening;
        Self { head, digest: Digest::of(&pgn), pgn, result: listing.result, words: searchable(&words), searches: None }
    }

    /// Gives it the searches of its review.
    pub(crate) fn with_review(self, searches: Option<SearchCache>) -> Self {
        Self { searches, ..self }
    }

    pub(super) fn imported(record: &Record, added_at: u32) -> Self {
        let draft = Self::new(GameInfo { added_at, ..GameInfo::new(Digest([0; 16]), Source::Imported) }, record);
        Self { head: GameInfo { origin: draft.digest, ..draft.head }, ..draft }
    }
}

/// Without capitals, and with the apostrophe that a phone's keyboard curls made straight.
pub(super) fn searchable(text: &str) -> String {
    text.to_lowercase().replace('’', "'")
}
