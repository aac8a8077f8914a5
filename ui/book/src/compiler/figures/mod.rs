//! The placeholders that keep figures from being typed twice.

mod engine;
mod lab;

use std::collections::BTreeMap;

use self::lab::Results;
use super::Fault;
use crate::{Block, Inline};

/// The page fills these in, for its pieces and its notation.
const FOR_THE_PAGE: [&str; 7] = ["dark", "Dark", "K", "Q", "R", "B", "N"];

pub(super) struct Figures {
    phrases: Vec<(&'static str, String)>,
    tables: Vec<(&'static str, Block)>,
}

impl Figures {
    pub(super) fn gather(results_json: &str) -> Result<Self, Fault> {
        let results: Results = serde_json::from_str(results_json)?;
        let speed = &results.speed;
        let phrases = vec![
            ("book_lines", engine::book_lines().to_string()),
            ("steps", engine::steps().to_string()),
            ("expert_seconds", engine::expert_seconds()?),
            ("processor", speed.processor.clone()),
            ("depth_start", speed.depth_start.to_string()),
            ("depth_middlegame", speed.depth_middlegame.to_string()),
            ("depth_endgame", speed.depth_endgame.to_string()),
            ("novice_score", results.novice_score()),
        ];
        let tables = vec![
            ("levels_table", engine::levels_table()),
            ("values_table", engine::values_table()?),
            ("named_results_table", results.named_table()?),
            ("ladder_table", results.ladder_table()?),
            ("rivals_table", results.rivals_table()?),
        ];
        Ok(Self { phrases, tables })
    }

    pub(super) fn phrases(&self) -> BTreeMap<String, String> {
        self.phrases.iter().map(|(name, figure)| ((*name).into(), figure.clone())).collect()
    }

    /// Returns a text if each `{name}` in it stands for something.
    pub(super) fn checked(&self, text: String) -> Result<String, Fault> {
        for opened in text.split('{').skip(1) {
            let (name, _) = opened.split_once('}').ok_or(Fault::Unsupported("a `{` that is never closed"))?;
            if !FOR_THE_PAGE.contains(&name) && named(&self.phrases, name).is_none() {
                return Err(Fault::Placeholder(name.into()));
            }
        }
        Ok(text)
    }

    /// Returns the table that `text` stands for, if it is such a placeholder and nothing else.
    pub(super) fn table(&self, text: &str) -> Option<Block> {
        named(&self.tables, text.strip_prefix('{')?.strip_suffix('}')?).cloned()
    }
}

fn named<'a, T>(figures: &'a [(&str, T)], wanted: &str) -> Option<&'a T> {
    figures.iter().find_map(|(name, figure)| (*name == wanted).then_some(figure))
}

fn table<const COLUMNS: usize>(head: [&str; COLUMNS], rows: impl IntoIterator<Item = [String; COLUMNS]>) -> Block {
    let cells = |row: [String; COLUMNS]| row.map(|text| vec![Inline::Text(text)]).into();
    Block::Table { head: cells(head.map(String::from)), rows: rows.into_iter().map(cells).collect() }
}
