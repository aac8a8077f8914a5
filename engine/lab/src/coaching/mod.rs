//! Measures the coach.

mod claims;
pub(crate) mod games;
pub(crate) mod puzzles;
pub(crate) mod sample;
pub(crate) mod winning_moves;

use std::{fs, io::ErrorKind, path::PathBuf};

use anyhow::{Context, Result};
use oakboard_coach::SearchCache;
use oakboard_rules::Game;

#[derive(clap::Args)]
pub(crate) struct Cache {
    /// Keep the searches in this file, so that a change to the motifs can be tried in seconds. Delete it when the engine changes
    #[arg(long, value_name = "FILE")]
    cache: Option<PathBuf>,
}

impl Cache {
    fn with(&self, work: impl FnOnce(&SearchCache) -> Result<()>) -> Result<()> {
        let searches = match self.cache.as_ref().map(fs::read) {
            None => SearchCache::default(),
            Some(Err(error)) if error.kind() == ErrorKind::NotFound => SearchCache::default(),
            Some(bytes) => serde_json::from_slice(&bytes?).context("the cache is damaged")?,
        };
        work(&searches)?;
        if let Some(path) = &self.cache {
            fs::write(path, serde_json::to_vec(&searches)?)?;
        }
        Ok(())
    }
}

fn percent(part: usize, whole: usize) -> f64 {
    (1000.0 * part as f64 / whole.max(1) as f64).round() / 10.0
}

fn written(game: &Game) -> String {
    game.turns().map(|(position, mv)| position.san(mv)).collect::<Vec<_>>().join(" ")
}
