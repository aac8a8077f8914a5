//! How the import of a very large puzzle file, and the choice of a puzzle after it, hold up.

use std::{
    fs::{self, File},
    io::{BufWriter, Write},
    path::{Path, PathBuf},
    time::Instant,
};

use anyhow::{Context, Result, ensure};
use oakboard_practice::{Pattern, Puzzle};
use oakboard_protocol::{ImportFiles, PracticeRequest, Report, Topic};
use oakboard_rules::Game;
use rand::{Rng, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use tempfile::TempDir;

use crate::{Run, player::Player};

const CHOICES: usize = 260;

/// Rows of Lichess's shape and size, with random legal moves that solve nothing.
pub(crate) fn made_up_file(folder: &Path, rows: u64, seed: u64) -> Result<PathBuf> {
    let path = folder.join(format!("puzzles-{seed}.csv"));
    let mut rng = StdRng::seed_from_u64(seed);
    let mut out = BufWriter::new(File::create(&path)?);
    let mut written = 0;
    while written < rows {
        let model = Puzzle::built_in().choose(&mut rng).context("there are no puzzles")?;
        let mut line = Game::new(*model.line.start());
        while let Some(&mv) = line.position().legal_moves().choose(&mut rng)
            && line.moves().len() < 6
        {
            line.play(mv);
        }
        let puzzle = Puzzle { line, rating: rng.random_range(400..2800), ..model.clone() };
        if puzzle.line.moves().len() == 6 {
            let fen = puzzle.line.start().fen();
            let moves = puzzle.moves();
            let Puzzle { rating, themes, .. } = &puzzle;
            writeln!(out, "{written:05x},{fen},{moves},{rating},75,90,1000,{themes} middlegame short,,")?;
            written += 1;
        }
    }
    out.flush()?;
    Ok(path)
}

fn peak_megabytes() -> Result<u64> {
    let status = fs::read_to_string("/proc/self/status")?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).context("there is no peak")?;
    Ok(line.trim().trim_end_matches(" kB").parse::<u64>()? / 1024)
}

pub(crate) fn run(Run { count, seed }: Run) -> Result<()> {
    let folder = TempDir::new()?;
    let player = Player::open(folder.path(), seed)?;
    for (part, rows) in (seed..).zip([count / 4, count - count / 4]) {
        let file = made_up_file(folder.path(), rows, part)?;
        let started = Instant::now();
        let report = player.report_on_file(ImportFiles::Puzzles, &file)?;
        ensure!(matches!(&report, Report::PuzzlesImported(it) if (it.added + it.known) as u64 == rows), "{report:?}");
        println!("{rows} rows in {:.1?}, and at most {} MB of memory so far", started.elapsed(), peak_megabytes()?);
    }
    player.close()?;

    let player = Player::open(folder.path(), seed)?;
    let stored = player.overview()?.imported;
    let mut times = Vec::new();
    for pattern in Pattern::ALL.into_iter().map(Some).chain([None]).cycle().take(CHOICES) {
        let started = Instant::now();
        player.run(PracticeRequest::Open(Topic::Puzzles(pattern)))?.context("there is no puzzle")?;
        times.push(started.elapsed());
        player.try_a_puzzle()?;
    }
    times.sort();
    let megabytes = fs::metadata(folder.path().join("puzzles.sqlite"))?.len() >> 20;
    println!(
        "With {stored} stored in {megabytes} MB, the next puzzle comes in a median of {:.1?}, and at most {:.1?}",
        times[CHOICES / 2],
        times[CHOICES - 1]
    );
    Ok(())
}
