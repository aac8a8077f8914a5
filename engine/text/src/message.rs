//! A message with its arguments, and the macros that make one.

use std::fmt;

use fluent_bundle::FluentArgs;

use crate::{Language, Value, pseudo};

/// Makes a [`Message`] from an id and its arguments. `count` is short for `count = count`.
///
/// ```
/// # use oakboard_text::message;
/// assert_eq!(message!(refusal_no_piece, square = "e5").english(), "There is no piece on e5.");
/// ```
///
/// An id that English does not have fails to compile.
///
/// ```compile_fail
/// # use oakboard_text::message;
/// message!(refusal_no_peace, square = "e5");
/// ```
///
/// So does an argument that is missing, or one that the message does not take.
///
/// ```compile_fail
/// # use oakboard_text::message;
/// message!(refusal_no_piece);
/// ```
///
/// ```compile_fail
/// # use oakboard_text::message;
/// message!(refusal_no_piece, square = "e5", count = 2);
/// ```
#[macro_export]
macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let _ = $crate::signatures::$id { $($name: ()),* };
        $crate::Message::unchecked(
            stringify!($id),
            vec![$((stringify!($name), $crate::Value::from($crate::message!(@value $name $($value)?)))),*],
        )
    }};
}

/// Makes a message as [`message!`] does, and returns it as a `String` in the [current](Language::current) language.
#[macro_export]
macro_rules! text {
    ($($message:tt)+) => { $crate::message!($($message)+).text() };
}

/// A sentence, a label or a phrase that is not yet in any language.
///
/// It is serialised as `{"id": "refusal_no_piece", "arguments": {"square": "e5"}}`. Deserialising fails unless English
/// has that id, with exactly those arguments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub(crate) id: &'static str,
    /// Sorted by name, so that the order in which they were given does not affect equality.
    pub(crate) arguments: Vec<(&'static str, Value)>,
}

impl Message {
    /// Makes a message for [`message!`], which has checked the id and the arguments.
    #[doc(hidden)]
    pub fn unchecked(id: &'static str, mut arguments: Vec<(&'static str, Value)>) -> Self {
        arguments.sort_unstable_by_key(|&(name, _)| name);
        Self { id, arguments }
    }

    /// Returns a number with so many places after the language's decimal sign, and perhaps a plus before it.
    pub fn decimal(number: f64, places: usize, has_plus: bool) -> Self {
        let digits = if has_plus { format!("{number:+.places$}") } else { format!("{number:.places$}") };
        let (whole, fraction) = digits.split_once('.').unwrap_or((&digits, "0"));
        message!(number_decimal, whole = whole.replace('-', "−"), fraction)
    }

    /// Returns its words in `language`, or in English if that language does not have it.
    pub fn format(&self, language: Language) -> String {
        let words = self.format_form(None, language);
        if language == Language::PSEUDO { pseudo::bracket(&words) } else { words }
    }

    /// Returns its words in the [current](Language::current) language.
    pub fn text(&self) -> String {
        self.format(Language::current())
    }

    /// Returns its words in English, whatever the current language is.
    pub fn english(&self) -> String {
        self.format(Language::ENGLISH)
    }

    /// Returns it as a setting of a language, such as a list of endings, which the pseudo-language must leave alone.
    pub fn setting(&self, language: Language) -> String {
        self.format(if language == Language::PSEUDO { Language::ENGLISH } else { language })
    }

    /// Formats the attribute named `form`, or else the message's value.
    pub(crate) fn format_form(&self, form: Option<&str>, language: Language) -> String {
        let words = self.try_format(form, language).or_else(|| self.try_format(form, Language::ENGLISH));
        debug_assert!(words.is_some(), "{self:?} cannot be formatted with the form {form:?}");
        words.unwrap_or_else(|| self.id.into())
    }

    fn try_format(&self, form: Option<&str>, language: Language) -> Option<String> {
        let bundle = language.bundle();
        let message = bundle.get_message(self.id)?;
        let pattern = match form {
            Some(form) => message.get_attribute(form)?.value(),
            None => message.value()?,
        };
        let arguments: FluentArgs =
            self.arguments.iter().map(|(name, value)| (*name, value.clone().into_fluent(language))).collect();
        let mut errors = Vec::new();
        let words = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        errors.is_empty().then(|| words.into_owned())
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text())
    }
}
