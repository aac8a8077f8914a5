//! What kind of file some bytes are.

/// Archives and documents that people may take for a file of games.
const FOREIGN: [&str; 19] = [
    "7z", "bz2", "bz3", "cab", "doc", "docx", "epub", "lz", "lz4", "ods", "odt", "pdf", "rar", "rtf", "sqlite", "tar",
    "xls", "xlsx", "xz",
];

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
