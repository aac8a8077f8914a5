//! The `key: value` lines of a block. Reading a key removes it, so what is left over is unknown.

use crate::BlockFault;

pub struct Fields<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Fields<'a> {
    pub fn parse(text: &'a str) -> Result<Self, BlockFault> {
        let field = |line: &'a str| match line.split_once(':') {
            Some((key, value)) if !value.is_empty() => Ok((key.trim_end(), value.trim_start())),
            _ => Err(BlockFault::NotAField(line.into())),
        };
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        Ok(Self(lines.map(field).collect::<Result<_, _>>()?))
    }

    /// Returns the key of the first line that is still unread.
    pub fn first_key(&self) -> Option<&'a str> {
        self.0.first().map(|&(key, _)| key)
    }

    /// Reads that line's value as a text for the reader, whatever other lines have its key.
    pub fn first_prose(&mut self) -> String {
        if self.0.is_empty() { String::new() } else { curled(self.0.remove(0).1) }
    }

    pub fn optional(&mut self, key: &'static str) -> Result<Option<&'a str>, BlockFault> {
        let mut values = self.0.extract_if(.., |(name, _)| *name == key).map(|(_, value)| value);
        match (values.next(), values.next()) {
            (value, None) => Ok(value),
            (_, Some(_)) => Err(BlockFault::RepeatedKey(key)),
        }
    }

    pub fn required(&mut self, key: &'static str) -> Result<&'a str, BlockFault> {
        self.optional(key)?.ok_or(BlockFault::MissingKey(key))
    }

    /// Returns a required text for the reader, with its quotes curled.
    pub fn prose(&mut self, key: &'static str) -> Result<String, BlockFault> {
        self.required(key).map(curled)
    }

    pub fn value<T>(&mut self, key: &'static str, parse: fn(&str) -> Option<T>) -> Result<Option<T>, BlockFault> {
        self.optional(key)?.map(|value| parsed(key, value, parse)).transpose()
    }

    pub fn list<T>(&mut self, key: &'static str, parse: fn(&str) -> Option<T>) -> Result<Vec<T>, BlockFault> {
        self.optional(key)?.unwrap_or_default().split_whitespace().map(|value| parsed(key, value, parse)).collect()
    }

    /// Returns the subject and prose of every `key subject: prose` line.
    pub fn remarks(&mut self, key: &str) -> Vec<(String, String)> {
        let subject = |name: &'a str| name.strip_prefix(key)?.strip_prefix(' ');
        let lines = self.0.extract_if(.., |(name, _)| subject(name).is_some());
        lines.filter_map(|(name, prose)| Some((curled(subject(name)?), curled(prose)))).collect()
    }

    pub fn finish(self) -> Result<(), BlockFault> {
        match self.0.first() {
            Some(&(key, _)) => Err(BlockFault::UnknownKey(key.into())),
            None => Ok(()),
        }
    }
}

fn parsed<T>(key: &'static str, value: &str, parse: fn(&str) -> Option<T>) -> Result<T, BlockFault> {
    parse(value).ok_or_else(|| BlockFault::Value { key, value: value.into() })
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
