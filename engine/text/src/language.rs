//! The languages that are built in, and the one that is chosen.

use std::{
    env,
    sync::{PoisonError, RwLock},
};

/// One folder of `languages/`.
pub(crate) struct Source {
    pub(crate) tag: &'static str,
    pub(crate) files: &'static [&'static str],
}

pub(crate) const SOURCES: &[Source] = include!(concat!(env!("OUT_DIR"), "/sources.rs"));

static CURRENT: RwLock<Language> = RwLock::new(Language::ENGLISH);

/// A language that messages can be formatted in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    tag: &'static str,
}

impl Language {
    /// The language that has every message, and that the others fall back to.
    pub const ENGLISH: Self = Self { tag: "en" };
    /// English made longer and accented, which shows up text that is not from a message or that has no room.
    pub const PSEUDO: Self = Self { tag: "en-XA" };

    /// Returns the language with this tag, such as `en`, in either case.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let mut all = SOURCES.iter().map(|source| Self { tag: source.tag }).chain([Self::PSEUDO]);
        all.find(|language| language.tag.eq_ignore_ascii_case(tag))
    }

    /// Returns the language that `OAKBOARD_LANG` names, if it is one that is built in.
    pub fn from_environment() -> Option<Self> {
        Self::from_tag(&env::var("OAKBOARD_LANG").ok()?)
    }

    /// Returns its BCP 47 tag.
    pub fn tag(self) -> &'static str {
        self.tag
    }

    /// Returns the language that this process speaks, which is English until another is made current.
    pub fn current() -> Self {
        *CURRENT.read().unwrap_or_else(PoisonError::into_inner)
    }

    /// Makes it the language of [`text!`](crate::text) and of a message's `Display`.
    pub fn make_current(self) {
        *CURRENT.write().unwrap_or_else(PoisonError::into_inner) = self;
    }
}
