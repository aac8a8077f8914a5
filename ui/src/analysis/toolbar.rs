//! The row under the board: the steps, and what the pane below them shows.

use leptos::prelude::*;
use oakboard_protocol::{AnalysisRequest, Navigation};
use oakboard_text::text;

use super::{Analysis, Pane};
use crate::widgets::{Icon, on_free_key, plain_key, stepping};

#[component]
pub(super) fn Toolbar(analysis: Analysis) -> impl IntoView {
    let step = move |navigation| analysis.ask(AnalysisRequest::Navigate(navigation));
    on_free_key(move |event| match plain_key(event).as_deref() {
        Some("ArrowUp" | "ArrowDown") => {
            step(Navigation::Sideways);
            true
        }
        Some("Escape") if analysis.is_drawing.get_untracked() => {
            analysis.is_drawing.set(false);
            true
        }
        _ => false,
    });
    let steps = stepping(
        [Navigation::Start, Navigation::Back, Navigation::Forward, Navigation::End],
        text!(analysis_end_of_line),
        step,
    );
    let shows = move |panes: &'static [Pane]| Signal::derive(move || panes.contains(&analysis.pane.get()));
    let is_chapter = analysis.select(|view| view.chapter_of.is_some());
    let is_no_game = Signal::derive(move || {
        is_chapter.get() || analysis.summary.read().as_ref().is_none_or(|it| it.half_moves == 0)
    });
    view! {
        <div class="toolbar">
            {steps}
            <PaneButton
                icon=Icon::Edit
                label=text!(drawing_draw)
                is_on=shows(&[Pane::Drawing])
                press=move || analysis.toggle_drawing()
            />
            <PaneButton
                icon=Icon::Analysis
                label=text!(button_moves)
                is_on=shows(&[Pane::Moves])
                press=move || analysis.show_moves()
            />
            <PaneButton
                icon=Icon::Explore
                label=text!(explorer_open)
                is_on=shows(&[Pane::Explorer])
                press=move || analysis.show_explorer()
            />
            <PaneButton
                icon=Icon::Search
                label=text!(button_review)
                is_on=shows(&[Pane::Review, Pane::Progress])
                press=move || analysis.show_review()
                disabled=is_no_game
            />
        </div>
    }
}

#[component]
fn PaneButton(
    icon: Icon,
    label: String,
    is_on: Signal<bool>,
    #[prop(into)] press: Callback<()>,
    #[prop(optional)] disabled: Signal<bool>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class="quiet pane-button"
            aria-pressed=move || is_on.get().to_string()
            disabled=disabled
            on:click=move |_| press.run(())
        >
            {icon.view()}
            {label}
        </button>
    }
}
