//! The links to the topics, and their small diagrams.

use leptos::prelude::*;
use oakboard_practice::Drill;
use oakboard_protocol::{PracticeRequest, Topic};

use crate::{backend::Backend, learn, route, words};

/// Returns the name of the topic's entry in `content/thumbnails.txt`.
fn thumbnail_name(topic: Topic) -> String {
    let name = match topic {
        Topic::Mistakes | Topic::AllMistakes => "mistakes",
        Topic::Puzzles(None) | Topic::Imported | Topic::FailedPuzzles | Topic::Run => "puzzles",
        Topic::Puzzles(Some(pattern)) => pattern.name(),
        Topic::Drill(Drill::TwoRooks) => "two_rooks",
        Topic::Drill(Drill::Queen) => "queen",
        Topic::Drill(Drill::Rook) => "rook",
        Topic::Drill(Drill::PawnWin) => "pawn_win",
        Topic::Drill(Drill::PawnHold) => "pawn_hold",
        Topic::Lines(side) | Topic::AllLines(side) => side.choose("white_repertoire", "black_repertoire"),
    };
    format!("practice:{name}")
}

pub(crate) fn thumbnail(topic: Topic) -> Option<AnyView> {
    learn::thumbnail(&thumbnail_name(topic))
}

/// Returns a link that goes past an exercise that is finished, whereas Back comes to it as it stood.
pub(crate) fn link(topic: Topic, class: &'static str, content: AnyView) -> AnyView {
    let backend = Backend::get();
    let open = move |_| backend.send_and_then(PracticeRequest::Open(topic), |_| {});
    view! {
        <a class=class href=route::link_to_topic(topic) on:click=open>
            {content}
        </a>
    }
    .into_any()
}

pub(crate) fn button(topic: Topic, label: String) -> AnyView {
    link(topic, "button", label.into_any())
}

/// Returns an item of a list of topics: its diagram, its name, and perhaps a line under that.
pub(super) fn tile(topic: Topic, aside: Option<String>) -> impl IntoView {
    let content = view! {
        {thumbnail(topic)}
        <strong>{words::practice::topic(topic)}</strong>
        {aside.map(|aside| view! { <span class="aside">{aside}</span> })}
    };
    view! { <li>{link(topic, "tile", content.into_any())}</li> }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_topic_has_a_thumbnail() {
        for topic in route::topics() {
            assert!(learn::BOOK.thumbnails.contains_key(&thumbnail_name(topic)), "{topic:?}");
        }
    }
}
