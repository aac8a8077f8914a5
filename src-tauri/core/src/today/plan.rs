//! What fits into the player's minutes.

use oakboard_protocol::{Part, PartKind};

/// More than so many in a day would be cramming, and grinding.
const MOST_FIRST_LESSONS: usize = 3;
const MOST_PUZZLES: usize = 8;

/// Returns the seconds that one of a kind is reckoned to take.
pub(super) fn seconds(kind: PartKind) -> usize {
    match kind {
        PartKind::Lines(_) => 10,
        PartKind::Missed => 30,
        PartKind::Mistakes | PartKind::Puzzles(_) => 45,
        PartKind::Lessons => 4 * 60,
        PartKind::Game => 9 * 60,
        PartKind::Review => 3 * 60,
    }
}

/// What there is to do today, with what has been done already.
pub(super) struct Offer {
    /// What comes back by spaced repetition. Each has all that was due this morning as `planned`.
    pub(super) due: Vec<Part>,
    pub(super) has_next_lesson: bool,
    pub(super) lessons_done: usize,
    /// Until then, there are only lessons.
    pub(super) knows_the_rules: bool,
    pub(super) puzzles: PartKind,
    pub(super) puzzles_done: usize,
    pub(super) has_played: bool,
    pub(super) has_reviewed: bool,
}

/// What is due comes first, and new work only where there is time left. So a backlog holds up what would add to it.
pub(super) fn plan(minutes: u8, offer: &Offer) -> Vec<Part> {
    let mut left = usize::from(minutes) * 60;
    let mut fit = |kind, wanted: usize, done| {
        let planned = wanted.min(left / seconds(kind));
        left -= planned * seconds(kind);
        Part { kind, planned, done }
    };
    let mut parts: Vec<_> = offer.due.iter().map(|part| fit(part.kind, part.planned, part.done)).collect();

    let most_lessons = if offer.knows_the_rules { 1 } else { MOST_FIRST_LESSONS };
    let lessons = if offer.has_next_lesson { most_lessons } else { offer.lessons_done.min(most_lessons) };
    parts.push(fit(PartKind::Lessons, lessons, offer.lessons_done));

    if offer.knows_the_rules {
        let game_and_review = seconds(PartKind::Game) + seconds(PartKind::Review);
        let games = usize::from(left >= game_and_review);
        let puzzles = MOST_PUZZLES.min((left - games * game_and_review) / seconds(offer.puzzles));
        parts.extend([
            Part { kind: offer.puzzles, planned: puzzles, done: offer.puzzles_done },
            Part { kind: PartKind::Game, planned: games, done: offer.has_played.into() },
            Part { kind: PartKind::Review, planned: games, done: offer.has_reviewed.into() },
        ]);
    }
    parts.retain(|part| part.planned > 0);
    parts
}
