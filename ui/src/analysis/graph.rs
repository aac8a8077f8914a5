//! White's winning chances through the game.

use leptos::{ev::MouseEvent, html, prelude::*};
use oakboard_protocol::{AnalysisRequest, MarkedMove, ReviewSummary};
use oakboard_text::text;

use super::Analysis;
use crate::classes;

#[component]
pub(super) fn Graph(analysis: Analysis, review: ReviewSummary) -> impl IntoView {
    let ReviewSummary { chances, marked, .. } = review;
    let frame = NodeRef::<html::Div>::new();
    let last = chances.len().max(2) - 1;
    let x = move |ply: usize| 100.0 * ply as f64 / last as f64;
    let outline: String =
        chances.iter().enumerate().map(|(ply, white)| format!("L{:.2} {}", x(ply), 100 - white)).collect();
    let dot = |&MarkedMove { ply, verdict, .. }: &MarkedMove| {
        let y = 100 - chances.get(ply).unwrap_or(&50);
        view! { <circle class=classes::verdict(verdict) cx=format!("{}%", x(ply)) cy=format!("{y}%") r="4" /> }
    };
    let dots = marked.iter().map(dot).collect_view();
    let ply = analysis.select(|view| view.ply);
    let spoken = move || ply.get().and_then(|ply| Some(text!(review_white_chances, chances = *chances.get(ply)?)));
    let cursor = move || ply.get().map(|ply| format!("{}%", x(ply)));
    let go_to = move |event: MouseEvent| {
        let Some(frame) = frame.get_untracked() else { return };
        let area = frame.get_bounding_client_rect();
        let along = (f64::from(event.client_x()) - area.x()) / area.width();
        analysis.ask(AnalysisRequest::GoToPly((along * last as f64).round() as usize));
    };
    // The arrow keys reach it through the page, which steps through the game.
    view! {
        <div
            class="graph"
            role="slider"
            tabindex="0"
            aria-label=text!(review_graph)
            aria-valuemin="0"
            aria-valuemax=last
            aria-valuenow=move || ply.get().unwrap_or(0)
            aria-valuetext=spoken
            node_ref=frame
            on:click=go_to
        >
            <svg width="100%" height="100%" aria-hidden="true">
                <svg viewBox="0 0 100 100" preserveAspectRatio="none">
                    <path d=format!("M0 100{outline}V100z") />
                </svg>
                <line class="level" x2="100%" y1="50%" y2="50%" />
                <line class="cursor" x1=cursor x2=cursor y2=move || ply.get().map(|_| "100%") />
                {dots}
            </svg>
        </div>
    }
}
