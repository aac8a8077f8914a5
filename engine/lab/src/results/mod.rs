//! The file of measured figures, from which the docs and the Learn pages are made.

mod markdown;

use std::{fs, io::ErrorKind, path::PathBuf};

use anyhow::{Context, Result};
use serde_json::{Value, json};

/// Returns a figure with so many decimal places.
pub(crate) fn rounded(figure: f64, places: i32) -> f64 {
    (figure * 10_f64.powi(places)).round() / 10_f64.powi(places)
}

#[derive(clap::Args)]
pub(crate) struct ResultsFile {
    /// Also put the figures into this JSON file, keeping the others that it holds, and renew the tables of the .md beside it
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

impl ResultsFile {
    /// Replaces what stands under `keys`.
    pub(crate) fn save(&self, keys: &[&str], figures: Value) -> Result<()> {
        let Some(path) = &self.record else { return Ok(()) };
        let update = || {
            let mut all = match fs::read_to_string(path) {
                Err(error) if error.kind() == ErrorKind::NotFound => json!({}),
                text => serde_json::from_str(&text?)?,
            };
            let mut place = &mut all;
            for &key in keys {
                place = place.as_object_mut().context("it has another shape")?.entry(key).or_insert(json!({}));
            }
            *place = figures;
            fs::write(path, format!("{all:#}\n"))?;
            let page_path = path.with_extension("md");
            let page = match fs::read_to_string(&page_path) {
                Err(error) if error.kind() == ErrorKind::NotFound => "# Results\n".into(),
                text => text?,
            };
            anyhow::Ok(fs::write(page_path, markdown::updated(page, &all))?)
        };
        update().with_context(|| format!("cannot update {}", path.display()))
    }
}
