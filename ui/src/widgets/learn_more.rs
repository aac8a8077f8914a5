//! The link from a note to its passage.

use leptos::prelude::*;
use oakboard_text::text;

/// Returns the link that follows a note, to the passage that explains it.
pub(crate) fn learn_more(link: String) -> impl IntoView {
    view! { <a href=link>{text!(button_learn_more)}</a> }
}
