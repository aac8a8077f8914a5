//! The evaluation learns from the engine's own games.

pub(crate) mod fit;
pub(crate) mod samples;
pub(crate) mod selfplay;

use std::{fs, path::Path, sync::Arc};

use anyhow::{Context, Result};
use oakboard_search::internals::Weights;

/// Reads a weights file. `none` means nominal material alone, and no path means the built-in weights.
pub(crate) fn load_weights(path: Option<&Path>) -> Result<Arc<Weights>> {
    let Some(path) = path else { return Ok(Weights::built_in()) };
    if path == Path::new("none") {
        return Ok(Arc::new(Weights::from_fn(|_| [0, 0])));
    }
    let read = || anyhow::Ok(fs::read_to_string(path)?.parse()?);
    read().map(Arc::new).with_context(|| format!("cannot read the weights in {}", path.display()))
}
