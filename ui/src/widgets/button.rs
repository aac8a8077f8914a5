use leptos::prelude::*;

/// The page's many plain buttons share this one type, which keeps it small.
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
