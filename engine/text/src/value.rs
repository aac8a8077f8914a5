//! The arguments of a message, and how Fluent carries them.

use std::borrow::Cow;

use fluent_bundle::{FluentValue, types::FluentType};
use intl_memoizer::{IntlLangMemoizer, concurrent};
use serde::{Deserialize, Serialize};

use crate::{Language, Message};

/// An argument of a message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Value {
    /// Text that is the same in every language, such as a square or a file's name, or a key to select by.
    Text(String),
    /// A number, which selects a plural form.
    Number(i64),
    /// Another message, such as a piece, which is put in the form that the sentence asks for.
    Phrase(Message),
    /// Several values, which the sentence joins with `LIST`.
    List(Vec<Value>),
}

impl Value {
    pub(crate) fn into_fluent(self, language: Language) -> FluentValue<'static> {
        match self {
            Self::Text(text) => text.into(),
            Self::Number(number) => number.into(),
            value => FluentValue::Custom(Box::new(Deferred { value, language })),
        }
    }

    pub(crate) fn from_fluent(value: &FluentValue) -> Option<Self> {
        match value {
            FluentValue::String(text) => Some(Self::Text(text.to_string())),
            FluentValue::Number(number) => Some(Self::Number(number.value as i64)),
            FluentValue::Custom(custom) => {
                custom.as_ref().as_any().downcast_ref::<Deferred>().map(|deferred| deferred.value.clone())
            }
            FluentValue::None | FluentValue::Error => None,
        }
    }

    /// Returns its words, as `{ $value }` shows them.
    pub fn format(&self, language: Language) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Number(number) => number.to_string(),
            Self::Phrase(message) => message.format_form(None, language),
            Self::List(items) => items.iter().map(|item| item.format(language)).collect::<Vec<_>>().join(" "),
        }
    }
}

/// A phrase or a list inside Fluent, which stays data until the sentence shows it.
#[derive(Clone, Debug, PartialEq)]
struct Deferred {
    value: Value,
    language: Language,
}

impl FluentType for Deferred {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &IntlLangMemoizer) -> Cow<'static, str> {
        self.value.format(self.language).into()
    }

    fn as_string_threadsafe(&self, _: &concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        self.value.format(self.language).into()
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&String> for Value {
    fn from(text: &String) -> Self {
        Self::Text(text.clone())
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

/// A message selects by it with the keys `yes` and `no`.
impl From<bool> for Value {
    fn from(is_so: bool) -> Self {
        Self::from(if is_so { "yes" } else { "no" })
    }
}

impl From<Message> for Value {
    fn from(message: Message) -> Self {
        Self::Phrase(message)
    }
}

impl<T: Into<Value>> From<Vec<T>> for Value {
    fn from(items: Vec<T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

macro_rules! from_integers {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Value {
            fn from(number: $integer) -> Self {
                Self::Number(number as i64)
            }
        }
    )*};
}

from_integers!(u8, u16, u32, u64, usize, i32, i64);
