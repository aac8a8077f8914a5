//! The `key: value` lines of a fenced block. Reading a key removes it, so what is left over is unknown.

use super::Fault;

pub(super) struct Fields<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Fields<'a> {
    pub(super) fn parse(text: &'a str) -> Result<Self, Fault> {
        let field = |line: &'a str| match line.split_once(':') {
            Some((key, value)) if !value.is_empty() => Ok((key.trim_end(), value.trim_start())),
            _ => Err(Fault::NotAField(line.into())),
        };
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        Ok(Self(lines.map(field).collect::<Result<_, _>>()?))
    }

    pub(super) fn optional(&mut self, key: &'static str) -> Result<Option<&'a str>, Fault> {
        let mut values = self.0.extract_if(.., |(name, _)| *name == key).map(|(_, value)| value);
        match (values.next(), values.next()) {
            (value, None) => Ok(value),
            (_, Some(_)) => Err(Fault::RepeatedKey(key)),
        }
    }

    pub(super) fn required(&mut self, key: &'static str) -> Result<&'a str, Fault> {
        self.optional(key)?.ok_or(Fault::MissingKey(key))
    }

    /// Returns a required text for the reader, with its quotes curled.
    pub(super) fn prose(&mut self, key: &'static str) -> Result<String, Fault> {
        self.required(key).map(curled)
    }

    pub(super) fn value<T>(&mut self, key: &'static str, parse: fn(&str) -> Option<T>) -> Result<Option<T>, Fault> {
        self.optional(key)?.map(|value| parsed(key, value, parse)).transpose()
    }

    pub(super) fn list<T>(&mut self, key: &'static str, parse: fn(&str) -> Option<T>) -> Result<Vec<T>, Fault> {
        self.optional(key)?.unwrap_or_default().split_whitespace().map(|value| parsed(key, value, parse)).collect()
    }

    /// Returns the subject and prose of every `key subject: prose` line.
    pub(super) fn remarks(&mut self, key: &str) -> Vec<(&'a str, String)> {
        let subject = |name: &'a str| name.strip_prefix(key)?.strip_prefix(' ');
        let lines = self.0.extract_if(.., |(name, _)| subject(name).is_some());
        lines.filter_map(|(name, prose)| Some((subject(name)?, curled(prose)))).collect()
    }

    pub(super) fn finish(self) -> Result<(), Fault> {
        match self.0.first() {
            Some(&(key, _)) => Err(Fault::UnknownKey(key.into())),
            None => Ok(()),
        }
    }
}

fn parsed<T>(key: &'static str, value: &str, parse: fn(&str) -> Option<T>) -> Result<T, Fault> {
    parse(value).ok_or_else(|| Fault::Value { key, value: value.into() })
}

/// Curls apostrophes and quotes, as the Markdown parser does outside fenced blocks.
fn curled(text: &str) -> String {
    let previous = " ".chars().chain(text.chars());
    let curl = |(previous, mark)| match (previous, mark) {
        (' ' | '(', '\'') => '‘',
        (' ' | '(', '"') => '“',
        (_, '\'') => '’',
        (_, '"') => '”',
        _ => mark,
    };
    previous.zip(text.chars()).map(curl).collect()
}
