//! The ways in which a stored file is spoiled.

use std::{fs, path::Path};

use anyhow::Result;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Harm {
    Truncated,
    CutByALittle,
    Emptied,
    ZeroFilled,
    Missing,
    Newer,
}

impl Harm {
    pub(crate) const ALL: [Self; 6] =
        [Self::Truncated, Self::CutByALittle, Self::Emptied, Self::ZeroFilled, Self::Missing, Self::Newer];

    /// Spoils these files of a folder, and returns what is left of each.
    pub(crate) fn apply(self, folder: &Path, names: &[String]) -> Result<Vec<Vec<u8>>> {
        names.iter().map(|name| self.apply_to(&folder.join(name))).collect()
    }

    fn apply_to(self, path: &Path) -> Result<Vec<u8>> {
        let bytes = fs::read(path)?;
        match self {
            Self::Truncated => fs::write(path, &bytes[..bytes.len() / 2])?,
            Self::CutByALittle => fs::write(path, &bytes[..bytes.len().saturating_sub(10)])?,
            Self::Emptied => fs::write(path, [])?,
            Self::ZeroFilled => fs::write(path, vec![0; bytes.len()])?,
            Self::Missing => fs::remove_file(path)?,
            Self::Newer if bytes.starts_with(b"{") => fs::write(path, r#"{"version": 99, "data": ["something new"]}"#)?,
            Self::Newer => rusqlite::Connection::open(path)?.pragma_update(None, "user_version", 99)?,
        }
        Ok(fs::read(path).unwrap_or_default())
    }
}
