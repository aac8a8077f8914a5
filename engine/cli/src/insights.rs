//! The `insights` command.

use std::{
    cmp::Reverse,
    io::{self, IsTerminal, Write},
    path::Path,
};

use oakboard_insights::{BriefReview, Finding, Insights};
use oakboard_pgn::PgnGame;
use oakboard_rules::Color;
use oakboard_search::{Engine, Stop};
use oakboard_text::{Message, message, text};
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::human::is_played_by;

/// Prints what the games that can be read say. If some cannot, it then fails as `pgn` does.
pub(crate) fn run(path: &Path, player: &str, as_json: bool) -> Result<(), String> {
    let mut games = Vec::new();
    let mut number = 0;
    let reading = crate::pgn::for_each_game(path, |pgn, _| {
        number += 1;
        games.extend(
            Color::ALL
                .into_iter()
                .find(|&side| is_played_by(pgn, side, player))
                .map(|side| (number, pgn.clone(), side)),
        );
        Ok(())
    });
    if games.is_empty() {
        return reading.and(Err(text!(cli_no_moves_by, player, name = path.display().to_string())));
    }
    let found = games.len();
    games.retain(|(_, pgn, _)| BriefReview::LENGTHS.contains(&pgn.main_line().1.len()));
    if games.len() < found {
        let (shortest, longest) = BriefReview::LENGTHS.into_inner();
        // A message that cannot be shown is no reason to stop.
        let _ =
            writeln!(io::stderr(), "{}", text!(cli_lengths_left_out, count = found - games.len(), shortest, longest));
    }
    games.sort_by_cached_key(|(_, pgn, _)| {
        Reverse(["Date", "UTCDate", "UTCTime"].map(|tag| pgn.tag(tag).map(|it| it.replace('?', "0"))))
    });
    let insights = Insights::of(&summarise(&games).map_err(|error| error.to_string())?, None);
    let answer = if as_json { describe(&insights).to_string() } else { lines(&insights).join("\n") };
    crate::print(&answer).map_err(|error| error.to_string())?;
    reading
}

fn summarise(games: &[(usize, PgnGame, Color)]) -> Result<Vec<(usize, BriefReview)>, rayon::ThreadPoolBuildError> {
    if io::stderr().is_terminal() {
        let _ = writeln!(io::stderr(), "{}", text!(cli_reviewing_games, count = games.len()));
    }
    let one = |(number, pgn, side): &(usize, PgnGame, Color)| {
        let [summary] = BriefReview::of_sides(pgn, [*side], 0, &Stop::default());
        (*number, summary)
    };
    let pool = rayon::ThreadPoolBuilder::new().stack_size(Engine::THREAD_STACK).build()?;
    Ok(pool.install(|| games.par_iter().map(one).collect()))
}

fn lines(insights: &Insights<usize>) -> Vec<String> {
    let (habits, others): (Vec<_>, Vec<_>) = insights.findings.iter().partition(|finding| finding.is_habit);
    let mut messages = insights.messages();
    messages.extend(habits.into_iter().map(Finding::message));
    messages.extend((!others.is_empty()).then(|| message!(insights_costliest)));
    messages.extend(others.into_iter().map(Finding::message));
    messages.iter().map(Message::text).collect()
}

fn describe(insights: &Insights<usize>) -> Value {
    let finding = |finding: &Finding<usize>| {
        let hundredths = |rate: f64| (100.0 * rate).round() / 100.0;
        let [per_game, usual, above] = finding.rates.map(hundredths);
        let positions =
            finding.examples.iter().map(|(game, lapse)| json!({ "game": game, "ply": lapse.ply, "fen": lapse.fen }));
        let months = finding
            .months
            .iter()
            .map(|&(it, rate)| json!({ "year": it.year, "month": it.month, "per_game": hundredths(rate) }));
        json!({
            "id": finding.habit.id(),
            "text": finding.message().text(),
            "per_game": per_game,
            "usual": usual,
            "usual_200_above": above,
            "positions": positions.collect::<Vec<_>>(),
            "months": months.collect::<Vec<_>>(),
        })
    };
    let mut breakdown = insights.breakdown.clone();
    for (name, _) in &mut breakdown.openings {
        *name = oakboard_text::Language::current().opening(name);
    }
    let findings =
        |is_habit| insights.findings.iter().filter(|it| it.is_habit == is_habit).map(finding).collect::<Vec<_>>();
    json!({
        "games": insights.games,
        "games_needed": insights.games_needed,
        "rating": insights.rating,
        "text": insights.messages().iter().map(Message::text).collect::<Vec<_>>().join(" "),
        "habits": findings(true),
        "also_costly": findings(false),
        "breakdown": breakdown,
    })
}
