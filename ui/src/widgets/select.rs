//! A drop-down list.

use leptos::prelude::*;

pub(crate) fn select<T: Copy + Send + Sync + 'static>(
    label: String,
    options: Vec<(String, T)>,
    is_chosen: impl Fn(T) -> bool + Copy + Send + Sync + 'static,
    choose: impl Fn(T) + 'static,
) -> AnyView {
    let values: Vec<T> = options.iter().map(|&(_, value)| value).collect();
    let change = move |index: String| {
        if let Some(&value) = index.parse().ok().and_then(|index: usize| values.get(index)) {
            choose(value);
        }
    };
    let option = move |(index, (name, value)): (usize, (String, T))| {
        view! {
            <option value=index prop:selected=move || is_chosen(value)>
                {name}
            </option>
        }
    };
    view! {
        <select aria-label=label on:change:target=move |event| change(event.target().value())>
            {options.into_iter().enumerate().map(option).collect_view()}
        </select>
    }
    .into_any()
}
