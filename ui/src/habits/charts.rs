//! Results and accuracy by part of the game, colour, opening and time left.

use leptos::prelude::*;
use oakboard_insights::{Breakdown, Outcomes, Share, Slice};
use oakboard_rules::{Color, Names};
use oakboard_text::text;

use super::{
    LatestInsights,
    bars::{Bar, bars},
};
use crate::backend::Backend;

#[component]
pub(crate) fn Charts(insights: LatestInsights) -> impl IntoView {
    let backend = Backend::get();
    let breakdown = Memo::new(move |_| Some(insights.read().as_ref()?.breakdown.clone()));
    move || breakdown.get().map(|breakdown| charts(breakdown, backend.names()))
}

fn charts(breakdown: Breakdown, names: Names) -> impl IntoView {
    let stages = [text!(insights_opening), text!(insights_middlegame), text!(insights_ending)];
    let colors = Color::ALL.map(|side| text!(insights_as_side, side = names.side(side)));
    let turnarounds = [text!(insights_converted), text!(insights_saved)];
    let bands = [
        text!(insights_clock_plenty),
        text!(insights_clock_half),
        text!(insights_clock_quarter),
        text!(insights_clock_little),
    ];
    let of_games = |Share { part, whole }, _| text!(insights_share, part, whole);
    let of_moves = |_, percent: f64| text!(insights_mistakes_in_100, count = percent.round() as u32);
    (
        slices(text!(insights_by_stage), Some(text!(insights_stage_note)), labelled(stages, breakdown.stages)),
        shares(
            text!(insights_turnarounds),
            100.0,
            labelled(turnarounds, [breakdown.converted, breakdown.saved]),
            of_games,
        ),
        slices(text!(insights_by_color), None, labelled(colors, breakdown.colors)),
        slices(
            text!(insights_by_opening),
            None,
            breakdown
                .openings
                .into_iter()
                .map(|(name, slice)| (crate::words::openings::translated(&name), slice))
                .collect(),
        ),
        shares(text!(insights_by_clock), 0.0, labelled(bands, breakdown.by_time_left), of_moves),
    )
}

/// Returns the figures that are there, each with its label.
fn labelled<T, const N: usize>(labels: [String; N], figures: [Option<T>; N]) -> Vec<(String, T)> {
    labels.into_iter().zip(figures).filter_map(|(label, figure)| Some((label, figure?))).collect()
}

fn section(title: String, is_empty: bool, body: impl IntoView + 'static) -> Option<AnyView> {
    (!is_empty).then(|| view! { <section class="breakdown"><h2>{title}</h2>{body}</section> }.into_any())
}

fn shares(title: String, full: f64, rows: Vec<(String, Share)>, figure: fn(Share, f64) -> String) -> Option<AnyView> {
    let bar = |(label, share): (String, Share)| {
        let percent = 100.0 * f64::from(share.part) / f64::from(share.whole);
        Bar { label, length: percent, figure: figure(share, percent) }
    };
    section(title, rows.is_empty(), bars("", full, rows.into_iter().map(bar).collect()))
}

fn slices(title: String, note: Option<String>, rows: Vec<(String, Slice)>) -> Option<AnyView> {
    let row = |(label, Slice { outcomes: Outcomes { won, drawn, lost }, accuracy }): (String, Slice)| {
        let part = |class: &'static str, count: u32| {
            (count > 0).then(|| view! { <span class=class style:flex-grow=count.to_string()>{count}</span> })
        };
        view! {
            <li>
                <span>{label}</span>
                <span class="aside">{text!(insights_accuracy, percent = accuracy)}</span>
                <span class="outcomes" role="img" aria-label=text!(insights_results, won, drawn, lost)>
                    {part("won", won)}
                    {part("drawn", drawn)}
                    {part("lost", lost)}
                </span>
            </li>
        }
    };
    let is_empty = rows.is_empty();
    let body = view! {
        <ul class="slices">{rows.into_iter().map(row).collect_view()}</ul>
        {note.map(|note| view! { <p class="aside">{note}</p> })}
    };
    section(title, is_empty, body)
}
