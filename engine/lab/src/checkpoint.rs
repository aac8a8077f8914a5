//! The file from which training goes on after a stop: the number of finished steps, then the weights and the optimiser.

use std::{
    fs,
    io::{ErrorKind, Write},
    path::{self, Path},
};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

/// All that a training has learnt so far.
pub(crate) trait State {
    fn numbers(&mut self) -> impl Iterator<Item = &mut f32>;
}

pub(crate) fn save(path: &Path, state: &mut impl State, steps: u32) -> Result<()> {
    let mut bytes = steps.to_le_bytes().to_vec();
    bytes.extend(state.numbers().flat_map(|number| number.to_le_bytes()));
    write_whole(path, &bytes)
}

/// Fills `state` from the file, and returns how many steps it has had. With no file, that is none.
pub(crate) fn load(path: &Path, state: &mut impl State) -> Result<u32> {
    let bytes = match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(0),
        bytes => bytes.with_context(|| format!("cannot read {}", path.display()))?,
    };
    ensure!(bytes.len() == 4 * (1 + state.numbers().count()), "{} is of a network of another shape", path.display());
    let words = bytes.as_chunks().0;
    for (number, &word) in state.numbers().zip(&words[1..]) {
        *number = f32::from_le_bytes(word);
    }
    Ok(u32::from_le_bytes(words[0]))
}

/// Writes a file that gets its name only once it is whole.
pub(crate) fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        let mut file = NamedTempFile::new_in(path::absolute(path)?.parent().context("it has no folder")?)?;
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        anyhow::Ok(file.persist(path)?)
    };
    write().map(drop).with_context(|| format!("cannot write {}", path.display()))
}
