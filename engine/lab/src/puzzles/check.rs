//! A second opinion on every move of every solution.

use std::{collections::HashSet, ops::ControlFlow, path::PathBuf};

use anyhow::Result;
use oakboard_practice::{Pattern, Puzzle};
use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde_json::json;

use super::alternatives;
use crate::{parallel::Pool, player::UciEngine, results::ResultsFile};

/// In centipawns: what the solution must reach, and what no other move may pass.
#[derive(Clone, Copy)]
struct Bounds {
    solution: i32,
    others: i32,
}

/// What a judge asks of a puzzle that wins, and of a defence.
#[derive(Clone, Copy)]
struct Standard {
    attack: Bounds,
    defence: Bounds,
}

/// A move wins above 150 centipawns, and loses below −150.
const RULE: Standard =
    Standard { attack: Bounds { solution: 151, others: 150 }, defence: Bounds { solution: -150, others: -151 } };
/// The rule with a margin on both sides, so that a short search is enough.
const WITH_MARGIN: Standard =
    Standard { attack: Bounds { solution: 300, others: 90 }, defence: Bounds { solution: -60, others: -300 } };

#[derive(clap::Args)]
struct Judging {
    /// The puzzles
    file: PathBuf,
    /// A UCI engine
    #[arg(long, default_value = "stockfish")]
    judge: PathBuf,
    #[command(flatten)]
    pool: Pool,
}

#[derive(clap::Args)]
pub(crate) struct Options {
    #[command(flatten)]
    judging: Judging,
    /// The file to add those that pass to. Those that it has already are not looked at
    #[arg(long)]
    out: PathBuf,
    /// For the other moves of a position. The solution's move gets half as many
    #[arg(long, default_value_t = 24_000)]
    nodes: u64,
}

#[derive(clap::Args)]
pub(crate) struct Sample {
    #[command(flatten)]
    judging: Judging,
    /// How many puzzles to look at
    #[arg(long, default_value_t = 300)]
    count: usize,
    /// For the other moves of a position. The solution's move gets half as many
    #[arg(long, default_value_t = 300_000)]
    nodes: u64,
    #[command(flatten)]
    record: ResultsFile,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let mut puzzles = super::read_so_far(&options.out)?;
    let known: HashSet<_> = puzzles.iter().map(super::identity).collect();
    let mut new = super::read(&options.judging.file)?;
    new.retain(|puzzle| !known.contains(&super::identity(puzzle)));
    let sound = options.judging.sound_ones(&new, WITH_MARGIN, options.nodes)?;
    println!("{} of {} were dropped", new.len() - sound.len(), new.len());
    for puzzle in sound {
        super::append(&mut puzzles, puzzle);
    }
    super::write(&puzzles, &options.out)
}

pub(crate) fn confirm(Sample { judging, count, nodes, record }: &Sample) -> Result<()> {
    let mut rng = StdRng::seed_from_u64(judging.pool.seed);
    let sample: Vec<_> = super::read(&judging.file)?.choose_multiple(&mut rng, *count).cloned().collect();
    let sound = judging.sound_ones(&sample, RULE, *nodes)?;
    for doubted in sample.iter().filter(|puzzle| !sound.contains(puzzle)) {
        println!("{} is in doubt", doubted.id);
    }
    println!("{} of {} are confirmed", sound.len(), sample.len());
    record.save(&["confirmed_puzzles"], json!({ "sample": sample.len(), "confirmed": sound.len(), "nodes": nodes }))
}

impl Judging {
    fn sound_ones(&self, puzzles: &[Puzzle], standard: Standard, nodes: u64) -> Result<Vec<Puzzle>> {
        let mut sound = Vec::new();
        self.pool.run(
            puzzles.len(),
            || UciEngine::start(&self.judge),
            |judge, index, _| Ok(is_sound(&puzzles[index], judge, standard, nodes)?.then_some(index)),
            |index, _| {
                sound.extend(index.map(|index| puzzles[index].clone()));
                Ok(ControlFlow::Continue(()))
            },
        )?;
        Ok(sound)
    }
}

fn is_sound(puzzle: &Puzzle, judge: &mut UciEngine, standard: Standard, nodes: u64) -> Result<bool> {
    let bounds = if puzzle.has(Pattern::Defence) { standard.defence } else { standard.attack };
    let needed = if puzzle.is_mate() { UciEngine::MATE } else { bounds.solution };
    for (position, mv) in puzzle.solution() {
        let alternatives = alternatives(position, mv);
        if !alternatives.is_empty() && judge.score_among(position, &alternatives, nodes)? > bounds.others {
            return Ok(false);
        }
        if !position.after(mv).is_checkmate() && judge.score_among(position, &[mv], nodes / 2)? < needed {
            return Ok(false);
        }
    }
    Ok(true)
}
