//! Whether the coach calls a winning move a mistake, in puzzles or in a test suite of combinations.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use oakboard_coach::{Coach, Evaluation, Verdict};
use oakboard_rules::{Game, Move, Position, Variant};
use oakboard_search::Stop;
use serde_json::json;

use super::Cache;
use crate::{parallel::Pool, player::UciEngine, results::ResultsFile};

/// The judge is asked only about the few moves that the coach marks, so it can take its time.
const JUDGE_NODES: u64 = 5_000_000;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// An .epd file whose lines have `bm`, or a CSV file of puzzles in Lichess's columns
    file: PathBuf,
    /// How many of its positions, from the end
    #[arg(long, default_value_t = 2000)]
    positions: usize,
    /// A UCI program. A marked move counts only if it finds no fault with it
    #[arg(long, value_name = "PROGRAM")]
    judge: Option<PathBuf>,
    #[command(flatten)]
    cache: Cache,
    #[command(flatten)]
    pool: Pool,
    #[command(flatten)]
    record: ResultsFile,
}

fn read_epd(line: &str) -> Result<(Position, Move)> {
    let (fen, operations) = line.split_once(" bm ").context("there is no best move")?;
    let position = Position::from_fen(fen, Variant::Standard)?;
    let san = operations.split([' ', ';']).next().unwrap_or_default();
    Ok((position, Game::new(position).read_move(san)?))
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let is_suite = options.file.extension().is_some_and(|extension| extension == "epd");
    let mut cases: Vec<(Position, Move)> = if is_suite {
        let text = fs::read_to_string(&options.file)?;
        text.lines().map(|line| read_epd(line).with_context(|| format!("in {line}"))).collect::<Result<_>>()?
    } else {
        let puzzles = crate::puzzles::read(&options.file)?;
        puzzles.iter().map(|puzzle| (puzzle.line.positions()[1], puzzle.line.moves()[1])).collect()
    };
    cases.drain(..cases.len().saturating_sub(options.positions));
    let mut verdicts = Vec::new();
    options.cache.with(|searches| {
        verdicts = options.pool.map(&cases, |(position, mv), _| {
            Ok(Coach::new(searches.clone(), Stop::default()).verdict(position, *mv))
        })?;
        Ok(())
    })?;
    let mut judge = options.judge.as_deref().map(UciEngine::start).transpose()?;
    let mut wronged = 0;
    for ((position, mv), verdict) in cases.iter().zip(verdicts).filter(|(_, verdict)| *verdict >= Verdict::Mistake) {
        let mut is_confirmed = true;
        if let Some(judge) = &mut judge {
            let best = Evaluation::Centipawns(judge.score(position, JUDGE_NODES)?);
            let played = Evaluation::Centipawns(judge.score_among(position, &[*mv], JUDGE_NODES)?);
            is_confirmed = !Verdict::of(best, played).is_marked();
        }
        println!("{} {}: {verdict:?}, confirmed by the judge: {is_confirmed}", position.fen(), position.san(*mv));
        wronged += usize::from(is_confirmed);
    }
    let figures = json!({ "moves": cases.len(), "wronged": wronged });
    println!("{figures}");
    options.record.save(&["coach", if is_suite { "combinations" } else { "solutions" }], figures)
}
