//! A sentence with an element inside it, at whatever place its language chooses.

use leptos::prelude::*;

/// The argument that marks the element's place.
pub(crate) const SLOT: &str = "\u{fffc}";

/// Returns the sentence with `element` where it has [`SLOT`].
pub(crate) fn fill_slot(sentence: &str, element: impl IntoView) -> AnyView {
    let (before, after) = sentence.split_once(SLOT).unwrap_or((sentence, ""));
    (before.to_owned(), element, after.to_owned()).into_any()
}
