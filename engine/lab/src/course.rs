//! Has another engine check the exercises of the course.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result, ensure};
use oakboard_course::{Course, Judge, Kind, OwnEngine, Step, read_steps};
use oakboard_rules::{Move, Position};
use serde_json::json;

use crate::{player::UciEngine, results::ResultsFile};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The UCI program that scores the moves
    #[arg(long)]
    judge: PathBuf,
    /// Its nodes for each search
    #[arg(long, default_value_t = 100_000)]
    nodes: u64,
    /// Lessons to check in the place of the course, with our own engine too
    files: Vec<PathBuf>,
    #[command(flatten)]
    results: ResultsFile,
}

struct OtherEngine {
    program: UciEngine,
    nodes: u64,
}

impl Judge for OtherEngine {
    fn best_of(&mut self, position: &Position, moves: &[Move]) -> Option<(i32, Move)> {
        let (score, line) = self.program.line_among(position, moves, self.nodes).ok()?;
        Some((score, *line.moves().first()?))
    }
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let mut judge = OtherEngine { program: UciEngine::start_small(&options.judge)?, nodes: options.nodes };
    let faults =
        if options.files.is_empty() { check_course(options, &mut judge)? } else { check_files(options, &mut judge)? };
    ensure!(faults == 0, "{faults} steps are at fault");
    Ok(())
}

fn check_course(options: &Options, judge: &mut OtherEngine) -> Result<usize> {
    let course = Course::read_built_in()?;
    let exercises: Vec<_> = course.lessons().flat_map(|(_, it)| it.exercises().map(move |step| (it, step))).collect();
    let mut faults = 0;
    for (lesson, step) in &exercises {
        if let Err(fault) = step.check_moves(judge) {
            println!("{}:{}: {fault}", lesson.slug, step.line);
            faults += 1;
        }
    }
    let judged =
        exercises.iter().filter(|(_, step)| matches!(step.kind, Kind::Find | Kind::Pick | Kind::Threat)).count();
    let row = json!({
        "lessons": course.lessons().filter(|(_, lesson)| !lesson.is_test()).count(),
        "exercises": exercises.len(),
        "judged": judged,
        "agreed": judged - faults,
    });
    println!("{row}");
    options.results.save(&["course"], row)?;
    Ok(faults)
}

fn check_files(options: &Options, judge: &mut OtherEngine) -> Result<usize> {
    let mut faults = 0;
    for file in &options.files {
        let name = file.display().to_string();
        let text = fs::read_to_string(file).with_context(|| format!("cannot read {name}"))?;
        for step in read_steps(&name, &text) {
            let checked =
                step.map_err(Into::into).and_then(|step| check(&step, judge).context(format!("{name}:{}", step.line)));
            if let Err(fault) = checked {
                println!("{fault:#}");
                faults += 1;
            }
        }
    }
    Ok(faults)
}

fn check(step: &Step, judge: &mut OtherEngine) -> Result<()> {
    step.check_moves(&mut OwnEngine).context("our engine")?;
    step.check_play_out()?;
    step.check_moves(judge).context("the judge")
}
