//! Looks through games between the rated opponents for the moves that a person might play, and that one line answers.

use std::{
    collections::{HashMap, HashSet},
    ops::{ControlFlow, RangeInclusive},
    path::PathBuf,
};

use anyhow::{Context, Result};
use oakboard_human::{Opponent, Rating, predict_at_a_glance};
use oakboard_practice::{Pattern, Puzzle};
use oakboard_rules::{Color, Game, Position, Role};
use rand::{Rng, rngs::StdRng, seq::IndexedRandom};

use super::finder::Finder;
use crate::parallel::Pool;

const RATINGS: RangeInclusive<f64> = 600.0..=1600.0;
const RATINGS_FOR_MATES: RangeInclusive<f64> = 1200.0..=1600.0;
const LONGEST_GAME: usize = 130;
/// The half-moves before which no puzzle is taken, since the games are too much alike there.
const EARLIEST: usize = 14;
/// A move that leaves its player this many centipawns behind is taken back, so that the game stays a fight.
const HOPELESS: i32 = -480;
/// A side that is this far behind after its best move resigns.
const RESIGN: i32 = 700;
/// The chance that a move must have with a player of the game's rating, for a puzzle to begin with it.
const TEMPTING: f32 = 0.004;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The file to add the puzzles to. They have no ratings yet
    out: PathBuf,
    #[arg(long, default_value_t = 3000)]
    games: usize,
    /// Let the file have no more than this many that are chiefly of one pattern
    #[arg(long, default_value_t = 1000)]
    each: usize,
    /// Look only for the longer mates, which are rare
    #[arg(long)]
    mates: bool,
    #[command(flatten)]
    pool: Pool,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let mut puzzles = super::read_so_far(&options.out)?;
    let mut seen: HashSet<_> = puzzles.iter().map(super::identity).collect();
    let mut counts = HashMap::new();
    for puzzle in &puzzles {
        *counts.entry(puzzle.patterns().next()).or_insert(0) += 1;
    }
    let has_room = |pattern: &Pattern| counts.get(&Some(*pattern)).is_none_or(|&count| count < options.each);
    let wanted: Vec<_> = Pattern::ALL.into_iter().filter(has_room).collect();
    options.pool.run(
        options.games,
        || Ok(Finder::new(&wanted)),
        |finder, _, rng| if options.mates { mine_mates(finder, rng) } else { mine_game(finder, rng) },
        |found, bar| {
            for puzzle in found {
                let count = counts.entry(puzzle.patterns().next()).or_insert(0);
                if *count < options.each && seen.insert(super::identity(&puzzle)) {
                    *count += 1;
                    super::append(&mut puzzles, puzzle);
                }
            }
            bar.set_message(format!("{} puzzles", puzzles.len()));
            Ok(ControlFlow::Continue(()))
        },
    )?;
    super::write(&puzzles, &options.out)
}

/// Plays one game, and returns its puzzles.
fn mine_game(finder: &mut Finder, rng: &mut StdRng) -> Result<Vec<Puzzle>> {
    finder.clear();
    let rating = Rating::nearest(rng.random_range(RATINGS));
    let opponent = Opponent::from(rating);
    let mut game = Game::default();
    let mut found = Vec::<Puzzle>::new();
    while game.outcome().is_none() && game.moves().len() < LONGEST_GAME {
        let before = *game.position();
        let (sound, lead) = finder.glance(&before).context("no move")?;
        if lead <= -RESIGN {
            break;
        }
        if game.moves().len() >= EARLIEST && looks_real(&before) {
            for likely in predict_at_a_glance(&game, rating).iter().take_while(|likely| likely.chance >= TEMPTING) {
                found.extend(finder.puzzle(&before, lead, *likely, &found));
            }
        }
        let chosen = opponent.reply(&game, None, rng).context("no move")?.mv;
        let lead_after = finder.glance(&before.after(chosen)).map_or(0, |(_, theirs)| -theirs);
        game.play(if lead_after <= HOPELESS { sound } else { chosen });
    }
    Ok(found)
}

/// Plays one game up to its first longer mate. Thousands are needed, so the opponents move at a glance, with no search.
/// A mate is the only way to win chiefly for a side that is behind, so only the other side's moves are tried.
fn mine_mates(finder: &mut Finder, rng: &mut StdRng) -> Result<Vec<Puzzle>> {
    finder.clear();
    let rating = Rating::nearest(rng.random_range(RATINGS_FOR_MATES));
    let mut game = Game::default();
    while game.outcome().is_none() && game.moves().len() < LONGEST_GAME {
        let before = *game.position();
        let (board, mover) = (before.board(), before.turn());
        let likely = predict_at_a_glance(&game, rating);
        if game.moves().len() >= EARLIEST && looks_real(&before) && board.points(mover) >= board.points(!mover) {
            let mut tempting = likely.iter().take_while(|likely| likely.chance >= TEMPTING);
            if let Some(puzzle) = tempting.find_map(|likely| finder.longer_mate(&before, likely.mv)) {
                return Ok(vec![puzzle]);
            }
        }
        game.play(likely.choose_weighted(rng, |likely| likely.chance.powi(2))?.mv);
    }
    Ok(Vec::new())
}

/// Returns whether people would still be playing. They resign long before the material is very uneven.
fn looks_real(position: &Position) -> bool {
    let board = position.board();
    let has_one_queen_at_most = Color::ALL.into_iter().all(|side| !board.pieces(side, Role::Queen).has_several());
    has_one_queen_at_most && board.points(Color::White).abs_diff(board.points(Color::Black)) <= 9
}
