//! The language that the page speaks, and the letters of its moves. Both hold until the page starts afresh.

use std::sync::OnceLock;

use leptos::prelude::*;
use oakboard_protocol::{LanguageView, Settings};
use oakboard_text::{Language, Letters, Notation};

use crate::backend::{self, Backend};

/// The key that says, across a fresh start, that the Settings dialog was open.
const IN_SETTINGS: &str = "in-settings";

static LETTERS: OnceLock<Letters> = OnceLock::new();

pub(crate) fn letters() -> &'static Letters {
    LETTERS.get_or_init(|| Letters::new(Notation::Letters, Language::ENGLISH))
}

/// Takes up a language before the page's first word. It takes the view's translation.
pub(crate) fn use_language(view: &mut LanguageView, notation: Notation) {
    let without_translation = if view.tag == Language::PSEUDO.tag() { Language::PSEUDO } else { Language::ENGLISH };
    let language = view.translation.take().map_or(without_translation, Language::install);
    language.make_current();
    LETTERS.get_or_init(|| Letters::new(notation, language));
    if language != Language::ENGLISH
        && let Some(root) = document().document_element()
    {
        // Only a malformed name is refused.
        let _ = root.set_attribute("lang", language.tag());
        let _ = root.set_attribute("dir", &oakboard_text::message!(text_direction).setting(language));
    }
}

/// Starts the page afresh when the language or the notation changes, and returns whether that has just happened in Settings.
pub(crate) fn restart_on_new_language(backend: Backend) -> bool {
    let storage = || window().session_storage().ok().flatten();
    let choices = backend.select(|state| state.settings);
    let choices = Memo::new(move |_| choices.with(|&Settings { language, notation, .. }| (language, notation)));
    let restart = move |_: &_, _: Option<&_>, _| {
        // Without the note the page only comes back with its dialog closed.
        if document().query_selector("dialog").is_ok_and(|dialog| dialog.is_some()) {
            let _ = storage().map(|storage| storage.set_item(IN_SETTINGS, ""));
        }
        backend::restart();
    };
    Effect::watch(move || choices.get(), restart, false);
    storage().is_some_and(|storage| {
        storage.get_item(IN_SETTINGS).is_ok_and(|note| note.is_some()) && storage.remove_item(IN_SETTINGS).is_ok()
    })
}
