//! The coach against Lichess's puzzles, each of which begins with a real mistake and is tagged with what punishes it.

use std::{ops::ControlFlow, path::PathBuf};

use anyhow::Result;
use oakboard_coach::Coach;
use oakboard_practice::Puzzle;
use oakboard_search::Stop;
use serde_json::json;

use super::{Cache, percent, written};
use crate::{parallel::Pool, results::ResultsFile};

const MOTIFS: [&str; 8] =
    ["hangingPiece", "fork", "pin", "skewer", "discoveredAttack", "backRankMate", "trappedPiece", "promotion"];
const HIGHEST_RATING: u16 = 1600;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Half {
    /// The first row, the third and so on
    Development,
    /// The second row, the fourth and so on
    HeldOut,
}

#[derive(clap::Args)]
pub(crate) struct Options {
    /// A CSV file in Lichess's columns, with or without a header
    file: PathBuf,
    /// Use only this half of it
    #[arg(long)]
    half: Option<Half>,
    /// Print the puzzles on which the coach and the tags disagree about this motif
    #[arg(long, value_name = "MOTIF")]
    show: Option<String>,
    #[command(flatten)]
    cache: Cache,
    #[command(flatten)]
    pool: Pool,
    #[command(flatten)]
    record: ResultsFile,
}

/// The number of puzzles in which Lichess tags a motif, the coach names it, and both do.
#[derive(Clone, Copy, Default)]
struct MotifCount {
    tagged: usize,
    named: usize,
    both: usize,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let rows = crate::puzzles::read(&options.file)?.into_iter().enumerate();
    let chosen = rows.filter(|(index, _)| options.half.is_none_or(|half| index % 2 == half as usize));
    let puzzles: Vec<_> = chosen.map(|(_, puzzle)| puzzle).collect();

    let mut counts = [MotifCount::default(); MOTIFS.len()];
    let mut easy = 0;
    let mut answered = 0;
    let mut plain = 0;
    options.cache.with(|searches| {
        let refute = |coach: &mut Coach, index: usize, _: &mut _| {
            let game = &puzzles[index].line;
            Ok((index, coach.refute(game.start(), game.moves()[0])))
        };
        options.pool.run(
            puzzles.len(),
            || Ok(Coach::new(searches.clone(), Stop::default())),
            refute,
            |(index, (line, named)), _| {
                let Puzzle { line: game, rating, themes, .. } = &puzzles[index];
                let themes = &themes.split_whitespace().map(String::from).collect::<Vec<_>>();
                // Lichess takes any mate in one.
                let mates_too = line.moves().len() == 1 && line.position().is_checkmate();
                easy += usize::from(*rating <= HIGHEST_RATING);
                answered += usize::from(
                    *rating <= HIGHEST_RATING && (line.moves().first() == game.moves().get(1) || mates_too),
                );
                plain += usize::from(!themes.iter().any(|theme| MOTIFS.contains(&theme.as_str())));
                for (motif, count) in MOTIFS.into_iter().zip(&mut counts) {
                    let [is_tagged, is_named] = [themes, &named].map(|list| list.iter().any(|theme| theme == motif));
                    count.tagged += usize::from(is_tagged);
                    count.named += usize::from(is_named);
                    count.both += usize::from(is_tagged && is_named);
                    if is_tagged != is_named && options.show.as_deref() == Some(motif) {
                        println!(
                            "{} | {} | {} | {} | {}",
                            if is_named { "named" } else { "missed" },
                            game.start().fen(),
                            written(game),
                            written(&line),
                            named.join(" ")
                        );
                    }
                }
                Ok(ControlFlow::Continue(()))
            },
        )
    })?;

    println!("{} puzzles, {plain} with none of these motifs", puzzles.len());
    println!(
        "Up to {HIGHEST_RATING}, the line starts with the answer in {answered} of {easy}: {}%",
        percent(answered, easy)
    );
    let mut motifs = Vec::new();
    for (motif, MotifCount { tagged, named, both }) in MOTIFS.into_iter().zip(counts) {
        let recall = percent(both, tagged);
        let precision = percent(both, named);
        println!("{motif:>16}: {tagged:4} tagged, {named:4} named, recall {recall:5.1}%, precision {precision:5.1}%");
        motifs.push(
            json!({ "motif": motif, "tagged": tagged, "named": named, "recall": recall, "precision": precision }),
        );
    }
    let figures = json!({ "puzzles": puzzles.len(), "plain": plain, "easy": easy, "answered": percent(answered, easy), "motifs": motifs });
    options.record.save(&["coach", "puzzles"], figures)
}
