//! The stored games.

use oakboard_protocol::{GameResult, GameSummary, Source};
use oakboard_rules::{Color, Names};
use oakboard_text::{Value, message, text};

use super::{
    joined,
    new_game::clock,
    openings::{coded, translated},
    players::player,
    record::result,
};

/// The event of an analysis that has not been renamed. PGN is always English.
const UNNAMED_ANALYSIS: &str = "Analysis";

pub(crate) fn name(summary: &GameSummary, side: Color, names: Names) -> String {
    let given = &summary.players[side.index()];
    let is_between_profiles = summary.computer.is_none() && summary.own_side.is_some();
    if summary.source == Source::Played && !is_between_profiles || given.is_empty() {
        player(side, summary.computer, names).text()
    } else {
        given.clone()
    }
}

pub(crate) fn title(summary: &GameSummary, names: Names) -> String {
    if summary.source == Source::Analysis {
        return match summary.event.as_str() {
            "" | UNNAMED_ANALYSIS => text!(games_analysis),
            name => first_name(name).unwrap_or_else(|| name.into()),
        };
    }
    let [white, black] = Color::ALL.map(|side| name(summary, side, names));
    text!(games_title, white, black)
}

/// Returns a name that the app gave an analysis, such as `Analysis, 9 Mar 14:05 (2)`, in the player's language.
fn first_name(stored: &str) -> Option<String> {
    let (topic, when) = stored.rsplit_once(", ")?;
    let [day, month, time] = when.splitn(3, ' ').collect::<Vec<_>>()[..] else { return None };
    let month = (1..=12).find(|&number: &u8| message!(date_month, month = number).english() == month)?;
    let date = message!(date_day_month, day = day.parse::<u8>().ok().filter(|_| time.contains(':'))?, month);
    let topic =
        if topic == UNNAMED_ANALYSIS { Value::from(message!(games_analysis)) } else { translated(topic).into() };
    Some(text!(analysis_first_name, topic, date, time))
}

pub(crate) fn score(summary: &GameSummary) -> String {
    match (summary.own_result(), summary.result.as_str()) {
        (Some(own), _) => result(own),
        (_, "1/2-1/2") => "½–½".into(),
        (_, "*") if summary.source == Source::Played => text!(games_unfinished),
        (_, "*") => String::new(),
        (_, result) => result.replace('-', "–"),
    }
}

/// Returns what the record has, if an Undo has since changed the result.
pub(crate) fn undone_result(summary: &GameSummary) -> Option<String> {
    Some(match summary.undone_result()? {
        GameResult::Won => text!(games_first_won),
        GameResult::Drawn => text!(games_first_drawn),
        GameResult::Lost => text!(games_first_lost),
    })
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

pub(crate) fn particulars(summary: &GameSummary) -> String {
    joined([
        coded(&summary.eco, &summary.opening),
        text!(count_moves, count = summary.half_moves.div_ceil(2)),
        summary.clock.map(clock).unwrap_or_default(),
        if summary.hints > 0 { text!(count_hints, count = summary.hints) } else { String::new() },
        if summary.source == Source::Imported { summary.event.clone() } else { String::new() },
    ])
}

/// Returns the line under a game's title on the analysis board. `clocks` are white's and black's, as PGN has them.
pub(crate) fn subtitle(summary: &GameSummary, clocks: [Option<String>; 2], is_kept: bool) -> String {
    match (summary.source, clocks) {
        (Source::Analysis, _) if is_kept => text!(analysis_kept),
        (Source::Analysis, _) => text!(analysis_not_kept),
        (_, [None, None]) => super::joined([score(summary), date(&summary.date)]),
        (_, clocks) => {
            let [white, black] = clocks.map(|left| left.as_deref().unwrap_or("…").trim_start_matches("0:").to_owned());
            super::joined([score(summary), text!(analysis_clocks, white, black)])
        }
    }
}

#[cfg(test)]
mod tests {
    use oakboard_protocol::{Computer, GameResult, GameSummary, Source, Step, TimeControl};
    use oakboard_rules::{Color, Names};

    use super::{date, particulars, score, subtitle, title, undone_result};

    fn imported(result: &str) -> GameSummary {
        GameSummary {
            source: Source::Imported,
            players: ["Player 17".into(), String::new()],
            computer: None,
            result: result.into(),
            date: String::new(),
            clock: None,
            event: "Club night".into(),
            eco: String::new(),
            opening: "Ruy Lopez".into(),
            half_moves: 5,
            hints: 0,
            has_notes: false,
            first_result: None,
            own_side: None,
            given_moves: 0,
            resumable: None,
        }
    }

    fn played(result: &str) -> GameSummary {
        let computer = Some(Computer { opponent: Step::EASY.into(), color: Color::Black });
        GameSummary { source: Source::Played, computer, own_side: Some(Color::White), ..imported(result) }
    }

    #[test]
    fn a_title_has_the_names_that_are_given_or_else_who_played() {
        assert_eq!(title(&imported("*"), Names::RED), "Player 17 – Red");
        assert_eq!(title(&played("*"), Names::RED), "You – Easy");
    }

    #[test]
    fn an_analysis_goes_by_its_name() {
        let named = |event: &str| GameSummary { source: Source::Analysis, event: event.into(), ..imported("*") };
        assert_eq!(["", "My Sicilian"].map(|event| title(&named(event), Names::RED)), ["Analysis", "My Sicilian"]);
    }

    #[test]
    fn a_first_result_is_told_only_where_the_game_has_gone_otherwise() {
        let told = |result| undone_result(&GameSummary { first_result: Some(GameResult::Lost), ..played(result) });
        let stands = Some("Recorded as a loss: the first result stands.".to_owned());
        assert_eq!(["1-0", "*", "0-1"].map(told), [stands.clone(), stands, None]);
    }

    #[test]
    fn a_subtitle_has_the_score_and_the_clocks_or_says_whether_an_analysis_is_kept() {
        assert_eq!(subtitle(&imported("1-0"), [None, None], true), "1–0");
        assert_eq!(subtitle(&imported("1-0"), [Some("0:04:58".into()), None], true), "1–0 · Clocks 04:58 – …");
        let analysis = GameSummary { source: Source::Analysis, ..imported("*") };
        assert_eq!(subtitle(&analysis, [None, None], false), "Move for both sides");
        assert_eq!(subtitle(&analysis, [None, None], true), "Kept in your games");
    }

    #[test]
    fn the_score_is_the_players_own_against_the_computer() {
        let results = ["1-0", "0-1", "1/2-1/2", "*"];
        assert_eq!(results.map(|result| score(&played(result))), ["Won", "Lost", "Drawn", "Unfinished"]);
        assert_eq!(results.map(|result| score(&imported(result))), ["1–0", "0–1", "½–½", ""]);
    }

    #[test]
    fn the_particulars_leave_out_what_a_game_does_not_have() {
        assert_eq!(particulars(&imported("*")), "Ruy Lopez · 3 moves · Club night");
        let clock = Some(TimeControl::new(600, 5));
        let resigned = GameSummary { opening: String::new(), half_moves: 0, hints: 1, clock, ..played("0-1") };
        assert_eq!(particulars(&resigned), "0 moves · 10+5 · 1 hint");
    }

    #[test]
    fn a_date_shows_what_is_known_of_it() {
        let dates = ["2024.03.09", "2024.12.??", "2024.??.??", "2024.13.01", "last spring"];
        assert_eq!(dates.map(date), ["9 Mar 2024", "Dec 2024", "2024", "2024.13.01", "last spring"]);
    }
}
