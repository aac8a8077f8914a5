//! The heading over a board.

use leptos::prelude::*;
use oakboard_text::text;

use super::Icon;
use crate::route;

/// The heading over a board that belongs to the Games or the Practice page.
#[component]
pub(crate) fn BoardHeading(
    #[prop(into)] title: Signal<String>,
    #[prop(into)] about: Signal<String>,
    /// The link to the page that it belongs to, and that link's name.
    #[prop(into, default = Signal::stored((route::GAMES.into(), text!(button_back_to_games))))]
    back: Signal<(String, String)>,
) -> impl IntoView {
    view! {
        <header>
            <a href=move || back.get().0 aria-label=move || back.get().1 title=move || back.get().1>
                {Icon::Previous.view()}
            </a>
            <h1>{title}</h1>
            <p class="aside">{about}</p>
        </header>
    }
}
