//! What comments hold: words for people, and commands for programs.

use crate::spelling;

/// What parts two paragraphs.
pub(crate) const PARAGRAPH: &str = "\n\n";
/// The start of a command, parted by a character that shows as nothing.
const NOT_A_COMMAND: &str = "[\u{2060}%";

/// A comment on a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comment {
    pub(crate) text: String,
    /// How many of the move's variations stand before it.
    pub(crate) after_variations: usize,
}

impl Comment {
    /// One that stands before any variation.
    pub(crate) fn new(text: String) -> Self {
        Self { text, after_variations: 0 }
    }
}

impl AsRef<str> for Comment {
    fn as_ref(&self) -> &str {
        &self.text
    }
}

/// Comments, taken apart.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Remark {
    /// What is meant for people.
    pub words: String,
    /// Each with its brackets, such as `[%clk 0:05:00]`.
    pub(crate) commands: Vec<String>,
}

impl Remark {
    /// Takes the comments apart, as if they were one.
    pub fn of(comments: &[impl AsRef<str>]) -> Self {
        let mut words = String::new();
        let mut commands = Vec::new();
        for mut rest in comments.iter().map(AsRef::as_ref) {
            while let Some((before, command, after)) = split_command(rest) {
                words.extend([before, " "]);
                commands.push(command.into());
                rest = after;
            }
            words.extend([rest, " "]);
        }
        Self { words: tidy(&words).replace(NOT_A_COMMAND, "[%"), commands }
    }

    /// Returns what follows the name in the first such command.
    pub fn command(&self, name: &str) -> Option<&str> {
        self.values(name).next()
    }

    /// Returns what follows the name in each such command.
    pub fn values<'a>(&'a self, name: &str) -> impl Iterator<Item = &'a str> {
        let commands = self.commands.iter().map(|command| parts(command));
        commands.filter(move |&(own, value)| own == name && !value.is_empty()).map(|(_, value)| value)
    }
}

/// Returns the name of a command such as `[%clk 0:05:00]`, and its value.
pub(crate) fn parts(command: &str) -> (&str, &str) {
    let inside = command.trim_start_matches("[%").trim_end_matches(']');
    inside.split_once(' ').map_or((inside, ""), |(name, value)| (name, value.trim()))
}

/// Returns a text without the commands of these names.
pub(crate) fn without_commands(mut text: &str, names: &[&str]) -> String {
    let mut kept = String::new();
    while let Some((before, command, after)) = split_command(text) {
        kept.extend([before, if names.contains(&parts(command).0) { " " } else { command }]);
        text = after;
    }
    tidy(&(kept + text))
}

/// Splits a text around its first command, whose name begins with a letter.
fn split_command(text: &str) -> Option<(&str, &str, &str)> {
    let mut starts = text.match_indices("[%").map(|(start, _)| start);
    let start = starts.find(|start| text[start + 2..].starts_with(|c: char| c.is_ascii_alphabetic()))?;
    let end = start + text[start..].find(']')? + 1;
    Some((&text[..start], &text[start..end], &text[end..]))
}

/// Returns typed words as a comment of which no part is taken for a command.
pub(crate) fn of_words(words: &str) -> String {
    let text = tidy(words);
    if split_command(&text).is_some() { text.replace("[%", NOT_A_COMMAND) } else { text }
}

/// Whether a move and then an opening brace suggest that the comment should have ended earlier.
pub(crate) fn may_hide_moves(text: &str) -> bool {
    let Some((before, _)) = text.rsplit_once('{') else { return false };
    before.split(|c| spelling::is_blank(c) || c == '{').any(spelling::mentions_a_move)
}

/// Returns a text as braces can hold it: each paragraph on one line, and with no brace that would end it or put its
/// end in doubt.
pub(crate) fn tidy(text: &str) -> String {
    let mut tidy = String::with_capacity(text.len());
    let mut separator = "";
    for line in text.split('\n') {
        let mut words =
            line.split(|c: char| c.is_whitespace() || c.is_control()).filter(|it| !it.is_empty()).peekable();
        if words.peek().is_none() && !tidy.is_empty() {
            separator = PARAGRAPH;
        }
        for word in words {
            tidy.extend([separator, word]);
            separator = " ";
        }
    }
    if tidy.contains('}') {
        tidy = tidy.replace('}', ")");
    }
    let could_be_misread = || may_hide_moves(&tidy) || tidy.contains(PARAGRAPH) && tidy.contains('[');
    if tidy.contains('{') && could_be_misread() { tidy.replace('{', "(") } else { tidy }
}
