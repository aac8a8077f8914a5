use leptos::prelude::*;
use oakboard_text::text;

use super::Icon;
use crate::route;

/// What stands over a board that belongs to the Games or the Practice page.
#[component]
pub(crate) fn BenchHeading(
    #[prop(into)] title: Signal<String>,
    #[prop(into)] about: Signal<String>,
    /// Its link and its name.
    #[prop(default = (route::GAMES, text!(button_back_to_games)))]
    back: (&'static str, String),
) -> impl IntoView {
    window().scroll_to_with_x_and_y(0.0, 0.0);
    view! {
        <header>
            <a href=back.0 aria-label=back.1.clone() title=back.1>
                {Icon::Previous.view()}
            </a>
            <h1>{title}</h1>
            <p class="aside">{about}</p>
        </header>
    }
}
