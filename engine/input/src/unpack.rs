//! Opens archives as they are read, and hands on each text in them.

use std::{
    cell::Cell,
    io::{self, BufReader, Read, Seek},
    ops::ControlFlow,
    path::Path,
};

use encoding_rs::Encoding;
use flate2::read::MultiGzDecoder;
use oakboard_text::{Message, message};
use zip::ZipArchive;

use crate::{
    Contents,
    error::{InputError, Unreadable, verbatim_io_message},
    format::Format,
    peek::Peeked,
};

/// In bytes, for one file with all the archives in it. Lichess's puzzles come to about one gigabyte.
const MOST_UNPACKED: u64 = 4 << 30;
const DEEPEST: usize = 3;
/// How many bytes decide what a file is.
const HEAD: u64 = 4096;
/// Chess databases have no signature in common, so they go by their extensions.
const DATABASES: [(&str, &[&str]); 3] = [
    (
        "ChessBase",
        &["cbh", "cbv", "cbz", "cbf", "cbg", "cba", "cbp", "cbt", "cbi", "cbone", "2cbh", "2cbg", "2cbv", "ctg"],
    ),
    ("Scid", &["si3", "si4", "si5", "sg3", "sg4", "sg5", "sn4", "sn5"]),
    ("Chess Assistant", &["cdp"]),
];

/// A file to unpack. Its seeks may fail, as a pipe's do.
pub trait Source: Read + Seek {}

impl<T: Read + Seek> Source for T {}

/// The file itself if it is no archive, or one of the files in it.
pub struct Member<'a> {
    /// Its path in the zip archive that it is in, if it is in one.
    pub name: Option<&'a str>,
    /// What it holds, and its unpacked bytes.
    pub text: Result<(Contents, &'a mut dyn Read), Unreadable>,
}

/// Gives `visit` each member of the file called `name`, until it breaks off. There is always at least one.
pub fn unpack(name: &str, file: &mut dyn Source, mut visit: impl FnMut(Member) -> ControlFlow<()>) {
    unpack_at_most(MOST_UNPACKED, name, file, &mut visit);
}

fn unpack_at_most(limit: u64, name: &str, file: &mut dyn Source, visit: &mut dyn FnMut(Member) -> ControlFlow<()>) {
    let size_limit = SizeLimit { limit, used: Cell::new(0) };
    let mut unpacker = Unpacker { file_name: name, size_limit: &size_limit, visit };
    // A zip archive's index is at its end, and this spares a copy of one that can be searched for it.
    let _ = if file.rewind().is_ok() && is_zip(file) {
        unpacker.zip(None, file, 1)
    } else {
        unpacker.stream(None, file, 0)
    };
}

fn is_zip(file: &mut dyn Source) -> bool {
    let format = Format::by_signature(Peeked::new(&mut *file, HEAD).head());
    file.rewind().is_ok() && format == Some(Format::Zip)
}

struct Unpacker<'a> {
    file_name: &'a str,
    size_limit: &'a SizeLimit,
    visit: &'a mut dyn FnMut(Member) -> ControlFlow<()>,
}

