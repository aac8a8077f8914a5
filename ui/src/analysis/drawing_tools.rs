//! What goes with drawing on the analysis board: the colours, and Clear.

use leptos::prelude::*;
use oakboard_protocol::{AnalysisRequest, ShapeColor};
use oakboard_text::text;

use super::Analysis;
use crate::{board::color_class, widgets::Button, words};

#[component]
pub(super) fn DrawingTools(analysis: Analysis, color: RwSignal<ShapeColor>) -> impl IntoView {
    let swatch = move |this: ShapeColor| {
        let name = words::analysis::shape_color(this);
        view! {
            <button
                type="button"
                class=format!("quiet square {}", color_class(this))
                aria-label=name.clone()
                title=name
                aria-pressed=move || (color.get() == this).to_string()
                on:click=move |_| color.set(this)
            ></button>
        }
    };
    let is_blank = analysis.select(|view| view.shapes.as_ref().is_none_or(Vec::is_empty));
    view! {
        <div class="move-tools">
            <div class="swatches" role="group" aria-label=text!(drawing_colors)>
                {ShapeColor::ALL.map(swatch)}
            </div>
            <Button label=text!(drawing_clear) press=move || analysis.ask(AnalysisRequest::ClearShapes) disabled=is_blank />
        </div>
    }
}
