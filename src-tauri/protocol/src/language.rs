//! The language that the app speaks.

use arrayvec::ArrayString;
use oakboard_text::Translation;
use serde::{Deserialize, Serialize};

/// Such as `pt-BR`.
pub type LanguageTag = ArrayString<16>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GetLanguage;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LanguageView {
    /// That of the language to speak.
    pub tag: String,
    /// Its words, unless the page has them, as it has English.
    pub translation: Option<Translation>,
    /// `OAKBOARD_LANG` has decided, whatever the settings say.
    pub is_fixed: bool,
    /// Each that there is, with what its speakers call it.
    pub all: Vec<(LanguageTag, String)>,
}
