//! Bars that lie on their side, with their labels and figures as text, so that they read at any width.

use leptos::prelude::*;

pub(super) struct Bar {
    pub(super) label: String,
    pub(super) length: f64,
    pub(super) figure: String,
}

/// Returns bars for which `full` is the whole width, or the longest if that is more.
pub(super) fn bars(class: &'static str, full: f64, bars: Vec<Bar>) -> impl IntoView {
    let full = bars.iter().map(|bar| bar.length).fold(full, f64::max).max(f64::EPSILON);
    let row = |Bar { label, length, figure }| {
        view! {
            <div>
                <dt>{label}</dt>
                <dd>
                    <span class="track">
                        <span style:width=format!("{:.1}%", 100.0 * length / full)></span>
                    </span>
                    <b>{figure}</b>
                </dd>
            </div>
        }
    };
    view! { <dl class=format!("bars {class}")>{bars.into_iter().map(row).collect_view()}</dl> }
}
