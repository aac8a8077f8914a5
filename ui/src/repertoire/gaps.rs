//! How much a repertoire covers, and the likeliest replies that it does not.

use leptos::prelude::*;
use oakboard_protocol::{CoverageView, GapView, GetCoverage, Subject};
use oakboard_rules::Color;
use oakboard_text::text;

use crate::{backend::Backend, route, widgets::depend_on};

#[component]
pub(super) fn Gaps(side: Color) -> impl IntoView {
    let backend = Backend::get();
    let changes = backend.select(|state| state.counts.repertoire_changed);
    let coverage = backend.query(move || {
        depend_on(changes);
        GetCoverage(side)
    });
    let column = |(number, percent): (usize, u8)| {
        view! {
            <li style=("--share", format!("{percent}%"))>
                <b>{text!(review_percent, percent)}</b>
                <span class="aside">{text!(coverage_move, number)}</span>
            </li>
        }
    };
    let gap = move |GapView { moves, written, one_in }| {
        let written = crate::words::moves(&written);
        view! {
            <li>
                <a href=route::link_to_analysis(&Subject::OwnLines(side, moves))>
                    <strong>{written}</strong>
                    <span class="aside">{text!(gap_how_often, games = one_in)}</span>
                </a>
            </li>
        }
    };
    move || {
        let CoverageView { rating, percents, gaps } = coverage.get()?;
        let about = text!(coverage_about, rating, percent = *percents.last()?, moves = percents.len());
        Some(view! {
            <section>
                <div class="introduction">
                    <h2>{text!(coverage_title)}</h2>
                    <p>{about}</p>
                </div>
                <ul class="coverage" aria-label=text!(coverage_by_move)>{(1..).zip(percents).map(column).collect_view()}</ul>
                <h3 hidden=gaps.is_empty()>{text!(gaps_title)}</h3>
                <ul class="rows gaps">{gaps.into_iter().map(gap).collect_view()}</ul>
            </section>
        })
    }
}
