//! The file from which training goes on after a stop: the number of finished batches, the weights and the optimisers.

use std::{
    fs,
    io::{ErrorKind, Write},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

use super::learner::Learner;

fn numbers(learner: &mut Learner) -> impl Iterator<Item = &mut f32> {
    let weights = learner.policy.rows_mut().flatten();
    weights.chain(learner.optimisers.iter_mut().flat_map(|optimiser| &mut optimiser.squares))
}

pub(super) fn save(path: &Path, learner: &mut Learner, batches: u32) -> Result<()> {
    let mut bytes = batches.to_le_bytes().to_vec();
    bytes.extend(numbers(learner).flat_map(|number| number.to_le_bytes()));
    let mut file = NamedTempFile::new_in(path.parent().context("it has no folder")?)?;
    file.write_all(&bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

/// Fills a learner from the file, and returns how many batches it has had. With no file, that is none.
pub(super) fn load(path: &Path, learner: &mut Learner) -> Result<u32> {
    let bytes = match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(0),
        bytes => bytes?,
    };
    ensure!(bytes.len() == 4 * (1 + numbers(learner).count()), "it is of a network of another shape");
    let words = bytes.as_chunks().0;
    for (number, &word) in numbers(learner).zip(&words[1..]) {
        *number = f32::from_le_bytes(word);
    }
    Ok(u32::from_le_bytes(words[0]))
}
