//! A sheet of real mistakes, each with the coach's words and another engine's lines, for a reader to grade.

use std::{ops::ControlFlow, path::PathBuf};

use anyhow::Result;
use oakboard_coach::{Coach, Explanation, Verdict, Voice};
use oakboard_rules::{Game, Move, Names};
use oakboard_search::Stop;
use rand::{Rng, SeedableRng, rngs::StdRng, seq::SliceRandom};

use super::{Cache, claims, written};
use crate::{
    human::games::{GamesFile, Part},
    parallel::Pool,
    player::UciEngine,
};

/// So many half-moves running are read from each game. Only its first mistake counts, since the next are often the same.
const PLIES_READ: usize = 6;
const PLIES_SHOWN: usize = 12;

#[derive(clap::Args)]
pub(crate) struct Options {
    #[command(flatten)]
    file: GamesFile,
    /// The part of the file to draw from
    #[arg(long, value_enum, default_value_t = Part::Development)]
    part: Part,
    /// How many mistakes and blunders, by players rated 800 to 1400
    #[arg(long, default_value_t = 100)]
    mistakes: usize,
    /// A UCI program, whose lines stand beside each
    #[arg(long, value_name = "PROGRAM")]
    judge: Option<PathBuf>,
    /// The judge's nodes for each line
    #[arg(long, default_value_t = 200_000)]
    judge_nodes: u64,
    #[command(flatten)]
    cache: Cache,
    #[command(flatten)]
    pool: Pool,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let mut games = options.file.read_without_bullet(options.part)?;
    games.retain(|game| game.ratings.iter().all(|rating| (800..=1400).contains(rating)));
    games.shuffle(&mut StdRng::seed_from_u64(options.pool.seed));
    let mut judge = options.judge.as_deref().map(UciEngine::start).transpose()?;
    let mut count = 0;
    let mut bare = 0;
    options.cache.with(|searches| {
        let find = |coach: &mut Coach, index: usize, rng: &mut StdRng| {
            let mut game = games[index].replay()?;
            let moves = game.moves().to_vec();
            // A long game has more mistakes, and so is more likely to be drawn from.
            game.truncate(rng.random_range(0..100));
            for &mv in moves.iter().skip(game.moves().len()).take(PLIES_READ) {
                let explanation = coach.explain_in(&game, mv, None);
                if explanation.verdict >= Verdict::Mistake {
                    return Ok(Some((game, mv, explanation)));
                }
                game.play(mv);
            }
            Ok(None)
        };
        options.pool.run(
            games.len(),
            || Ok(Coach::new(searches.clone(), Stop::default())),
            find,
            |found, _| {
                if let Some((game, mv, explanation)) = found.as_ref().filter(|_| count < options.mistakes) {
                    count += 1;
                    bare += usize::from(explanation.reason_ids().is_empty());
                    print_entry(count, game, *mv, explanation);
                    if let Some(judge) = &mut judge {
                        for (label, only) in [("best", &[][..]), ("played", &[*mv])] {
                            let (score, mut line) = judge.line_among(game.position(), only, options.judge_nodes)?;
                            line.truncate(PLIES_SHOWN);
                            println!("  {label} ({score:+}): {}", written(&line));
                        }
                    }
                }
                Ok(if count < options.mistakes { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
            },
        )
    })?;
    println!("{bare} of {count} only name a better move");
    Ok(())
}

fn print_entry(number: usize, game: &Game, mv: Move, explanation: &Explanation) {
    let position = game.position();
    let text = Voice::to_mover(Names::CLASSIC).explanation(explanation);
    let last = game.turns().next_back().map_or(String::new(), |(before, mv)| before.san(mv));
    println!("{number}. {} | after {last} | played {}", position.fen(), position.san(mv));
    println!("  coach: {text}");
    if let Err(fault) = claims::check(game, explanation, &text) {
        eprintln!("{number} makes a false claim: {fault}");
    }
}
