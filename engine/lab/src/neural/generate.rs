//! Self-play that writes training positions in small finished chunks, and goes on where it was stopped.

use std::{fs, ops::ControlFlow, path::PathBuf};

use anyhow::{Context, Result};
use oakboard_rules::{Game, Move, Position};
use oakboard_search::{Engine, Limits, Report, Stop};
use rand::rngs::StdRng;

use super::{openings::Openings, sample::Sample};
use crate::{checkpoint::write_whole, matches::Adjudication, parallel::Pool, player::EngineSpec};

/// Late enough that the net sees won endings too.
const PLAIN_END: Adjudication = Adjudication { won: (800, 4), level: (10, 10), earliest_draw: 30 };
/// A depth is given up once the search has taken this many times its nodes.
const LONGEST_SEARCH: u64 = 8;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The folder of chunks. Those that it has already are not made again
    out: PathBuf,
    /// How many chunks the folder should have for this seed
    #[arg(long, default_value_t = 100_000)]
    chunks: usize,
    /// Games in each chunk
    #[arg(long, default_value_t = 128)]
    games: usize,
    #[command(flatten)]
    game: GameOptions,
    /// Who plays, named as for `match`
    #[arg(long, default_value = "full")]
    engine: EngineSpec,
    /// People's games to take most of the starts from: a file such as `human train` reads
    #[arg(long)]
    human_games: Option<PathBuf>,
    #[command(flatten)]
    pool: Pool,
}

#[derive(Clone, Copy, clap::Args)]
struct GameOptions {
    /// A search ends with the first depth that takes it past this many nodes
    #[arg(long, default_value_t = 200)]
    nodes: u64,
    /// Break a game off after so many half-moves, so that long endings take no more than their share
    #[arg(long, default_value_t = 56)]
    plies: usize,
    /// Leave out a start that favours a side by more centipawns, since it teaches little
    #[arg(long, default_value_t = 500)]
    largest_lead: i32,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let openings = match &options.human_games {
        Some(path) => Openings::with_human_games(path).with_context(|| format!("cannot read {}", path.display()))?,
        None => Openings::default(),
    };
    fs::create_dir_all(&options.out).with_context(|| format!("cannot create {}", options.out.display()))?;

    let make_chunk = |engine: &mut Engine, chunk: usize, rng: &mut StdRng| {
        let path = options.out.join(format!("{}-{chunk:06}.bin", options.pool.seed));
        if !path.exists() {
            let mut samples = Vec::new();
            for _ in 0..options.games {
                samples.extend(play(engine, openings.choose(rng)?, options.game)?);
            }
            write_whole(&path, &samples.into_iter().flat_map(Sample::to_bytes).collect::<Vec<_>>())?;
        }
        Ok(fs::metadata(&path)?.len() / Sample::BYTES as u64)
    };
    let mut positions = 0;
    options.pool.run(
        options.chunks,
        || options.engine.create(1),
        make_chunk,
        |count, bar| {
            positions += count;
            bar.set_message(format!("{positions} positions"));
            Ok(ControlFlow::Continue(()))
        },
    )?;
    println!("{positions} positions in {} chunks", options.chunks);
    Ok(())
}

/// Plays a game on, and returns its quiet positions.
fn play(
    engine: &mut Engine,
    mut game: Game,
    GameOptions { nodes, plies, largest_lead }: GameOptions,
) -> Result<Vec<Sample>> {
    engine.clear();
    let mut samples = Vec::new();
    let mut scores = Vec::new();
    let half_points = loop {
        if let Some(winner) = PLAIN_END.result_of(&game, &scores) {
            break Some(winner.map_or(1, |winner| winner.choose(2, 0)));
        }
        if scores.len() >= plies {
            break None;
        }
        let position = *game.position();
        let report = search(engine, &game, nodes);
        let best = report.best().context("no move in an unfinished game")?;
        let score = best.score.centipawns() * position.turn().choose(1, -1);
        if scores.is_empty() && score.abs() > largest_lead {
            return Ok(Vec::new());
        }
        if is_quiet(&position, best.first) && best.score.mate_in().is_none() {
            samples.push(Sample {
                board: *position.board(),
                turn: position.turn(),
                halfmove_clock: position.halfmove_clock().try_into()?,
                ply: game.moves().len().try_into()?,
                score: score.try_into()?,
                half_points: None,
                is_first: samples.is_empty(),
            });
        }
        scores.push(Some(score));
        game.play(best.first);
    };
    for sample in &mut samples {
        sample.half_points = half_points;
    }
    Ok(samples)
}

/// Searches whole depths, since the nodes of one that is cut short add little to the score.
fn search(engine: &mut Engine, game: &Game, nodes: u64) -> Report {
    let stop = Stop::default();
    engine.search(game, &Limits::nodes(LONGEST_SEARCH * nodes), &stop, |so_far| {
        if so_far.nodes >= nodes {
            stop.raise();
        }
    })
}

/// Whether the score can be told from the position alone, with no exchange under way.
fn is_quiet(position: &Position, best: Move) -> bool {
    !position.in_check() && position.captured(best).is_none() && best.promotion().is_none()
}

#[cfg(test)]
mod tests {
    use oakboard_rules::Variant;

    use super::*;

    #[test]
    fn scores_and_results_are_whites_and_captures_are_left_out() {
        let start = Position::from_fen("2b1k3/pp3ppp/8/3p4/4P3/8/PP3PPP/4K3 b", Variant::Standard).unwrap();
        let options = GameOptions { nodes: 1000, plies: 300, largest_lead: 2000 };
        let samples = play(&mut Engine::new(1), Game::new(start), options).unwrap();
        assert!(samples.len() > 5 && samples[0].ply > 0);
        assert!(samples.iter().all(|sample| sample.score < 0 && sample.half_points == Some(0)));

        let short = play(&mut Engine::new(1), Game::default(), GameOptions { plies: 4, ..options }).unwrap();
        assert!(!short.is_empty() && short.iter().all(|sample| sample.ply < 4 && sample.half_points.is_none()));
    }
}
