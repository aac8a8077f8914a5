//! A slider for a whole number.

use std::ops::RangeInclusive;

use leptos::prelude::*;

#[component]
pub(crate) fn Slider(
    #[prop(into)] label: Signal<String>,
    range: RangeInclusive<u16>,
    #[prop(default = 1)] step: u16,
    #[prop(into)] value: Signal<u16>,
    #[prop(into)] slide: Callback<(u16,)>,
) -> impl IntoView {
    let hear = move |value: String| {
        if let Ok(value) = value.parse() {
            slide.run((value,));
        }
    };
    view! {
        <label class="slider">
            <span>{label}</span>
            <input
                type="range"
                min=*range.start()
                max=*range.end()
                step=step
                prop:value=value
                on:input:target=move |event| hear(event.target().value())
            />
        </label>
    }
}
