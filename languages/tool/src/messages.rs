//! A language's Fluent messages, set against the English ones.

use std::{collections::HashSet, fs, path::Path};

use anyhow::{Result, anyhow};
use oakboard_outline::{Outline, files_in};
use oakboard_text::{Language, Message, Translation, Value};
use wildmatch::WildMatch;

use crate::{
    arguments::{Arguments, Sample},
    project,
};

/// The file in a language's folder that has a digest of each English message, as it was when it was translated.
const DIGESTS: &str = "translated-from.txt";
/// A message with more combinations of values than this gets each value once, and not each combination.
const MOST_COMBINATIONS: usize = 36;
/// How many samples a phrase gets, by how deep it lies inside the message.
const SAMPLES_AT_DEPTH: [usize; 5] = [usize::MAX, 18, 6, 1, 1];

pub(crate) struct Messages {
    english: Outline,
    arguments: Arguments,
}

fn outline(folder: &Path) -> Result<Outline> {
    Outline::read(&files_in(folder)?).map_err(|fault| anyhow!(fault))
}

impl Messages {
    pub(crate) fn english() -> Result<Self> {
        let folder = project().join("engine/text");
        let english = outline(&folder.join("languages/en"))?;
        Ok(Self { arguments: Arguments::read(&fs::read_to_string(folder.join("arguments.txt"))?, &english)?, english })
    }

    pub(crate) fn check(&self, folder: &Path) -> Result<Vec<String>> {
        let theirs = outline(folder)?;
        let mut faults = theirs.faults();
        faults.extend(
            theirs.ids().filter(|id| self.english.source(id).is_none()).map(|id| format!("English has no {id}")),
        );
        for id in self.english.ids() {
            let arguments = self.english.arguments(id);
            if theirs.source(id).is_none() || self.english.has(id, None) && !theirs.has(id, None) {
                faults.push(format!("{id} is missing"));
            } else if theirs.arguments(id) != arguments {
                faults.push(format!("{id} must use the arguments {arguments:?}, and uses {:?}", theirs.arguments(id)));
            } else {
                for (argument, form) in theirs.forms_asked(id) {
                    faults.extend(self.lacking(id, argument, form, &theirs)?);
                }
            }
        }
        Ok(faults)
    }

    /// Says so if something that can fill an argument lacks a form that is asked of it.
    fn lacking(&self, id: &str, argument: &str, form: &str, theirs: &Outline) -> Result<Option<String>> {
        if argument.is_empty() {
            return Ok(Some(format!("{id} asks for the form {form} of something that is no argument")));
        }
        let lacks = |sample: &&Sample| !matches!(sample, Sample::Phrase(phrase) if theirs.has(phrase, Some(form)));
        let lacking: Vec<_> = self.arguments.rule(id, argument)?.samples.iter().filter(lacks).collect();
        Ok((!lacking.is_empty())
            .then(|| format!("{id} asks ${argument} for the form {form}, which these lack: {lacking:?}")))
    }

    fn digests(&self) -> impl Iterator<Item = (&str, String)> {
        self.english
            .ids()
            .map(|id| (id, format!("{id} {:08x}\n", Translation::key(self.english.source(id).unwrap_or_default()))))
    }

    pub(crate) fn stale(&self, folder: &Path) -> Vec<String> {
        let accepted = fs::read_to_string(folder.join(DIGESTS)).unwrap_or_default();
        let accepted: HashSet<_> = accepted.lines().collect();
        let changed = self.digests().filter(|(_, line)| !accepted.contains(line.trim_end()));
        changed.map(|(id, _)| format!("{id} is stale: the English is new or has changed")).collect()
    }

    pub(crate) fn accept(&self, folder: &Path) -> Result<()> {
        Ok(fs::write(folder.join(DIGESTS), self.digests().map(|(_, line)| line).collect::<String>())?)
    }

    pub(crate) fn render(&self, language: Language, ids: &str) -> Result<Vec<String>> {
        let pattern = WildMatch::new(ids);
        let mut lines = Vec::new();
        for id in self.english.ids().filter(|id| pattern.matches(id) && self.english.has(id, None)) {
            let mut seen = HashSet::new();
            let all = self.filled(id, 0)?.into_iter().map(|message| message.format(language));
            lines.extend(all.filter(|words| seen.insert(words.clone())).map(|words| format!("{id}: {words}")));
        }
        Ok(lines)
    }

    /// Returns a message with each value that its arguments can have.
    fn filled(&self, id: &str, depth: usize) -> Result<Vec<Message>> {
        let Some(&most) = SAMPLES_AT_DEPTH.get(depth) else { return Ok(Vec::new()) };
        let mut columns = Vec::new();
        for argument in self.english.arguments(id) {
            columns.push((&*argument.to_owned().leak(), self.values(id, argument, depth)?));
        }
        let lengths = || columns.iter().map(|(_, values)| values.len());
        let combinations = lengths().fold(1, usize::saturating_mul);
        let has_all = combinations <= MOST_COMBINATIONS.min(most);
        let rows = if has_all { combinations } else { lengths().max().unwrap_or(0).min(most) };
        let id = &*id.to_owned().leak();
        let row = |mut index: usize| {
            let argument = |(offset, (name, values)): (usize, &(&'static str, Vec<Value>))| {
                // Each begins elsewhere, so that a knight does not always take a knight.
                let value = values[(index + offset) % values.len()].clone();
                index /= if has_all { values.len() } else { 1 };
                (*name, value)
            };
            Message::unchecked(id, columns.iter().enumerate().map(argument).collect())
        };
        Ok((0..rows).map(row).collect())
    }

    fn values(&self, id: &str, argument: &str, depth: usize) -> Result<Vec<Value>> {
        let rule = self.arguments.rule(id, argument)?;
        let mut values = Vec::new();
        for sample in &rule.samples {
            match sample {
                Sample::Phrase(phrase) => {
                    // A wide choice of phrases is shown by each of them once.
                    let most = if rule.samples.len() > 8 { 1 } else { usize::MAX };
                    values.extend(self.filled(phrase, depth + 1)?.into_iter().take(most).map(Value::from));
                }
                Sample::Number(number) => values.push((*number).into()),
                Sample::Text(text) => values.push(text.into()),
            }
        }
        let list = |start: usize| Value::List(values.iter().cycle().skip(start).take(1 + start % 3).cloned().collect());
        Ok(if rule.is_list && !values.is_empty() { (0..values.len().max(3)).map(list).collect() } else { values })
    }
}
