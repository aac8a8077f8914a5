//! A match between two players.

mod adjudication;
pub(crate) mod compare;
mod openings;
mod pgn;
mod referee;
mod statistics;

use std::{fs::File, io::Write, ops::ControlFlow, path::PathBuf};

pub(crate) use adjudication::Adjudication;
use anyhow::{Context, Result};
use oakboard_rules::{Color, Game};
pub(crate) use referee::{PlayedGame, Referee, TimeControl};
use serde_json::json;
pub(crate) use statistics::MatchScore;
use statistics::Sprt;

use crate::{parallel::Pool, player::PlayerSpec, results::ResultsFile};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// A level's name or step, a rating, a character such as `fox`, `novice`, `uci:PROGRAM`, or
    /// `full` or `calibrated` with any of `,net=FILE` `,weights=FILE` `,without=TECHNIQUE` and `,MARGIN=NUMBER`
    first: PlayerSpec,
    /// The other player, in the same form
    second: PlayerSpec,
    /// The most games to play, rounded up to whole pairs
    #[arg(long, default_value_t = 100)]
    games: usize,
    /// What `full` and UCI players get: SECONDS+INCREMENT, or nodes for each move. A level keeps its own pace
    #[arg(long, default_value = "2+0.02")]
    pace: TimeControl,
    /// Stop once it is 95% sure whether the first player leads by ELO0 or by ELO1
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// Start every game from the starting position instead of a book line
    #[arg(long)]
    from_start: bool,
    /// End a game once both players agree that it is won or dead level
    #[arg(long)]
    adjudicate: bool,
    /// Write the games to this file
    #[arg(long)]
    pgn: Option<PathBuf>,
    #[command(flatten)]
    pool: Pool,
    #[command(flatten)]
    record: ResultsFile,
}

pub(crate) struct Match<'a> {
    pub(crate) players: [&'a PlayerSpec; 2],
    pub(crate) games: usize,
    pub(crate) from_start: bool,
    pub(crate) referee: Referee,
}

impl Match<'_> {
    /// Plays pairs of games and shows each pair to `watch`, with the first player's tally so far.
    pub(crate) fn play(
        &self,
        pool: Pool,
        mut watch: impl FnMut(&[PlayedGame; 2], &MatchScore) -> Result<ControlFlow<()>>,
    ) -> Result<MatchScore> {
        let [first, second] = self.players;
        let mut tally = MatchScore::default();
        pool.run(
            self.games.div_ceil(2),
            || Ok([first.create()?, second.create()?]),
            |[first, second], pair, rng| {
                let opening = if self.from_start { Game::default() } else { openings::nth(pair, pool.seed, rng) };
                let as_white = self.referee.play([first.as_mut(), second.as_mut()], opening.clone(), rng)?;
                Ok([as_white, self.referee.play([second.as_mut(), first.as_mut()], opening, rng)?])
            },
            |pair, bar| {
                tally.add_pair([pair[0].half_points(Color::White), pair[1].half_points(Color::Black)]);
                bar.set_message(format!("{first} against {second}: {tally}"));
                watch(&pair, &tally)
            },
        )?;
        Ok(tally)
    }
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let first = &options.first;
    let second = &options.second;
    let create = |path: &PathBuf| File::create(path).with_context(|| format!("cannot create {}", path.display()));
    let mut pgn_file = options.pgn.as_ref().map(create).transpose()?;
    let referee = Referee { pace: options.pace, adjudicate: options.adjudicate };
    let contest = Match { players: [first, second], games: options.games, from_start: options.from_start, referee };

    let mut forfeits = [0; 2];
    let tally = contest.play(options.pool, |pair, tally| {
        for (swapped, played) in pair.iter().enumerate() {
            let player = |color: Color| color.index() ^ swapped;
            let names = Color::ALL.map(|color| contest.players[player(color)].to_string());
            if let Some((loser, why)) = played.forfeit() {
                forfeits[player(loser)] += 1;
                eprintln!("{} forfeits: {why}", names[loser.index()]);
            }
            if let Some(file) = &mut pgn_file {
                file.write_all(pgn::write(played, &names, tally.games() as usize - 1 + swapped).as_bytes())?;
            }
        }
        let decided = options.sprt.is_some_and(|sprt| sprt.verdict(tally).is_some());
        Ok(if decided { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    })?;

    println!("{first} against {second}: {tally}");
    println!("Forfeits by time, illegal move or crash: {} and {}", forfeits[0], forfeits[1]);
    if let Some(sprt) = options.sprt {
        let verdict = sprt.verdict(&tally).map_or("undecided".into(), |elo| format!("{elo} Elo accepted"));
        println!("SPRT: {verdict}, log-likelihood ratio {:.2}", sprt.log_likelihood_ratio(&tally));
    }
    let mut row = tally.to_json(first, second);
    row["forfeits"] = json!(forfeits);
    row["pace"] = json!(options.pace.to_string());
    options.record.save(&["matches", &format!("{first} against {second}")], row)
}
