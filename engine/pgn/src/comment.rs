//! What comments hold: words for people, and commands for programs.

/// Comments, taken apart.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Remark {
    pub words: String,
    /// Each with its brackets, such as `[%clk 0:05:00]`.
    pub(crate) commands: Vec<String>,
}

impl Remark {
    pub fn of(comments: &[impl AsRef<str>]) -> Self {
        let (mut words, mut commands) = (String::new(), Vec::new());
        for mut rest in comments.iter().map(AsRef::as_ref) {
            while let Some(start) = rest.find("[%")
                && let Some(length) = rest[start..].find(']')
            {
                words.extend([&rest[..start], " "]);
                commands.push(rest[start..=start + length].into());
                rest = &rest[start + length + 1..];
            }
            words.extend([rest, " "]);
        }
        Self { words: tidy(&words), commands }
    }

    /// What follows the name in the first such command.
    pub fn command(&self, name: &str) -> Option<&str> {
        let mut commands = self.commands.iter().filter_map(|command| command[2..command.len() - 1].split_once(' '));
        commands.find(|command| command.0 == name).map(|command| command.1.trim())
    }
}

/// On one line, and without the one character that braces cannot hold.
pub(crate) fn tidy(text: &str) -> String {
    let words: Vec<&str> =
        text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty()).collect();
    words.join(" ").replace('}', ")")
}
