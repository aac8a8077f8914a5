//! Running text.

use leptos::prelude::*;
use oakboard_book::Inline;

use super::themed;
use crate::route;

pub(super) fn prose(text: &'static [Inline]) -> Vec<AnyView> {
    let inline = |inline: &'static Inline| match inline {
        Inline::Text(text) => themed(text).into_any(),
        Inline::Code(text) => view! { <code>{text.as_str()}</code> }.into_any(),
        Inline::Emphasis(text) => view! { <em>{prose(text)}</em> }.into_any(),
        Inline::Strong(text) => view! { <strong>{prose(text)}</strong> }.into_any(),
        Inline::Link { target, label } => view! { <a href=route::link_to(target)>{prose(label)}</a> }.into_any(),
    };
    text.iter().map(inline).collect()
}
