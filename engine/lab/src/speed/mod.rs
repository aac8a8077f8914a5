//! Benchmarks. Run them on an otherwise idle machine.

mod kernels;

use std::{
    thread,
    time::{Duration, Instant},
};

use anyhow::{Result, anyhow, ensure};
use oakboard_rules::{Game, Position, Variant, perft};
use oakboard_search::{
    Engine, Limits, Report, SearchOptions, Stop, hint,
    internals::{ENDGAMES, MIDDLEGAMES},
};
use serde_json::json;

use crate::results::{ResultsFile, rounded};

const PERFT_DEPTH: u8 = 5;
const PERFT_ROUNDS: usize = 3;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The processor's name, for the record
    #[arg(long, default_value = "this machine")]
    processor: String,
    /// Only print what the net costs with each kernel
    #[arg(long, conflicts_with = "record")]
    kernels: bool,
    #[command(flatten)]
    record: ResultsFile,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    oakboard_search::prepare_tables();
    if options.kernels {
        println!("{:#}", json!(kernels::measure()?));
        return Ok(());
    }
    let start = Position::default().fen();
    let middlegames = search_each(&MIDDLEGAMES, 1)?;
    let speed = |reports: &[Report]| reports.iter().map(Report::nodes_per_second).sum::<u64>() / reports.len() as u64;
    let two_threads = speed(&search_each(&MIDDLEGAMES, 2)?) as f64 / speed(&middlegames) as f64;
    let figures = json!({
        "processor": options.processor,
        "depth_start": median_depth(&search_each(&[&start], 1)?),
        "depth_middlegame": median_depth(&middlegames),
        "depth_endgame": median_depth(&search_each(&ENDGAMES, 1)?),
        "nodes_per_second": speed(&middlegames),
        "slowest_stop_ms": slowest_stop()?.as_micros().div_ceil(1000) as u64,
        "kernels": kernels::measure()?,
        "two_threads": rounded(two_threads, 2),
        "perft_against_cozy_chess": rounded(perft_ratio(&[&[&*start][..], &MIDDLEGAMES, &ENDGAMES].concat())?, 2),
    });
    println!("{figures:#}");
    options.record.save(&["speed"], figures)
}

/// Searches each position from nothing for one second.
fn search_each(fens: &[&str], threads: usize) -> Result<Vec<Report>> {
    let search = |fen: &&str| {
        let mut engine = Engine::new(32);
        engine.set_threads(threads);
        let game = Game::new(Position::from_fen(fen, Variant::Standard)?);
        Ok(engine.search(&game, &Limits::move_time(Duration::from_secs(1)), &Stop::default(), |_| {}))
    };
    fens.iter().map(search).collect()
}

/// Returns the longest that a hint takes to end once it is told to, at moments from its very start on.
fn slowest_stop() -> Result<Duration> {
    let game = Game::new(Position::from_fen(MIDDLEGAMES[0], Variant::Standard)?);
    let stop_after = |milliseconds| {
        let search_options = SearchOptions::default();
        let told = thread::scope(|scope| {
            scope.spawn(|| hint(&game, &search_options));
            thread::sleep(Duration::from_millis(milliseconds));
            search_options.stop.raise();
            Instant::now()
        });
        told.elapsed()
    };
    Ok((0..200).step_by(10).map(stop_after).max().unwrap_or_default())
}

/// Returns the median depth, or the lower of the middle two if their number is even.
fn median_depth(reports: &[Report]) -> u8 {
    let mut depths: Vec<u8> = reports.iter().map(|report| report.depth).collect();
    depths.sort_unstable();
    depths[(depths.len() - 1) / 2]
}

/// Returns our speed over the peer's, each at its best of a few rounds. Both count the last ply without playing it.
fn perft_ratio(fens: &[&str]) -> Result<f64> {
    let mut our_total = Duration::ZERO;
    let mut their_total = Duration::ZERO;
    for fen in fens {
        let ours = Position::from_fen(fen, Variant::Standard)?;
        let theirs = cozy_chess::Board::from_fen(fen, false).map_err(|error| anyhow!("{fen}: {error}"))?;
        let (our_time, our_nodes) = fastest(|| perft(&ours, PERFT_DEPTH));
        let (their_time, their_nodes) = fastest(|| peer_perft(&theirs, PERFT_DEPTH));
        ensure!(our_nodes == their_nodes, "the counts differ for {fen}");
        our_total += our_time;
        their_total += their_time;
    }
    Ok(their_total.as_secs_f64() / our_total.as_secs_f64())
}

fn fastest(count: impl Fn() -> u64) -> (Duration, u64) {
    let round = |_| {
        let started = Instant::now();
        let nodes = std::hint::black_box(count());
        (started.elapsed(), nodes)
    };
    (0..PERFT_ROUNDS).map(round).min().unwrap_or_default()
}

fn peer_perft(board: &cozy_chess::Board, depth: u8) -> u64 {
    let mut nodes = 0;
    if depth == 1 {
        board.generate_moves(|moves| {
            nodes += moves.len() as u64;
            false
        });
        return nodes;
    }
    board.generate_moves(|moves| {
        for mv in moves {
            let mut next = board.clone();
            next.play_unchecked(mv);
            nodes += peer_perft(&next, depth - 1);
        }
        false
    });
    nodes
}
