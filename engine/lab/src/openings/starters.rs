//! How sound the starting repertoires are, and how much they cover.

use std::path::PathBuf;

use anyhow::Result;
use oakboard_coach::Evaluation;
use oakboard_human::Rating;
use oakboard_openings::{Repertoire, Starter};
use oakboard_pgn::internals::Item;
use serde_json::{Value, json};

use crate::{
    player::UciEngine,
    results::{ResultsFile, rounded},
};

const LEARNER: f64 = 1000.0;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The UCI program that scores the moves
    #[arg(long)]
    judge: PathBuf,
    /// Its nodes for each search
    #[arg(long, default_value_t = 500_000)]
    nodes: u64,
    #[command(flatten)]
    results: ResultsFile,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let mut judge = UciEngine::start(&options.judge)?;
    let rows = Starter::ALL.iter().map(|&starter| measure(starter, &mut judge, options.nodes));
    options.results.save(&["openings", "starters"], rows.collect::<Result<_>>()?)
}

fn measure(starter: Starter, judge: &mut UciEngine, nodes: u64) -> Result<Value> {
    let chapter = starter.chapter();
    let mut own_moves = Vec::new();
    chapter.walk(|item| {
        if let Item::Move { before, mv: Some(mv), .. } = item
            && before.turn() == starter.side()
        {
            own_moves.push((*before, mv));
        }
    });
    let chances = |score| Evaluation::Centipawns(score).chances();
    let mut worst = 0.0;
    for (position, mv) in own_moves {
        let (score, best) = judge.line_among(&position, &[], nodes)?;
        if best.moves().first() == Some(&mv) {
            continue;
        }
        let loss = chances(score) - chances(judge.score_among(&position, &[mv], nodes)?);
        if loss > worst {
            eprintln!("{starter:?}: {} loses {loss:.1} in {}", position.san(mv), position.fen());
            worst = loss;
        }
    }
    let repertoire = Repertoire::new(starter.side(), [&chapter]);
    let shares = repertoire.coverage(Rating::nearest(LEARNER)).shares.map(|share| (100.0 * share).round() as u8);
    let row = json!({
        "starter": chapter.tag("Event"),
        "positions": repertoire.cards().count(),
        "worst": rounded(worst, 1),
        "move_3": shares[2],
        "move_6": shares[5],
    });
    println!("{row}");
    Ok(row)
}
