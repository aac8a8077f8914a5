//! Our names of openings beside those of another list.

use std::{collections::HashMap, fs, path::PathBuf};

use anyhow::{Context, Result};
use oakboard_openings::Opening;
use oakboard_pgn::Reader;
use serde_json::json;

use crate::{
    human::games::GamesFile,
    results::{ResultsFile, rounded},
};

/// Our list was corrected on every eighth game, so those are left out.
const TUNED_ON_EVERY: usize = 8;

#[derive(clap::Args)]
pub(crate) struct Options {
    #[command(flatten)]
    games: GamesFile,
    /// The other list: a header, and then a code, a name and PGN on each line, with tabs between them
    #[arg(long, value_name = "FILE")]
    reference: PathBuf,
    #[command(flatten)]
    results: ResultsFile,
}

/// Returns the code and the name of each position, by its key.
fn read_reference(text: &str) -> Result<HashMap<u64, (&str, &str)>> {
    let mut names = HashMap::new();
    for line in text.lines().skip(1) {
        let mut fields = line.split('\t');
        let mut field = || fields.next().with_context(|| format!("the line {line:?} is too short"));
        let named = (field()?, field()?);
        let pgn = Reader::of_text(field()?).next().with_context(|| format!("the line {line:?} has no moves"))??;
        names.insert(pgn.final_position().key(), named);
    }
    Ok(names)
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let path = &options.reference;
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let reference = read_reference(&text)?;
    let mut games = 0;
    let mut agreed = [0; 3];
    for (_, game) in options.games.read_all()?.iter().enumerate().filter(|(number, _)| number % TUNED_ON_EVERY > 0) {
        let game = game.replay()?;
        let Some(&(eco, name)) = game.positions().iter().rev().find_map(|it| reference.get(&it.key())) else {
            continue;
        };
        games += 1;
        let Some(ours) = Opening::of(&game) else { continue };
        let matches = [name.split(':').next() == Some(ours.family()), eco == ours.eco, name == ours.name];
        for (count, is_same) in agreed.iter_mut().zip(matches) {
            *count += u32::from(is_same);
        }
    }
    let [family, eco, name] = agreed.map(|count| rounded(100.0 * f64::from(count) / f64::from(games), 1));
    let figures = json!({ "games": games, "family": family, "eco": eco, "name": name });
    println!("{figures}");
    options.results.save(&["openings", "names"], figures)
}
