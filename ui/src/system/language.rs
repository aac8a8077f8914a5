//! The language that the page speaks.

use js_sys::Reflect;
use leptos::prelude::{document, window};
use oakboard_text::Language;

/// Takes up the language that the shell has named in `window.OAKBOARD_LANG`. Without one, the page is in English.
pub(crate) fn use_the_shells_language() {
    let tag = Reflect::get(&window(), &"OAKBOARD_LANG".into()).ok().and_then(|tag| tag.as_string());
    let Some(language) = tag.as_deref().and_then(Language::from_tag) else { return };
    language.make_current();
    if language != Language::ENGLISH
        && let Some(root) = document().document_element()
    {
        // Only a malformed name is refused.
        let _ = root.set_attribute("lang", language.tag());
    }
}
