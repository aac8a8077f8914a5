//! Games in the library.

use oakboard_protocol::{Listing, Source};
use oakboard_rules::{Color, Names};
use oakboard_text::text;

use super::{joined, players::player, record::result};

pub(crate) fn name(listing: &Listing, side: Color, names: Names) -> String {
    let given = &listing.players[side.index()];
    if listing.source == Source::Played || given.is_empty() {
        player(side, listing.computer, names).text()
    } else {
        given.clone()
    }
}

pub(crate) fn title(listing: &Listing, names: Names) -> String {
    if listing.source == Source::Analysis {
        return text!(games_analysis);
    }
    let [white, black] = Color::ALL.map(|side| name(listing, side, names));
    text!(games_title, white, black)
}

pub(crate) fn score(listing: &Listing) -> String {
    match (listing.own_result(), listing.result.as_str()) {
        (Some(own), _) => result(own),
        (_, "1/2-1/2") => "½–½".into(),
        (_, "*") if listing.source == Source::Played => text!(games_unfinished),
        (_, "*") => String::new(),
        (_, result) => result.replace('-', "–"),
    }
}

/// Returns as much of a PGN date as is known. One that is not in PGN's form stays as it was written.
pub(crate) fn date(pgn: &str) -> String {
    let parts: Vec<_> = pgn.split('.').map(|part| part.parse::<usize>().ok()).collect();
    match parts[..] {
        [Some(year @ 1000..), Some(month @ 1..=12), Some(day)] => text!(date_day_month_year, day, month, year),
        [Some(year @ 1000..), Some(month @ 1..=12), None] => text!(date_month_year, month, year),
        [Some(year @ 1000..), None, None] => year.to_string(),
        _ => pgn.into(),
    }
}

/// Returns a time control such as `10+5`, in minutes and seconds.
fn clock(time_control: &str) -> Option<String> {
    let (seconds, increment) = time_control.split_once('+').unwrap_or((time_control, "0"));
    let seconds: u32 = seconds.parse().ok()?;
    let increment: u32 = increment.parse().ok()?;
    seconds.is_multiple_of(60).then(|| format!("{}+{increment}", seconds / 60))
}

pub(crate) fn particulars(listing: &Listing) -> String {
    joined([
        listing.opening.clone(),
        text!(count_moves, count = listing.half_moves.div_ceil(2)),
        clock(&listing.time_control).unwrap_or_default(),
        if listing.hints > 0 { text!(count_hints, count = listing.hints) } else { String::new() },
        if listing.source == Source::Imported { listing.event.clone() } else { String::new() },
    ])
}

#[cfg(test)]
mod tests {
    use super::{clock, date};

    #[test]
    fn a_date_shows_what_is_known_of_it() {
        let dates = ["2024.03.09", "2024.12.??", "2024.??.??", "2024.13.01", "last spring"];
        assert_eq!(dates.map(date), ["9 Mar 2024", "Dec 2024", "2024", "2024.13.01", "last spring"]);
    }

    #[test]
    fn only_a_clock_of_whole_minutes_is_shown() {
        assert_eq!(["600+5", "180", "90+1", "-"].map(clock), [Some("10+5".into()), Some("3+0".into()), None, None]);
    }
}
