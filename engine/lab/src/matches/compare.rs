//! Many small changes to the engine, measured in one match.
//!
//! For each pair of games, one player gets a random side of every choice, and its opponent gets the other. So each choice
//! is measured on all of the games, with the rest averaged out.

use std::{ops::ControlFlow, str::FromStr};

use anyhow::{Context, Result};
use oakboard_rules::Color;
use rand::{Rng, rngs::StdRng};

use super::{MatchScore, Referee, TimeControl, openings};
use crate::{parallel::Pool, player::EngineSpec};

const HASH_MEGABYTES: usize = 4;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The engine to change, named as for `match`
    engine: String,
    /// Each is MARGIN=FIRST/SECOND, or a technique to compare with its absence
    #[arg(required = true)]
    choices: Vec<Choice>,
    /// How many games to play, rounded up to whole pairs
    #[arg(long, default_value_t = 2000)]
    games: usize,
    /// SECONDS+INCREMENT, or nodes for each move
    #[arg(long, default_value = "10000")]
    pace: TimeControl,
    #[command(flatten)]
    pool: Pool,
}

#[derive(Clone)]
struct Choice {
    name: String,
    /// What each side of it adds to the engine's name.
    sides: [String; 2],
}

impl FromStr for Choice {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let (name, sides) = match text.split_once('=') {
            Some((margin, values)) => {
                let (first, second) =
                    values.split_once('/').context("a margin needs two values, as in razor=200/300")?;
                (
                    format!("{margin} {first} against {second}"),
                    [first, second].map(|value| format!(",{margin}={value}")),
                )
            }
            None => (format!("{text} against none"), [String::new(), format!(",without={text}")]),
        };
        for side in &sides {
            format!("full{side}").parse::<EngineSpec>()?;
        }
        Ok(Self { name, sides })
    }
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let referee = Referee { pace: options.pace, adjudicate: true };
    let play_pair = |(): &mut (), pair, rng: &mut StdRng| {
        let opening = openings::nth(pair, options.pool.seed, rng);
        let sides: Vec<usize> = options.choices.iter().map(|_| rng.random_range(0..2)).collect();
        let create = |player: usize| {
            let changes = options.choices.iter().zip(&sides).map(|(choice, side)| &*choice.sides[side ^ player]);
            changes
                .fold(options.engine.clone(), |name, change| name + change)
                .parse::<EngineSpec>()?
                .create(HASH_MEGABYTES)
        };
        let (mut first, mut second) = (create(0)?, create(1)?);
        let as_white = referee.play([&mut first, &mut second], opening.clone(), rng)?;
        let as_black = referee.play([&mut second, &mut first], opening, rng)?;
        Ok((sides, [as_white.half_points(Color::White), as_black.half_points(Color::Black)]))
    };
    let mut tallies = vec![MatchScore::default(); options.choices.len()];
    options.pool.run(
        options.games.div_ceil(2),
        || Ok(()),
        play_pair,
        |(sides, half_points), _| {
            for (tally, side) in tallies.iter_mut().zip(sides) {
                tally.add_pair(half_points.map(|first| if side == 0 { first } else { 2 - first }));
            }
            Ok(ControlFlow::Continue(()))
        },
    )?;
    for (choice, tally) in options.choices.iter().zip(tallies) {
        println!("{}: {tally}", choice.name);
    }
    Ok(())
}
