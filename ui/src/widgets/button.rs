//! The plain button.

use leptos::prelude::*;

/// A plain button. The page's many buttons share this one type, which keeps its code small.
#[component]
pub(crate) fn Button(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] press: Callback<()>,
    #[prop(optional)] class: &'static str,
    #[prop(into, optional)] disabled: Signal<bool>,
    #[prop(into, optional)] hidden: Signal<bool>,
) -> impl IntoView {
    view! {
        <button type="button" class=class disabled=disabled hidden=hidden on:click=move |_| press.run(())>
            {label}
        </button>
    }
    .into_any()
}
