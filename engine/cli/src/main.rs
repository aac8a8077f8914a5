//! Oakboard's engine on the command line. Results go to standard output and messages to standard error.

mod coach;
mod course;
mod human;
mod insights;
mod opening;
mod pgn;
mod position;
mod uci;

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::{Args, CommandFactory, Parser, Subcommand};
use oakboard_cli::parser::variant;
use oakboard_human::Rating;
use oakboard_practice::Puzzle;
use oakboard_rules::{Game, Names, Position, Refusal};
use oakboard_text::{Language, text};

#[derive(Parser)]
#[command(version, about = text!(help_about))]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[arg(long, global = true, value_name = "TAG", value_parser = language, help = text!(help_lang))]
    lang: Option<Language>,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = text!(help_bench))]
    Bench,
    #[command(about = text!(help_pgn))]
    Pgn {
        #[arg(help = text!(help_file))]
        file: PathBuf,
    },
    #[command(about = text!(help_position))]
    Position {
        #[command(flatten)]
        start: Start,
        #[arg(value_name = "MOVE", help = text!(help_moves))]
        moves: Vec<String>,
    },
    #[command(about = text!(help_explain))]
    Explain {
        #[command(flatten)]
        start: Start,
        #[arg(value_name = "MOVE", help = text!(help_move))]
        mv: String,
        #[arg(long, value_name = "N", help = text!(help_coach_rating))]
        rating: Option<Rating>,
        #[arg(long, help = text!(help_json))]
        json: bool,
    },
    #[command(about = text!(help_review))]
    Review {
        #[arg(help = text!(help_file))]
        file: PathBuf,
        #[arg(long, value_name = "N", help = text!(help_coach_rating))]
        rating: Option<Rating>,
        #[arg(long, help = text!(help_json_array))]
        json: bool,
    },
    #[command(about = text!(help_predict))]
    Predict {
        #[arg(long, value_name = "N", help = text!(help_predict_rating))]
        rating: u16,
        #[command(flatten)]
        start: Start,
        #[arg(value_name = "MOVE", help = text!(help_moves))]
        moves: Vec<String>,
    },
    #[command(about = text!(help_rating))]
    Rating {
        #[arg(help = text!(help_file))]
        file: PathBuf,
        #[arg(long, value_name = "NAME", help = text!(help_player))]
        player: String,
    },
    #[command(about = text!(help_insights))]
    Insights {
        #[arg(help = text!(help_file))]
        file: PathBuf,
        #[arg(long, value_name = "NAME", help = text!(help_player))]
        player: String,
        #[arg(long, help = text!(help_json))]
        json: bool,
    },
    #[command(about = text!(help_opening))]
    Opening {
        #[command(flatten)]
        start: Start,
        #[arg(long, value_name = "N", help = text!(help_opening_rating))]
        rating: Option<u16>,
        #[arg(value_name = "MOVE", help = text!(help_moves))]
        moves: Vec<String>,
    },
    #[command(subcommand, about = text!(help_puzzles))]
    Puzzles(Puzzles),
    #[command(subcommand, about = text!(help_course))]
    Course(Course),
}

#[derive(Subcommand)]
enum Puzzles {
    #[command(about = text!(help_puzzles_export))]
    Export,
}

#[derive(Subcommand)]
enum Course {
    #[command(about = text!(help_course_export))]
    Export,
}

#[derive(Args)]
struct Start {
    #[arg(long, help = text!(help_fen))]
    fen: Option<String>,
    #[arg(long, help = text!(help_chess960))]
    chess960: bool,
}

impl Start {
    fn game(self) -> Result<Game, String> {
        let fen = self.fen.unwrap_or_else(|| Position::default().fen());
        Position::from_fen(&fen, variant(self.chess960))
            .map(Game::new)
            .map_err(|error| text!(cli_bad_fen, error = Names::CLASSIC.fen_error_message(&error)))
    }

    fn game_after(self, moves: &[String]) -> Result<Game, String> {
        let mut game = self.game()?;
        for text in moves {
            game.play(game.read_move(text).map_err(|refusal| refused(text, &refusal))?);
        }
        Ok(game)
    }
}

fn language(tag: &str) -> Result<Language, String> {
    let tags: Vec<_> = oakboard_languages::names().into_iter().map(|(tag, _)| tag).collect();
    oakboard_languages::find(tag).ok_or_else(|| text!(cli_no_such_language, tags))
}

fn main() -> ExitCode {
    // The help is made of messages, so the language must be known before the arguments are read in earnest.
    let early = Arguments::command().ignore_errors(true).disable_help_flag(true).try_get_matches().ok();
    if let Some(language) = early.as_ref().and_then(|matches| matches.get_one::<Language>("lang")) {
        language.make_current();
    }
    let Arguments { command, lang } = Arguments::parse();
    lang.unwrap_or(Language::ENGLISH).make_current();
    let outcome = match command {
        None => uci::serve(),
        Some(Command::Bench) => print(&bench_line()).map_err(|error| error.to_string()),
        Some(Command::Pgn { file }) => pgn::run(&file),
        Some(Command::Position { start, moves }) => start.game().and_then(|game| position::run(game, &moves)),
        Some(Command::Explain { start, mv, rating, json }) => {
            start.game().and_then(|game| coach::explain(game, &mv, rating, json))
        }
        Some(Command::Review { file, rating, json }) => coach::review(&file, rating, json),
        Some(Command::Predict { rating, start, moves }) => {
            start.game_after(&moves).and_then(|game| human::predict(&game, Rating::nearest(rating.into())))
        }
        Some(Command::Rating { file, player }) => human::rating(&file, &player),
        Some(Command::Insights { file, player, json }) => insights::run(&file, &player, json),
        Some(Command::Opening { start, rating, moves }) => {
            start.game_after(&moves).and_then(|game| opening::run(&game, rating))
        }
        Some(Command::Course(Course::Export)) => course::export().map_err(|error| error.to_string()),
        Some(Command::Puzzles(Puzzles::Export)) => {
            Puzzle::write_all(Puzzle::built_in(), io::stdout().lock()).map_err(|error| error.to_string())
        }
    };
    outcome.map_or_else(
        |message| {
            // With standard error gone too, the exit status is all that is left to say it.
            let _ = writeln!(io::stderr(), "oakboard-cli: {message}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

/// Returns why the move that was `written` is not played.
fn refused(written: &str, refusal: &Refusal) -> String {
    text!(cli_refused, written = format!("{written:?}"), refusal = Names::CLASSIC.refusal_message(refusal))
}

fn bench_line() -> String {
    let total = oakboard_search::bench();
    format!("{} nodes {} nps", total.nodes, total.nodes_per_second())
}

/// Like `println!`, but a closed pipe is an error and not a panic.
fn print(line: &str) -> io::Result<()> {
    writeln!(io::stdout().lock(), "{line}")
}
