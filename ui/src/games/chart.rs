//! The results in the record, over time and by level.

use js_sys::Date;
use leptos::prelude::*;
use oakboard_protocol::{DatedResult, GameResult, ListResults};
use oakboard_text::{Value, text};
use web_sys::Element;

use super::{
    GamesQuery,
    query::remembered,
    tally::{COLUMNS, Day, Period, Tally, greatest, tallies},
};
use crate::{backend::Backend, classes, route, widgets::depend_on, words};

const RESULTS: [GameResult; 3] = [GameResult::Won, GameResult::Drawn, GameResult::Lost];
const WIDTH: f64 = 300.0;
const COLUMN_HEIGHT: f64 = 90.0;
/// The room for a line of text.
const LINE: f64 = 18.0;
const LEVEL_NAME_WIDTH: f64 = 66.0;
const ROW: f64 = 24.0;
const SECONDS_A_DAY: i64 = 86_400;

/// Returns a stacked bar. `place` turns a part's start and length, in games, into its box.
fn bar(tally: Tally, name: Value, place: impl Fn(f64, f64) -> [f64; 4]) -> AnyView {
    let Tally { won, drawn, lost } = tally;
    let part = |(result, start, count): (GameResult, usize, usize)| {
        let [x, y, width, height] = place(start as f64, count as f64);
        view! { <rect class=classes::result(result) x=x y=y width=width height=height /> }
    };
    view! {
        <g role="img" aria-label=text!(chart_bar, name, won, drawn, lost)>
            {tally.parts().map(part).collect_view()}
        </g>
    }
    .into_any()
}

fn label(x: f64, y: f64, anchor: &'static str, text: String) -> AnyView {
    view! {
        <text x=x y=y text-anchor=anchor aria-hidden="true">
            {text}
        </text>
    }
    .into_any()
}

fn local_day(seconds: u64) -> Day {
    let date = Date::new(&(seconds as f64 * 1000.0).into());
    let local_seconds = seconds as i64 - date.get_timezone_offset() as i64 * 60;
    Day {
        since_1970: local_seconds.div_euclid(SECONDS_A_DAY),
        year: date.get_full_year().into(),
        month: date.get_month().into(),
    }
}

fn period_name(period: Period, number: i64) -> String {
    let day = |day: i64| {
        let date = Date::new(&((day * SECONDS_A_DAY) as f64 * 1000.0).into());
        text!(date_day_month, day = date.get_utc_date(), month = date.get_utc_month() + 1)
    };
    match period {
        Period::Day => day(number),
        Period::Week => day(number * 7 - 3),
        Period::Month => text!(date_month_year, month = number.rem_euclid(12) + 1, year = number / 12),
        Period::Year => number.to_string(),
    }
}

/// Returns the chart over time, unless no result has a date. The oldest comes first.
fn over_time(results: &[DatedResult]) -> Option<AnyView> {
    let day = |dated: &DatedResult| dated.played_at.map(local_day);
    let first = results.iter().find_map(day)?;
    let last = day(results.last()?)?;
    let period = Period::fitting(first, last);
    let heading = match period {
        Period::Day => text!(chart_by_day),
        Period::Week => text!(chart_by_week),
        Period::Month => text!(chart_by_month),
        Period::Year => text!(chart_by_year),
    };
    let tallies = tallies(results, |dated| Some(period.number(day(dated)?)));
    let start = period.number(last) - COLUMNS + 1;
    let step = WIDTH / COLUMNS as f64;
    let scale = COLUMN_HEIGHT / greatest(&tallies) as f64;
    let floor = LINE + COLUMN_HEIGHT;
    let column = |(&number, tally): (&i64, &Tally)| {
        let x = (number - start) as f64 * step;
        [
            bar(*tally, period_name(period, number).into(), |below, count| {
                [x + 3.0, floor - (below + count) * scale, step - 6.0, count * scale]
            }),
            label(x + step / 2.0, floor - tally.total() as f64 * scale - 5.0, "middle", tally.total().to_string()),
        ]
    };
    let chart = view! {
        <h3>{heading.clone()}</h3>
        <svg class="chart" role="group" aria-label=heading viewBox=format!("0 0 {WIDTH} {}", floor + LINE)>
            <line x1="0" x2=WIDTH y1=floor y2=floor />
            {tallies.range(start..).flat_map(column).collect_view()}
            {label(0.0, floor + LINE - 3.0, "start", period_name(period, start))}
            {label(WIDTH, floor + LINE - 3.0, "end", period_name(period, start + COLUMNS - 1))}
        </svg>
    };
    Some(chart.into_any())
}

fn undated(results: &[DatedResult]) -> Option<AnyView> {
    let count = results.iter().filter(|dated| dated.played_at.is_none()).count();
    (count > 0).then(|| view! { <p class="aside">{text!(chart_undated, count)}</p> }.into_any())
}

fn by_level(results: &[DatedResult]) -> AnyView {
    let tallies = tallies(results, |dated| Some(dated.opponent));
    let scale = (WIDTH - 2.0 * LEVEL_NAME_WIDTH) / greatest(&tallies) as f64;
    let row = |(row, (&opponent, tally)): (usize, (_, &Tally))| {
        let y = row as f64 * ROW;
        let name = words::players::opponent(opponent);
        [
            bar(*tally, name.clone().into(), |before, count| {
                [LEVEL_NAME_WIDTH + before * scale, y + 4.0, count * scale, ROW - 8.0]
            }),
            label(0.0, y + 16.0, "start", name.text()),
            label(WIDTH, y + 16.0, "end", text!(chart_wins, won = tally.won, total = tally.total())),
        ]
    };
    view! {
        <h3>{text!(chart_by_level)}</h3>
        <svg
            class="chart"
            role="group"
            aria-label=text!(chart_by_level)
            viewBox=format!("0 0 {WIDTH} {}", tallies.len() as f64 * ROW)
        >
            {tallies.iter().enumerate().flat_map(row).collect_view()}
        </svg>
    }
    .into_any()
}

#[component]
pub(super) fn Results() -> impl IntoView {
    let query = GamesQuery::get();
    // A restore may give a result its date, which changes no total.
    let changes = Backend::get().select(|state| (state.counts.games_changed, state.record.totals.clone()));
    let results = remembered(query.last_results, move || {
        depend_on(changes);
        ListResults
    });
    let key = |result| {
        view! {
            <span>
                <span class=format!("mark {}", classes::result(result))></span>
                {words::record::result(result)}
            </span>
        }
    };
    let charts = move || {
        results.get().map(|results| match &results[..] {
            [] => view! {
                <p class="aside">
                    {text!(chart_empty)}
                    " "
                    <a href=route::PLAY>{text!(chart_play)}</a>
                </p>
            }
            .into_any(),
            results => view! {
                {over_time(results)}
                {undated(results)}
                {by_level(results)}
                <p class="key">{RESULTS.map(key)}</p>
            }
            .into_any(),
        })
    };
    // On a phone it would push the games out of sight.
    let has_room = window().match_media("(min-width: 900px)").ok().flatten().is_some_and(|query| query.matches());
    let is_open = query.shows_results.get_untracked().unwrap_or(has_room);
    let note_toggle = move |event| {
        query.shows_results.set(Some(event_target::<Element>(&event).has_attribute("open")));
    };
    view! {
        <details class="results" open=is_open on:toggle=note_toggle>
            <summary>
                <h2>{text!(chart_title)}</h2>
            </summary>
            {charts}
        </details>
    }
}
