use leptos::prelude::*;
use oakboard_protocol::{Opening, Subject};
use oakboard_text::text;

use crate::{
    backend::Backend,
    route,
    widgets::{Dialog, Icon},
};

#[component]
pub(super) fn OpeningsDialog(close: Callback<()>) -> impl IntoView {
    let openings = Backend::get().follow::<_, Vec<Opening>>("openings", || ());
    let query = RwSignal::new(String::new());
    let found = move || {
        let plain = |text: &str| text.to_lowercase().replace(['\'', '’'], "").replace("defense", "defence");
        let query = plain(&query.read());
        let matches = |opening: &Opening| {
            let text = plain(&format!("{} {}", opening.name, opening.moves));
            query.split_whitespace().all(|word| text.contains(word))
        };
        openings.get().map(|openings| openings.into_iter().filter(matches).collect::<Vec<_>>())
    };
    let entry = |Opening { name, moves }| {
        view! {
            <li>
                <a href=route::link_to_study(&Subject::Opening(name.clone()))>
                    <strong>{name.clone()}</strong>
                    <span>{moves}</span>
                </a>
            </li>
        }
    };
    view! {
        <Dialog title=text!(games_openings) close>
            <label class="search">
                {Icon::Search.view()}
                <input
                    type="search"
                    aria-label=text!(openings_search)
                    placeholder=text!(openings_search_hint)
                    autofocus
                    autocomplete="off"
                    bind:value=query
                />
            </label>
            <div class="dialog-body openings">
                <ul class="hits">{move || found().into_iter().flatten().map(entry).collect_view()}</ul>
                <p class="aside" hidden=move || found().is_none_or(|found| !found.is_empty())>
                    {text!(openings_no_match)}
                </p>
            </div>
        </Dialog>
    }
}
