//! What kind of file some bytes are.

use std::io;

use thiserror::Error;

/// Archives and documents that people may take for a file of games.
const FOREIGN: [&str; 19] = [
    "7z", "bz2", "bz3", "cab", "doc", "docx", "epub", "lz", "lz4", "ods", "odt", "pdf", "rar", "rtf", "sqlite", "tar",
    "xls", "xlsx", "xz",
];

/// Why a file cannot be read.
#[derive(Debug, Error)]
pub enum Unreadable {
    /// With the format's usual extension.
    #[error("it is a .{0} file. Only text is read, by itself or in a .zip, .gz or .zst archive")]
    Format(&'static str),
    /// With the program's name.
    #[error("it is a {0} file. Export its games from there as PGN")]
    Database(&'static str),
    #[error("it is a picture")]
    Picture,
    #[error("it is not text, or is UTF-16 with no byte order mark. Save it as UTF-8")]
    NotText,
    /// With the limit.
    #[error("it is packed in more than {0} archives")]
    TooDeep(usize),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Unreadable {
    /// Whether the file is a picture or a document, such as may lie beside the games in an archive.
    pub fn rules_out_games(&self) -> bool {
        matches!(self, Self::Picture | Self::Format("doc" | "docx" | "epub" | "ods" | "odt" | "pdf" | "xls" | "xlsx"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Zip,
    Gzip,
    Zstandard,
    /// With its usual extension.
    Foreign(&'static str),
}

impl Format {
    /// Text has no signature.
    pub(crate) fn by_signature(head: &[u8]) -> Option<Self> {
        match infer::get(head)?.extension() {
            "zip" => Some(Self::Zip),
            "gz" => Some(Self::Gzip),
            "zst" => Some(Self::Zstandard),
            other => FOREIGN.contains(&other).then_some(Self::Foreign(other)),
        }
    }
}
