//! The dialog that finds an opening by name.

use std::cmp::Reverse;

use leptos::prelude::*;
use oakboard_protocol::{ListOpenings, Opening, Subject};
use oakboard_text::{fold, text};

use crate::{
    backend::Backend,
    route,
    widgets::{Dialog, Icon},
    words::{self, openings::translated},
};

/// More would only make the dialog slow to open, and the search finds the others.
const MOST_SHOWN: usize = 60;

/// Returns the openings that have every word of the query in their code, name or moves. Families come
/// first, and then those that people play most.
fn search(openings: &[Opening], query: &str) -> Vec<Opening> {
    let plain = |text: &str| fold(text).replace(['\'', '’'], "").replace("defense", "defence");
    let query = plain(query);
    let matches = |opening: &&Opening| {
        let text =
            plain(&[&*opening.eco, &opening.name, &translated(&opening.name), &words::moves(&opening.moves)].join(" "));
        query.split_whitespace().all(|word| text.contains(word))
    };
    let mut found: Vec<_> = openings.iter().filter(matches).collect();
    found.sort_by_key(|opening| (opening.name.contains(':'), Reverse(opening.games), opening.moves.len()));
    found.into_iter().take(MOST_SHOWN).cloned().collect()
}

#[component]
pub(super) fn OpeningsDialog(close: Callback<()>) -> impl IntoView {
    let openings = Backend::get().query(|| ListOpenings);
    let query = RwSignal::new(String::new());
    let found = Memo::new(move |_| Some(search(openings.read().as_ref()?, &query.read())));
    let entry = |Opening { eco, name, moves, .. }| {
        view! {
            <li>
                <a href=route::link_to_analysis(&Subject::Opening(name.clone()))>
                    <strong>{translated(&name)}</strong>
                    <span>{words::joined([eco, words::moves(&moves)])}</span>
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
                <ul class="hits">{move || found.get().into_iter().flatten().map(entry).collect_view()}</ul>
                <p class="aside" hidden=move || found.read().as_ref().is_none_or(|found| !found.is_empty())>
                    {text!(openings_no_match)}
                </p>
            </div>
        </Dialog>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(query: &str) -> Vec<String> {
        let openings = [("King’s Gambit", "1. e4 e5 2. f4"), ("French Defence", "1. e4 e6")];
        let openings = openings.map(|(name, moves)| Opening {
            eco: "C00".into(),
            name: name.into(),
            moves: moves.into(),
            games: 0,
        });
        search(&openings, query).into_iter().map(|opening| opening.name).collect()
    }

    #[test]
    fn case_apostrophes_and_american_spelling_do_not_matter() {
        for query in ["KINGS", "king's", "gambit king’s"] {
            assert_eq!(found(query), ["King’s Gambit"]);
        }
        assert_eq!(found("Defense"), ["French Defence"]);
    }

    #[test]
    fn every_word_must_be_in_the_name_or_the_moves() {
        assert_eq!(found(" ").len(), 2);
        assert_eq!(found("e4 e6"), ["French Defence"]);
        assert!(found("french f4").is_empty());
    }
}
