//! What the shell does for the core: file dialogs, the clipboard and leaving the app.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Write},
    path::PathBuf,
};

use oakboard_input::io_message;
use oakboard_protocol::Error;
use oakboard_text::{Language, Message, message};

use super::store::files;

/// A file to read. One that could not be opened has its name too, for the message.
pub struct Input {
    pub name: String,
    pub file: io::Result<File>,
}

impl Input {
    pub fn at(path: &std::path::Path) -> Self {
        Self { name: path.file_name().unwrap_or(path.as_os_str()).display().to_string(), file: File::open(path) }
    }
}

pub(crate) fn unreadable(name: &str, error: &io::Error) -> Error {
    Error::Read { name: name.into(), cause: io_message(error) }
}

/// Returns a fault as it is reported: after the name of the file in an archive that it is in, if it is in one.
pub(crate) fn located(member: Option<&str>, cause: Message) -> Message {
    match member {
        Some(name) => message!(cause_in_member, name, cause),
        None => cause,
    }
}

/// A file to write.
pub enum Output {
    /// It is replaced whole or not at all.
    Path(PathBuf),
    /// A phone gives no path, only something to write to.
    Stream(io::Result<File>),
    /// iOS can only copy a finished file to where the player chooses. So it is written to this path first, then handed
    /// over, which says whether it was taken, and then removed.
    Staged(PathBuf, Box<dyn FnOnce() -> bool>),
}

impl Output {
    /// `fill` may fail with an [`Error`] wrapped in its I/O error, which then comes out as it is.
    pub(crate) fn write(self, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Error> {
        let buffered = |file: &mut dyn Write| {
            let mut out = BufWriter::new(file);
            fill(&mut out).and_then(|()| out.flush())
        };
        let (name, written) = match self {
            Self::Path(path) => (Some(path.display().to_string()), files::replace(&path, |draft| buffered(draft))),
            Self::Stream(file) => (None, file.and_then(|mut file| buffered(&mut file))),
            Self::Staged(path, hand_over) => {
                let taken = files::replace(&path, |draft| buffered(draft)).map(|()| hand_over());
                // One that stays is replaced by the next of its name.
                let _ = fs::remove_file(&path);
                (
                    None,
                    taken.and_then(|is_taken| if is_taken { Ok(()) } else { Err(io::Error::other(Error::Cancelled)) }),
                )
            }
        };
        written
            .map_err(|error| error.downcast().unwrap_or_else(|error| Error::Write { name, cause: io_message(&error) }))
    }
}

/// The system's file dialogs and clipboard. Each call may block, and a dialog gives nothing if it is cancelled.
pub trait Platform: Send + Sync {
    fn choose_inputs(&self, extensions: &[&str]) -> Vec<Input>;
    fn choose_output(&self, suggested_name: &str) -> Option<Output>;
    fn copy(&self, text: &str) -> io::Result<()>;
    /// Returns nothing if the clipboard holds no text.
    fn paste(&self) -> Option<String>;
    fn exit(&self);
    /// Has the menu and the dialogs speak a language.
    fn use_language(&self, language: Language);
    fn phone(&self) -> Option<&dyn Phone> {
        None
    }
}

/// What only a phone does. None of it blocks.
pub trait Phone {
    /// Offers a text to other apps.
    fn share(&self, text: &str);
    fn vibrate(&self);
    fn keep_screen_on(&self, is_kept_on: bool);
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn a_staged_file_is_whole_when_it_is_handed_over_and_is_gone_afterwards() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.pgn");
        for (is_taken, outcome) in [(true, Ok(())), (false, Err(Error::Cancelled))] {
            let (staged, (saw, seen)) = (path.clone(), mpsc::channel());
            let hand_over = move || saw.send(fs::read_to_string(staged).unwrap()).is_ok() && is_taken;
            assert_eq!(
                Output::Staged(path.clone(), Box::new(hand_over)).write(|out| out.write_all(b"1. e4 *")),
                outcome
            );
            assert_eq!((seen.recv().unwrap().as_str(), path.exists()), ("1. e4 *", false));
        }
    }
}
