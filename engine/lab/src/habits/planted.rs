//! Simulated players with a habit and with none. A habit is planted by a rule of thumb that shares no code with the coach.

use std::{
    fs::File,
    io::{BufWriter, Write},
    path::PathBuf,
};

use anyhow::{Context, Result};
use oakboard_human::{Opponent, Rating, predict};
use oakboard_insights::{BriefReview, Habit, Insights};
use oakboard_pgn::PgnGame;
use oakboard_rules::{Color, Game, Move, Position, Role};
use oakboard_search::{Stop, internals::exchange_at_least};
use rand::{Rng, rngs::StdRng};
use serde_json::json;

use crate::{parallel::Pool, results::ResultsFile};

const GAMES: usize = 50;
const LONGEST_GAME: usize = 120;
const PLANTED: [Habit; 5] =
    [Habit::LoosePiece, Habit::MissedCapture, Habit::IgnoredThreat, Habit::EarlyQueen, Habit::KingInTheMiddle];
const RATINGS: [f64; 4] = [1000.0, 1300.0, 1600.0, 1150.0];
/// In centipawns, less than a minor piece.
const A_PIECE: i32 = 200;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// How many players with a habit, and how many with none
    #[arg(long, default_value_t = 10)]
    players: usize,
    /// Also write the games to this file
    #[arg(long, value_name = "FILE")]
    pgn: Option<PathBuf>,
    #[command(flatten)]
    pool: Pool,
    #[command(flatten)]
    record: ResultsFile,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let mut out = options.pgn.as_ref().map(File::create).transpose()?.map(BufWriter::new);
    let habits = PLANTED.into_iter().cycle().take(options.players).map(Some);
    // A match with no habit in it has two such players.
    let matches = habits.chain(vec![None; options.players.div_ceil(2)]).zip(RATINGS.into_iter().cycle());
    let mut named_first = 0;
    let mut plain_players = 0;
    let mut wrongly_told = 0;
    for (number, (habit, rating)) in matches.enumerate() {
        let pool = Pool { seed: options.pool.seed * 1000 + number as u64, ..options.pool };
        let sides: Vec<Color> = Color::ALL.into_iter().cycle().take(GAMES).collect();
        let games = pool.map(&sides, |&side, rng| {
            let pgn = play(habit, side, Rating::nearest(rating), &format!("Player {}", number + 1), rng)?;
            let summaries: Vec<_> = match habit {
                Some(_) => BriefReview::of_sides(&pgn, [side], 0, &Stop::default()).into(),
                None => BriefReview::of_sides(&pgn, [side, !side], 0, &Stop::default()).into(),
            };
            Ok((pgn, summaries))
        })?;
        for player in 0..games[0].1.len() {
            let insights =
                Insights::of(&games.iter().map(|(_, both)| ((), both[player].clone())).collect::<Vec<_>>(), None);
            let named = insights.findings.first().filter(|finding| finding.is_habit).map(|finding| finding.habit);
            let rates: Vec<_> = insights
                .findings
                .iter()
                .map(|it| format!("{:?} {:.2}/{:.2}", it.habit, it.rates[0], it.rates[1]))
                .collect();
            println!(
                "{rating} with {habit:?}: taken for {}, and told of {named:?} ({})",
                insights.rating,
                rates.join(", ")
            );
            named_first += usize::from(habit.is_some() && named == habit);
            plain_players += usize::from(habit.is_none());
            wrongly_told += usize::from(habit.is_none() && named.is_some());
        }
        if let Some(out) = &mut out {
            games.iter().try_for_each(|(pgn, _)| writeln!(out, "{pgn}"))?;
            out.flush()?;
        }
    }
    let figures = json!({ "planted": options.players, "named_first": named_first, "plain": plain_players, "wrongly_told": wrongly_told });
    println!("{figures}");
    options.record.save(&["coach", "habits"], figures)
}

fn play(habit: Option<Habit>, side: Color, rating: Rating, name: &str, rng: &mut StdRng) -> Result<PgnGame> {
    let mut game = Game::default();
    let mut resigned = None;
    while game.outcome().is_none() && game.moves().len() < LONGEST_GAME {
        let reply = Opponent::from(rating).reply(&game, None, rng).context("there is no move")?;
        if reply.resigns {
            resigned = Some(game.position().turn());
            break;
        }
        let habit = habit.filter(|_| game.position().turn() == side);
        game.play(habit.and_then(|habit| lapse(habit, &game, rating, reply.mv, rng)).unwrap_or(reply.mv));
    }
    let mut pgn = PgnGame::new(&game, [(side.choose("White", "Black"), name.into())]);
    let loser = resigned.or(game.position().is_checkmate().then(|| game.position().turn()));
    pgn.set_result(loser.map_or("1/2-1/2", |loser| loser.choose("0-1", "1-0")));
    Ok(pgn)
}

/// Returns the likeliest move that shows the habit, if the player now falls into it instead of playing `usual`.
fn lapse(habit: Habit, game: &Game, rating: Rating, usual: Move, rng: &mut StdRng) -> Option<Move> {
    let position = game.position();
    let is_quiet = |mv: Move| position.captured(mv).is_none();
    let loses = |mv: Move| can_win_a_piece(&position.after(mv));
    let is_threatened = position.after_pass().is_some_and(|passed| can_win_a_piece(&passed));
    let is_calm = !is_threatened && !can_win_a_piece(position);
    let (chance, shows): (f64, &dyn Fn(Move) -> bool) = match habit {
        Habit::LoosePiece if is_calm => (0.07, &|mv| !exchange_at_least(position, mv, -A_PIECE)),
        Habit::MissedCapture if can_win_a_piece(position) && !is_recapture(game, usual) => {
            (0.7, &|mv| is_quiet(mv) && !loses(mv))
        }
        Habit::IgnoredThreat if is_threatened && !can_win_a_piece(position) => {
            (0.35, &|mv| is_quiet(mv) && loses(mv) && exchange_at_least(position, mv, 0))
        }
        Habit::EarlyQueen if is_calm && position.move_number() <= 5 => (0.6, &|mv| {
            let is_home = mv.from().rank() == position.turn().rank(0);
            position.moved(mv) == Role::Queen && is_home && mv.from().rank().abs_diff(mv.to().rank()) > 1 && !loses(mv)
        }),
        Habit::KingInTheMiddle if position.facts(usual).castling.is_some() => {
            (1.0, &|mv| position.facts(mv).castling.is_none() && !loses(mv))
        }
        _ => return None,
    };
    if !rng.random_bool(chance) {
        return None;
    }
    predict(game, rating).into_iter().map(|likely| likely.mv).find(|&mv| shows(mv))
}

fn can_win_a_piece(position: &Position) -> bool {
    position.legal_moves().into_iter().any(|mv| exchange_at_least(position, mv, A_PIECE))
}

fn is_recapture(game: &Game, mv: Move) -> bool {
    game.turns().next_back().is_some_and(|(before, last)| before.captured(last).is_some() && last.to() == mv.to())
}
