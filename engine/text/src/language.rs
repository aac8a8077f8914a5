//! A language, and the one that this process speaks.

use std::{
    collections::HashMap,
    fmt,
    sync::{OnceLock, PoisonError, RwLock},
};

use serde::{Deserialize, Serialize};

use crate::{
    bundle::{self, Bundle},
    message,
};

static CURRENT: RwLock<Language> = RwLock::new(Language::ENGLISH);
static ENGLISH: OnceLock<Bundle> = OnceLock::new();
static PSEUDO: OnceLock<Bundle> = OnceLock::new();

/// All of a language other than English, as it is built in and as it crosses to the page.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Translation {
    /// As BCP 47 has it.
    pub tag: String,
    /// In Fluent.
    pub messages: String,
    /// The [`key`](Self::key) of each text of `prose`. They stand apart, since they cannot be compressed and it can.
    pub keys: Vec<u32>,
    /// The Learn pages, the lessons, the starters' notes and the names of openings, a paragraph or a name at a time.
    pub prose: Vec<String>,
}

impl Translation {
    /// Returns the number that an English text is looked up by, which is its FNV-1a hash.
    pub fn key(english: &str) -> u32 {
        english.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
    }
}

struct Installed {
    tag: String,
    messages: String,
    /// It is parsed when its first message is needed.
    bundle: OnceLock<Bundle>,
    prose: HashMap<u32, String>,
}

#[derive(Clone, Copy)]
enum Kind {
    English,
    Pseudo,
    Installed(&'static Installed),
}

/// A language that messages can be formatted in.
#[derive(Clone, Copy)]
pub struct Language(Kind);

impl Language {
    /// The language that has every message, and that the others fall back to.
    pub const ENGLISH: Self = Self(Kind::English);
    /// English made longer and accented, which shows up text that is not from a message or that has no room.
    pub const PSEUDO: Self = Self(Kind::Pseudo);

    /// Makes a language of a translation, which stays in memory from then on.
    pub fn install(Translation { tag, messages, keys, prose }: Translation) -> Self {
        let prose = keys.into_iter().zip(prose).collect();
        Self(Kind::Installed(Box::leak(Box::new(Installed { tag, messages, bundle: OnceLock::new(), prose }))))
    }

    /// Returns its BCP 47 tag.
    pub fn tag(self) -> &'static str {
        match self.0 {
            Kind::English => "en",
            Kind::Pseudo => "en-XA",
            Kind::Installed(installed) => &installed.tag,
        }
    }

    /// Returns the language that this process speaks, which is English until another is made current.
    pub fn current() -> Self {
        *CURRENT.read().unwrap_or_else(PoisonError::into_inner)
    }

    /// Makes it the language of [`text!`](crate::text) and of a message's `Display`.
    pub fn make_current(self) {
        *CURRENT.write().unwrap_or_else(PoisonError::into_inner) = self;
    }

    /// Returns a paragraph of the app's own prose in this language. Any other text comes back as it is.
    pub fn translate(self, english: &str) -> &str {
        match self.0 {
            Kind::Installed(installed) => {
                installed.prose.get(&Translation::key(english)).map_or(english, String::as_str)
            }
            Kind::English | Kind::Pseudo => english,
        }
    }

    /// Returns a name such as `Family: Variation, Line` in this language, which has each of its parts.
    pub fn opening(self, name: &str) -> String {
        let part = |part: &str| {
            let words = part.trim_end_matches([':', ',', ' ']);
            let separator = match &part[words.len()..] {
                ": " => message!(opening_colon).setting(self),
                other => other.into(),
            };
            format!("{}{separator}", self.translate(words))
        };
        name.split_inclusive(": ").flat_map(|part| part.split_inclusive(", ")).map(part).collect()
    }

    pub(crate) fn bundle(self) -> &'static Bundle {
        match self.0 {
            Kind::English => ENGLISH.get_or_init(|| bundle::load(bundle::ENGLISH, self)),
            Kind::Pseudo => PSEUDO.get_or_init(|| bundle::load(bundle::ENGLISH, self)),
            Kind::Installed(installed) => installed.bundle.get_or_init(|| bundle::load(&[&installed.messages], self)),
        }
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.tag() == other.tag()
    }
}

impl Eq for Language {}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}
