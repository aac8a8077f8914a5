//! Openings: their names, the explorer, and the repertoires.

use oakboard_openings::{Band, Starter, Tally};
use oakboard_protocol::{CardCounts, Departure, Explored, ExploredMove, MoveLabel, OpeningName, Sample};
use oakboard_rules::{Color, Names};
use oakboard_text::{Language, message, text};

use super::{joined, moves, paragraph, practice::wait};

/// The event of the chapter that lines from the board go into. PGN is always English.
const OWN_LINES: &str = "My lines";

pub(crate) fn name(OpeningName { eco, name }: &OpeningName) -> String {
    coded(eco, name)
}

/// Returns an opening's name after its code. Either may be empty.
pub(crate) fn coded(eco: &str, name: &str) -> String {
    text!(opening_coded, eco, name = translated(name)).trim().into()
}

/// Returns an opening's name in the player's language, as far as it is one that the app knows.
pub(crate) fn translated(name: &str) -> String {
    moves(&Language::current().opening(name))
}

/// Returns a move after its number, such as `3… Nf6`.
pub(crate) fn numbered(label: &MoveLabel) -> String {
    format!("{}\u{a0}{}", label.label(false).unwrap_or_default(), moves(&label.san))
}

pub(crate) fn percent(part: u32, whole: u32) -> u32 {
    (100.0 * f64::from(part) / f64::from(whole.max(1))).round() as u32
}

pub(crate) fn sample(sample: Sample, names: Names) -> String {
    let [middle, high] = Band::BOUNDS;
    match sample {
        Sample::People(Band::Low) => text!(sample_under, rating = middle),
        Sample::People(Band::Middle) => text!(sample_between, from = middle, to = high - 1),
        Sample::People(Band::High) => text!(sample_from, rating = high),
        Sample::Library(Some(side)) => text!(sample_own, side = names.side(side)),
        Sample::Library(None) => text!(sample_library),
    }
}

pub(crate) fn about_the_sample(explored: &Explored) -> String {
    match (explored.of.sample, explored.indexed, explored.all.games()) {
        (Sample::People(_), _, 0) => text!(explorer_too_few),
        (Sample::People(_), _, count) => text!(explorer_people, count),
        (_, Some(percent), _) => text!(explorer_indexing, percent),
        (Sample::Library(Some(_)), _, 0) => text!(explorer_none_own),
        (_, _, 0) => text!(explorer_none),
        (_, _, count) => text!(explorer_library, count),
    }
}

/// Returns all that a row of the explorer shows, for a screen reader.
pub(crate) fn explored(
    ExploredMove { label, tally, in_repertoire, .. }: &ExploredMove,
    all: Tally,
    names: Names,
) -> String {
    let mut sentences = vec![message!(
        explorer_row,
        san = moves(&label.san),
        count = tally.games(),
        percent = percent(tally.games(), all.games())
    )];
    if tally.finished() > 0 {
        let [first, second] = Color::ALL.map(|side| names.side(side));
        let [first_won, second_won, drawn] =
            [tally.wins[0], tally.wins[1], tally.draws].map(|it| percent(it, tally.finished()));
        sentences.push(message!(explorer_scores, first, first_won, second, second_won, drawn));
    }
    let prepared = Color::ALL.into_iter().filter(|side| in_repertoire[side.index()]);
    sentences.extend(prepared.map(|side| message!(explorer_in_repertoire, side = names.side(side))));
    paragraph(sentences)
}

pub(crate) fn repertoire(side: Color, names: Names) -> String {
    text!(repertoire_title, side = names.side(side))
}

pub(crate) fn chapter(name: &str) -> String {
    match name {
        "" => text!(chapter_unnamed),
        OWN_LINES => text!(chapter_own_lines),
        name => Language::current().translate(name).into(),
    }
}

/// Returns its name, and what it is like.
pub(crate) fn starter(starter: Starter) -> (String, String) {
    match starter {
        Starter::E4 => (text!(starter_e4), text!(starter_e4_about)),
        Starter::D4 => (text!(starter_d4), text!(starter_d4_about)),
        Starter::AgainstE4 => (text!(starter_against_e4), text!(starter_against_e4_about)),
        Starter::AgainstD4 => (text!(starter_against_d4), text!(starter_against_d4_about)),
    }
}

pub(crate) fn cards_heading(cards: &CardCounts) -> String {
    match *cards {
        CardCounts { due: count @ 1.., .. } => text!(repertoire_due, count),
        CardCounts { new: count @ 1.., .. } => text!(repertoire_new, count),
        _ => text!(practice_nothing_due),
    }
}

pub(crate) fn cards(cards: &CardCounts) -> String {
    let seen = message!(repertoire_seen, seen = cards.all - cards.new, count = cards.all);
    let next =
        cards.next_due_in.filter(|_| cards.due == 0).map(|seconds| message!(cards_next_due, when = wait(seconds)));
    paragraph([if cards.new == cards.all { message!(repertoire_how_it_goes) } else { seen }].into_iter().chain(next))
}

pub(crate) fn cards_in_short(cards: &CardCounts) -> String {
    let unless_none = |count, said| if count > 0 { said } else { String::new() };
    match *cards {
        CardCounts { all: 0, .. } => text!(repertoire_not_begun),
        CardCounts { due: 0, new: 0, .. } => text!(practice_nothing_due),
        CardCounts { due, new, .. } => joined([
            unless_none(due, text!(repertoire_due_in_short, count = due)),
            unless_none(new, text!(repertoire_new_in_short, count = new)),
        ]),
    }
}

pub(crate) fn departure(Departure { side, played, expected, is_due, .. }: &Departure) -> String {
    let Some(played) = played else { return text!(departure_none) };
    let (is_own, played) = (played.color == *side, numbered(played));
    match expected.first().map(numbered) {
        None => text!(departure_line_ended, played),
        Some(_) if !is_own => text!(departure_opponent, played),
        Some(expected) => paragraph(
            [message!(departure_player, played, expected)].into_iter().chain(is_due.then(|| message!(departure_due))),
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_departure_says_who_left_and_where() {
        let label = |color, san: &str| MoveLabel { number: 3, color, san: san.into() };
        let said = |played, expected, is_due| {
            departure(&Departure { side: Color::White, ply: 4, played, expected, is_due, gap: None })
                .replace('\u{a0}', " ")
        };
        assert_eq!(
            said(Some(label(Color::White, "Bb5")), vec![label(Color::White, "Bc4")], true),
            "You left your repertoire with 3. Bb5: it has 3. Bc4. That position is due today."
        );
        let reply = || Some(label(Color::Black, "h6"));
        assert_eq!(
            said(reply(), vec![label(Color::Black, "Bc5")], false),
            "Your opponent left your repertoire with 3… h6."
        );
        assert_eq!(said(reply(), Vec::new(), false), "You followed your repertoire to its end, before 3… h6.");
        assert_eq!(said(None, Vec::new(), false), "The game never left your repertoire.");
    }

    #[test]
    fn the_cards_in_short_name_only_what_there_is() {
        let said = |all, due, new| cards_in_short(&CardCounts { all, due, new, next_due_in: None });
        assert_eq!([said(9, 2, 3), said(9, 0, 3)], ["2 due · 3 new", "3 new"]);
        assert_ne!(said(0, 0, 0), said(9, 0, 0));
    }
}