impl Unpacker<'_> {
    fn refuse(&mut self, name: Option<&str>, cause: impl Into<Unreadable>) -> ControlFlow<()> {
        (self.visit)(Member { name, text: Err(cause.into()) })
    }

    /// `depth` is the number of archives around `bytes`.
    fn stream(&mut self, name: Option<&str>, bytes: &mut dyn Read, depth: usize) -> ControlFlow<()> {
        let mut bytes = match Peeked::open(bytes, HEAD) {
            Ok(bytes) => bytes,
            Err(error) => return self.refuse(name, error),
        };
        match Format::by_signature(bytes.head()) {
            Some(Format::Foreign(extension)) => self.refuse(name, Unreadable::Format(extension)),
            Some(_) if depth == DEEPEST => self.refuse(name, Unreadable::TooDeep(DEEPEST)),
            Some(Format::Gzip) => self.unpacked(name, MultiGzDecoder::new(bytes), depth + 1),
            Some(Format::Zstandard) => match zstd::Decoder::new(bytes) {
                Ok(decoder) => self.unpacked(name, decoder, depth + 1),
                Err(error) => self.refuse(name, error),
            },
            Some(Format::Zip) => {
                let spool = tempfile::tempfile().and_then(|mut spool| io::copy(&mut bytes, &mut spool).map(|_| spool));
                match spool {
                    Ok(mut spool) => self.zip(name, &mut spool, depth + 1),
                    Err(error) => self.refuse(name, error),
                }
            }
            None => match database(name.unwrap_or(self.file_name)) {
                Some(program) => self.refuse(name, Unreadable::Database(program)),
                None if is_binary(bytes.head()) => self.refuse(
                    name,
                    if infer::is_image(bytes.head()) { Unreadable::Picture } else { Unreadable::NotText },
                ),
                None => (self.visit)(Member { name, text: Ok((Contents::of(bytes.head()), &mut bytes)) }),
            },
        }
    }

    fn unpacked(&mut self, name: Option<&str>, bytes: impl Read, depth: usize) -> ControlFlow<()> {
        self.stream(name, &mut Counted { bytes, size_limit: self.size_limit }, depth)
    }

    fn zip(&mut self, name: Option<&str>, file: &mut dyn Source, depth: usize) -> ControlFlow<()> {
        let mut archive = match ZipArchive::new(BufReader::new(file)) {
            Ok(archive) => archive,
            Err(error) => return self.refuse(name, damaged(message!(cause_system, text = error.to_string()))),
        };
        let mut is_empty = true;
        for index in 0..archive.len() {
            let path = archive.name_for_index(index).and_then(Result::ok).unwrap_or_default().into_owned();
            if is_folder_or_metadata(&path) {
                continue;
            }
            is_empty = false;
            match archive.by_index(index) {
                Ok(member) => self.unpacked(Some(&path), member, depth)?,
                Err(error) => self.refuse(Some(&path), io::Error::other(error))?,
            }
            if self.size_limit.is_exceeded() {
                return ControlFlow::Break(());
            }
        }
        if is_empty {
            self.refuse(name, io::Error::other(InputError(message!(input_empty_archive))))
        } else {
            ControlFlow::Continue(())
        }
    }
}

/// Whether a path in a zip archive is a folder, or what a file manager leaves in one.
fn is_folder_or_metadata(path: &str) -> bool {
    let file = path.rsplit(['/', '\\']).next().unwrap_or(path);
    path.starts_with("__MACOSX/") || matches!(file, "" | ".DS_Store" | "Thumbs.db" | "desktop.ini")
}

fn database(name: &str) -> Option<&'static str> {
    let extension = Path::new(name).extension()?.to_str()?.to_ascii_lowercase();
    DATABASES.iter().find(|(_, extensions)| extensions.contains(&extension.as_str())).map(|(program, _)| *program)
}

/// Whether control characters are too many for text. Zeros at either end are only padding.
fn is_binary(head: &[u8]) -> bool {
    let start = head.iter().position(|&byte| byte != 0).unwrap_or(0);
    let end = head.iter().rposition(|&byte| byte != 0).map_or(head.len(), |last| last + 1);
    let controls =
        head[start..end].iter().filter(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace()).count();
    Encoding::for_bom(head).is_none() && controls > 1 + (end - start) / 20
}

fn damaged(cause: Message) -> io::Error {
    io::Error::other(InputError(message!(input_damaged, cause)))
}

/// How much one file may unpack to, so that a small archive cannot keep the app busy for ever.
struct SizeLimit {
    limit: u64,
    used: Cell<u64>,
}

impl SizeLimit {
    fn is_exceeded(&self) -> bool {
        self.used.get() > self.limit
    }
}

struct Counted<'a, R> {
    bytes: R,
    size_limit: &'a SizeLimit,
}

impl<R: Read> Read for Counted<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let SizeLimit { limit, used } = self.size_limit;
        let outcome = self.bytes.read(buffer).inspect(|&length| used.set(used.get() + length as u64));
        if self.size_limit.is_exceeded() {
            return Err(io::Error::other(InputError(message!(input_too_large, gigabytes = limit >> 30))));
        }
        match outcome {
            Err(error) if error.kind() != io::ErrorKind::Interrupted => Err(damaged(verbatim_io_message(&error))),
            outcome => outcome,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unpacking_stops_at_the_limit() {
        let packed = zstd::encode_all(&b"1. e4 *\n".repeat(100_000)[..], 1).unwrap();
        let mut text = Vec::new();
        unpack_at_most(50_000, "bomb.zst", &mut io::Cursor::new(packed), &mut |member| {
            let error = member.text.unwrap().1.read_to_end(&mut text).unwrap_err();
            assert!(error.to_string().starts_with("it unpacks to more than"), "{error}");
            ControlFlow::Continue(())
        });
        assert!((10_000..=50_000).contains(&text.len()));
    }
}
