//! The placeholders that keep figures from being typed twice.

mod engine;
mod lab;

use self::lab::Results;
use super::Fault;
use crate::{Block, Inline};

pub(super) struct Figures {
    phrases: Vec<(&'static str, String)>,
    tables: Vec<(&'static str, Block)>,
}

impl Figures {
    pub(super) fn gather(results_json: &str) -> Result<Self, Fault> {
        let results: Results = serde_json::from_str(results_json)?;
        let speed = &results.speed;
        let phrases = vec![
            // These stay as placeholders, which the page fills in for its theme.
            ("dark", "{dark}".into()),
            ("Dark", "{Dark}".into()),
            ("book_lines", engine::book_lines().to_string()),
            ("steps", engine::steps().to_string()),
            ("expert_seconds", engine::expert_seconds()?),
            ("hardware", results.hardware()),
            ("depth_start", speed.depth_start.to_string()),
            ("depth_middlegame", speed.depth_middlegame.to_string()),
            ("depth_endgame", speed.depth_endgame.to_string()),
            ("novice_score", results.novice_score()),
        ];
        let tables = vec![
            ("levels_table", engine::levels_table(speed.depth_middlegame)),
            ("values_table", engine::values_table()?),
            ("named_results_table", results.named_table()?),
            ("ladder_table", results.ladder_table()?),
            ("rivals_table", results.rivals_table()?),
        ];
        Ok(Self { phrases, tables })
    }

    /// Fills in every `{name}`.
    pub(super) fn expand(&self, mut text: &str) -> Result<String, Fault> {
        let mut expanded = String::new();
        while let Some((before, opened)) = text.split_once('{') {
            let (name, after) = opened.split_once('}').ok_or(Fault::Unsupported("a `{` that is never closed"))?;
            let phrase = named(&self.phrases, name).ok_or_else(|| Fault::Placeholder(name.into()))?;
            expanded.extend([before, phrase]);
            text = after;
        }
        Ok(expanded + text)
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
