//! The translators' tool. `docs/guide/translating.md` says how it is used. It reads the languages' folders as it runs.

mod arguments;
mod desktop;
mod english;
#[path = "../../src/folder.rs"]
mod folder;
mod messages;
mod prose;
mod unit;

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Result, anyhow, ensure};
use clap::Parser;
use messages::Messages;
use oakboard_text::Language;

#[derive(Parser)]
#[command(about)]
enum Command {
    /// List what is missing, stale or wrong, in one language or in all
    Check {
        tag: Option<String>,
        /// Leave out the prose, and whether messages are stale
        #[arg(long)]
        messages: bool,
    },
    /// Bring the prose files in step with English, marking what has changed as fuzzy, and rewrite the desktop entry
    Update { tag: Option<String> },
    /// Record that a language's messages say what the English ones now do
    Accept { tag: String },
    /// Print messages with every piece, side and count that can fill them
    Render {
        tag: String,
        /// Such as coach_*
        #[arg(default_value = "*")]
        ids: String,
    },
}

fn project() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).map(PathBuf::from).unwrap_or_default()
}

/// Returns the folder with this tag, or else all.
fn folders(tag: Option<&str>) -> Result<Vec<(String, PathBuf)>> {
    let mut all = folder::all(&project().join("languages"))?;
    all.retain(|(own, _)| tag.is_none_or(|tag| tag == own));
    ensure!(!all.is_empty(), "there is no folder languages/{} with a locale.ftl", tag.unwrap_or("TAG"));
    Ok(all)
}

fn install(tag: &str, folder: &Path) -> Result<Language> {
    Ok(Language::install(folder::read(tag, folder).map_err(|error| anyhow!(error))?))
}

fn check(tag: Option<&str>, only_messages: bool) -> Result<Vec<String>> {
    let messages = Messages::english()?;
    let english = if only_messages { Vec::new() } else { english::prose()? };
    let mut faults = if tag.is_none() { desktop::check()? } else { Vec::new() };
    for (tag, folder) in folders(tag)? {
        let mut own = messages.check(&folder)?;
        if !only_messages {
            own.extend(messages.stale(&folder));
            own.extend(prose::check(&english, &folder)?);
        }
        faults.extend(own.into_iter().map(|fault| format!("{tag}: {fault}")));
    }
    Ok(faults)
}

fn main() -> Result<ExitCode> {
    match Command::parse() {
        Command::Check { tag, messages } => {
            let faults = check(tag.as_deref(), messages)?;
            writeln!(io::stdout(), "{}", if faults.is_empty() { "No faults".into() } else { faults.join("\n") })?;
            return Ok(ExitCode::from(u8::from(!faults.is_empty())));
        }
        Command::Update { tag } => {
            let english = english::prose()?;
            for (tag, folder) in folders(tag.as_deref())? {
                prose::update(&english, &tag, &folder)?;
            }
            desktop::update()?;
        }
        Command::Accept { tag } => Messages::english()?.accept(&folders(Some(&tag))?[0].1)?,
        Command::Render { tag, ids } => {
            let language = if tag == "en" { Language::ENGLISH } else { install(&tag, &folders(Some(&tag))?[0].1)? };
            writeln!(io::stdout(), "{}", Messages::english()?.render(language, &ids)?.join("\n"))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_is_whole_and_up_to_date() {
        let faults = check(None, false).unwrap();
        assert!(faults.is_empty(), "see docs/guide/translating.md\n{}", faults.join("\n"));
    }

    /// A message that cannot be formatted panics in a debug build.
    #[test]
    fn every_message_renders_in_every_language() {
        let messages = Messages::english().unwrap();
        let all = folders(None).unwrap().into_iter().map(|(tag, folder)| install(&tag, &folder).unwrap());
        for language in all.chain([Language::ENGLISH]) {
            let lines = messages.render(language, "*").unwrap();
            assert!(lines.len() > 3000 && lines.iter().all(|line| !line.contains("{$")), "{language:?}");
        }
    }
}
