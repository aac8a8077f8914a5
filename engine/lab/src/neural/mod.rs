//! The neural evaluation learns from the engine's own games.

mod examples;
pub(crate) mod generate;
mod learner;
mod model;
mod net_file;
mod openings;
mod sample;
pub(crate) mod train;

use std::{fs, path::Path, sync::Arc};

use anyhow::{Context, Result};
use oakboard_search::internals::Net;

pub(crate) fn load_net(path: &Path) -> Result<Arc<Net>> {
    let read = || anyhow::Ok(Net::from_bytes(&fs::read(path)?)?);
    read().map(Arc::new).with_context(|| format!("cannot read the net in {}", path.display()))
}
