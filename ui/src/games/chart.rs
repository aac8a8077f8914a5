//! The results that count in the record, over time and by level.

use std::collections::BTreeMap;

use js_sys::Date;
use leptos::prelude::*;
use oakboard_protocol::{DatedResult, GameResult};
use oakboard_text::{Value, text};

use crate::{backend::Backend, classes, library::Library, route, words};

const RESULTS: [GameResult; 3] = [GameResult::Won, GameResult::Drawn, GameResult::Lost];
const WIDTH: f64 = 300.0;
const COLUMNS: i64 = 12;
const COLUMN_HEIGHT: f64 = 90.0;
/// The room for a line of text.
const LINE: f64 = 18.0;
const LEVEL_NAME_WIDTH: f64 = 66.0;
const ROW: f64 = 24.0;
const SECONDS_A_DAY: i64 = 86_400;

/// Games won, drawn and lost.
#[derive(Clone, Copy, Default)]
struct Tally([usize; 3]);

impl Tally {
    fn total(self) -> usize {
        self.0.iter().sum()
    }

    fn describe(self, name: Value) -> String {
        let [won, drawn, lost] = self.0;
        text!(chart_bar, name, won, drawn, lost)
    }

    /// `place` turns the stretch that a result takes, in games, into a box.
    fn bar(self, name: Value, place: impl Fn(f64, f64) -> [f64; 4]) -> AnyView {
        let part = |result: GameResult| {
            let before: usize = self.0[..result as usize].iter().sum();
            let [x, y, width, height] =
                place(before as f64, Some(self.0[result as usize]).filter(|&count| count > 0)? as f64);
            Some(view! { <rect class=classes::result(result) x=x y=y width=width height=height /> })
        };
        view! {
            <g role="img" aria-label=self.describe(name)>
                {RESULTS.map(part)}
            </g>
        }
        .into_any()
    }
}

fn tallies<K: Ord>(results: &[DatedResult], key: impl Fn(&DatedResult) -> K) -> BTreeMap<K, Tally> {
    let mut tallies = BTreeMap::<K, Tally>::new();
    for dated in results {
        tallies.entry(key(dated)).or_default().0[dated.result as usize] += 1;
    }
    tallies
}

fn most<K>(tallies: &BTreeMap<K, Tally>) -> f64 {
    tallies.values().map(|tally| tally.total()).max().unwrap_or(1) as f64
}

fn label(x: f64, y: f64, anchor: &'static str, text: String) -> AnyView {
    view! {
        <text x=x y=y text-anchor=anchor aria-hidden="true">
            {text}
        </text>
    }
    .into_any()
}

#[derive(Clone, Copy)]
enum Period {
    Day,
    Week,
    Month,
    Year,
}

impl Period {
    /// Which one a moment falls in, by the local calendar. Neighbours have consecutive numbers.
    fn number(self, seconds: u64) -> i64 {
        let date = Date::new(&(seconds as f64 * 1000.0).into());
        let day = (seconds as i64 - date.get_timezone_offset() as i64 * 60).div_euclid(SECONDS_A_DAY);
        match self {
            Self::Day => day,
            // 1970 began on a Thursday.
            Self::Week => (day + 3).div_euclid(7),
            Self::Month => i64::from(date.get_full_year() * 12 + date.get_month()),
            Self::Year => date.get_full_year().into(),
        }
    }

    fn name(self, number: i64) -> String {
        let day = |day: i64| {
            let date = Date::new(&((day * SECONDS_A_DAY) as f64 * 1000.0).into());
            text!(date_day_month, day = date.get_utc_date(), month = date.get_utc_month() + 1)
        };
        match self {
            Self::Day => day(number),
            Self::Week => day(number * 7 - 3),
            Self::Month => text!(date_month_year, month = number.rem_euclid(12) + 1, year = number / 12),
            Self::Year => number.to_string(),
        }
    }
}

/// `results` has at least one, and the oldest first.
fn over_time(results: &[DatedResult]) -> AnyView {
    let [first, last] = [0, results.len() - 1].map(|index| results[index].played_at);
    let periods = [
        (Period::Day, text!(chart_by_day)),
        (Period::Week, text!(chart_by_week)),
        (Period::Month, text!(chart_by_month)),
    ];
    let fits = |(period, _): &(Period, _)| period.number(last) - period.number(first) < COLUMNS;
    let (period, heading) = periods.into_iter().find(fits).unwrap_or((Period::Year, text!(chart_by_year)));
    let tallies = tallies(results, |dated| period.number(dated.played_at));
    let start = period.number(last) - COLUMNS + 1;
    let step = WIDTH / COLUMNS as f64;
    let scale = COLUMN_HEIGHT / most(&tallies);
    let floor = LINE + COLUMN_HEIGHT;
    let column = |(&number, tally): (&i64, &Tally)| {
        let x = (number - start) as f64 * step;
        [
            tally.bar(period.name(number).into(), |below, count| {
                [x + 3.0, floor - (below + count) * scale, step - 6.0, count * scale]
            }),
            label(x + step / 2.0, floor - tally.total() as f64 * scale - 5.0, "middle", tally.total().to_string()),
        ]
    };
    view! {
        <h3>{heading.clone()}</h3>
        <svg class="chart" role="group" aria-label=heading viewBox=format!("0 0 {WIDTH} {}", floor + LINE)>
            <line x1="0" x2=WIDTH y1=floor y2=floor />
            {tallies.range(start..).flat_map(column).collect_view()}
            {label(0.0, floor + LINE - 3.0, "start", period.name(start))}
            {label(WIDTH, floor + LINE - 3.0, "end", period.name(start + COLUMNS - 1))}
        </svg>
    }
    .into_any()
}

fn by_level(results: &[DatedResult]) -> AnyView {
    let tallies = tallies(results, |dated| dated.step);
    let scale = (WIDTH - 2.0 * LEVEL_NAME_WIDTH) / most(&tallies);
    let row = |(row, (&step, tally)): (usize, (_, &Tally))| {
        let y = row as f64 * ROW;
        let name = words::players::level(step);
        [
            tally.bar(name.clone().into(), |before, count| {
                [LEVEL_NAME_WIDTH + before * scale, y + 4.0, count * scale, ROW - 8.0]
            }),
            label(0.0, y + 16.0, "start", name.text()),
            label(WIDTH, y + 16.0, "end", text!(chart_wins, won = tally.0[0], total = tally.total())),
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
    let backend = Backend::get();
    let library = Library::get();
    let edition = Memo::new(move |_| library.news.read().edition);
    let finished = backend.select(|view| view.record.marks.len());
    let results = backend.follow::<_, Vec<DatedResult>>("results", move || _ = (edition.get(), finished.get()));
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
                {by_level(results)}
                <p class="key">{RESULTS.map(key)}</p>
            }
            .into_any(),
        })
    };
    // On a phone it would push the games out of sight.
    let has_room = window().match_media("(min-width: 900px)").ok().flatten().is_some_and(|query| query.matches());
    view! {
        <details class="results" open=has_room>
            <summary>
                <h2>{text!(chart_title)}</h2>
            </summary>
            {charts}
        </details>
    }
}
