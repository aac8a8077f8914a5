//! What can fill each argument of each message, as `engine/text/arguments.txt` has it.

use std::collections::HashMap;

use anyhow::{Context, Result, bail, ensure};
use oakboard_outline::Outline;
use wildmatch::WildMatch;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Sample {
    /// The id of a message.
    Phrase(String),
    Number(i64),
    Text(String),
}

pub(crate) struct Rule {
    messages: Vec<WildMatch>,
    arguments: Vec<WildMatch>,
    pub(crate) is_list: bool,
    pub(crate) samples: Vec<Sample>,
}

pub(crate) struct Arguments(Vec<Rule>);

impl Arguments {
    pub(crate) fn read(text: &str, english: &Outline) -> Result<Self> {
        let mut sets = HashMap::new();
        let mut rules = Vec::new();
        for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            let patterns = |words: &str| words.split_whitespace().map(WildMatch::new).collect();
            match (
                line.split_once(" = ").filter(|_| line.starts_with('@')),
                &line.splitn(3, " | ").collect::<Vec<_>>()[..],
            ) {
                (Some((name, values)), _) => _ = sets.insert(name, samples(values, &sets, english)?),
                (None, [messages, arguments, values]) => {
                    let items = values.strip_prefix("list ");
                    let samples = samples(items.unwrap_or(values), &sets, english)?;
                    rules.push(Rule {
                        messages: patterns(messages),
                        arguments: patterns(arguments),
                        is_list: items.is_some(),
                        samples,
                    });
                }
                _ => bail!("arguments.txt: this is neither a set nor a rule: {line}"),
            }
        }
        Ok(Self(rules))
    }

    pub(crate) fn rule(&self, message: &str, argument: &str) -> Result<&Rule> {
        let fits = |patterns: &[WildMatch], name| patterns.iter().any(|pattern| pattern.matches(name));
        let rule = self.0.iter().find(|rule| fits(&rule.messages, message) && fits(&rule.arguments, argument));
        rule.with_context(|| format!("arguments.txt does not say what can fill ${argument} of {message}"))
    }
}

fn samples(values: &str, sets: &HashMap<&str, Vec<Sample>>, english: &Outline) -> Result<Vec<Sample>> {
    let mut samples = Vec::new();
    for (index, part) in values.split('"').enumerate() {
        if index % 2 == 1 {
            samples.push(Sample::Text(part.into()));
            continue;
        }
        for word in part.split_whitespace() {
            let before = samples.len();
            if let Ok(number) = word.parse() {
                samples.push(Sample::Number(number));
            } else if let Some(set) = sets.get(word) {
                samples.extend_from_slice(set);
            } else {
                let pattern = WildMatch::new(word);
                samples.extend(english.ids().filter(|id| pattern.matches(id)).map(|id| Sample::Phrase(id.into())));
            }
            ensure!(samples.len() > before, "arguments.txt: {word} is no message and no set");
        }
    }
    Ok(samples)
}
