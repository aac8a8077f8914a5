//! Writes the counts that the explorer ships with.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use oakboard_openings::{Band, People, Tally};

use crate::human::games::GamesFile;

#[derive(clap::Args)]
pub(crate) struct Options {
    #[command(flatten)]
    games: GamesFile,
    /// The file to write
    #[arg(long, default_value = "engine/openings/people.bin")]
    out: PathBuf,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let mut people = People::default();
    let mut games = [0; Band::ALL.len()];
    for game in options.games.read_all()? {
        let band = Band::of(game.ratings[0].midpoint(game.ratings[1]));
        people.add(&game.replay()?, band, Tally::of_game(game.winner));
        games[band as usize] += 1;
    }
    let bytes = people.into_bytes();
    fs::write(&options.out, &bytes).with_context(|| format!("cannot write {}", options.out.display()))?;
    println!("{} bytes, from {games:?} games in the three bands", bytes.len());
    Ok(())
}
