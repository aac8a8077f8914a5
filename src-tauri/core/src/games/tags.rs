//! What a game's tags say, in the forms that the list shows and compares.

use oakboard_pgn::PgnGame;
use oakboard_protocol::{OwnName, TimeControl};
use oakboard_rules::Color;

/// In characters. The list neither shows nor searches more of a tag than this.
const LONGEST_LISTED: usize = OwnName::LONGEST;
/// The tags that give the time of day, the best first.
pub(super) const TIMES: [&str; 4] = ["UTCTime", "Time", "StartTime", "EndTime"];
/// The tag by which an analysis is known wherever its PGN is imported, and its value.
pub(crate) const KIND_TAG: &str = "OakboardKind";
pub(crate) const ANALYSIS: &str = "Analysis";

/// Returns whether a game's tags are those of an analysis. An earlier release gave each one the same name, and no mark.
pub(super) fn is_of_an_analysis(pgn: &PgnGame) -> bool {
    let is_unmarked_one = ["Event", "White", "Black"].map(|name| pgn.tag(name)) == [ANALYSIS, "?", "?"].map(Some);
    pgn.tag(KIND_TAG) == Some(ANALYSIS) || is_unmarked_one
}

/// Returns whether an analysis still has the name that it began with, such as `Analysis, 9 Mar 14:05 (2)`.
pub(super) fn has_automatic_name(pgn: &PgnGame) -> bool {
    let name = known(pgn, "Event");
    let (_, when) = name.rsplit_once(", ").unwrap_or_default();
    let words: Vec<_> = when.split(' ').collect();
    name == ANALYSIS || matches!(words[..], [day, _, time, ..] if day.parse::<u8>().is_ok() && time.contains(':'))
}

/// Returns whether a value says more than that it is not known.
pub(super) fn is_known(value: &str) -> bool {
    value.contains(|c| !"?.-".contains(c))
}

/// Returns a tag's value, or an empty text if it is missing or says that it is not known.
pub(crate) fn known(pgn: &PgnGame, name: &str) -> String {
    pgn.tag(name).filter(|value| is_known(value)).unwrap_or_default().chars().take(LONGEST_LISTED).collect()
}

pub(super) fn player(pgn: &PgnGame, side: Color) -> String {
    known(pgn, side.choose("White", "Black"))
}

/// Returns the date as PGN has it. Lichess's database has only the one in UTC.
pub(super) fn date(pgn: &PgnGame) -> String {
    let date = known(pgn, "Date");
    if date.is_empty() { known(pgn, "UTCDate") } else { date }
}

/// Returns the clock as one side had it, if the tags give a single period such as `600+5`.
pub(super) fn clock(pgn: &PgnGame, own_side: Color) -> Option<TimeControl> {
    let period = |side: Color| {
        let text = pgn.tag(side.choose("WhiteTimeControl", "BlackTimeControl")).or(pgn.tag("TimeControl"))?;
        let (seconds, increment) = text.split_once('+').unwrap_or((text, "0"));
        seconds.parse().ok().zip(increment.parse().ok())
    };
    let ((seconds, increment), (others, _)) = period(own_side).zip(period(!own_side))?;
    let delay = pgn.tag("Delay").and_then(|delay| delay.parse().ok());
    Some(TimeControl {
        seconds,
        increment: delay.unwrap_or(increment),
        is_delay: delay.is_some(),
        opponent_seconds: (others != seconds).then_some(others),
    })
}

/// Returns a text in small letters and with single spaces, as names are compared.
pub(super) fn fold(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}

#[cfg(test)]
mod tests {
    use oakboard_rules::Game;

    use super::*;

    #[test]
    fn a_clock_is_read_from_its_tags_as_one_side_had_it() {
        let of = |tags: &[(&str, &str)]| {
            let pgn = PgnGame::new(&Game::default(), tags.iter().map(|&(name, value)| (name, value.to_owned())));
            clock(&pgn, Color::Black)
        };
        let plain = ["600+5", "90", "-", "40/7200:3600"].map(|value| of(&[("TimeControl", value)]));
        assert_eq!(plain, [Some(TimeControl::new(600, 5)), Some(TimeControl::new(90, 0)), None, None]);
        assert_eq!(
            of(&[("TimeControl", "?"), ("WhiteTimeControl", "60+0"), ("BlackTimeControl", "600+0"), ("Delay", "3")]),
            Some(TimeControl { seconds: 600, increment: 3, is_delay: true, opponent_seconds: Some(60) })
        );
    }
}
