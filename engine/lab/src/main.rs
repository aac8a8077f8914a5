//! Measures and tunes the engine. It does not ship.

mod checkpoint;
mod coaching;
mod course;
mod endings;
mod habits;
mod human;
mod ladder;
mod matches;
mod matrix;
mod neural;
mod openings;
mod parallel;
mod perft;
mod player;
mod puzzles;
mod results;
mod speed;
mod tuning;

use clap::Parser;

/// Matches, tuning and benchmarks for Oakboard's engine
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Play two players against each other, each opening once from each side
    Match(matches::Options),
    /// Measure many changes to the engine's margins and techniques in one match
    Compare(matches::compare::Options),
    /// Play the levels against each other and fit their ratings
    Ladder(ladder::Options),
    /// See how often the levels mate a bare king that defends as well as it can
    Endings(endings::Options),
    /// Run the coach on Lichess puzzles, and compare its lines and motifs with theirs
    CoachPuzzles(coaching::puzzles::Options),
    /// Review real games, check every claim, and have another engine judge the blunders
    CoachGames(coaching::games::Options),
    /// Print real mistakes with the coach's words and another engine's lines, for a reader to grade
    CoachSample(coaching::sample::Options),
    /// Count the winning moves of puzzles or of a test suite that the coach calls a mistake
    CoachWinningMoves(coaching::winning_moves::Options),
    /// Check the exercises of the course with another engine, as the tests do with ours
    Course(course::Options),
    /// Find the usual rates of lapses, and measure how well habits are found
    #[command(subcommand)]
    Habits(habits::Command),
    /// Count what people play in the opening, and measure the names and the starting repertoires
    #[command(subcommand)]
    Openings(openings::Command),
    /// Make the puzzles that ship
    #[command(subcommand)]
    Puzzles(puzzles::Command),
    /// Train, calibrate and measure the model of people's moves
    #[command(subcommand)]
    Human(human::Command),
    /// Play quick games against itself, for `tune` to learn from
    Selfplay(tuning::selfplay::Options),
    /// Fit the evaluation's weights to games from `selfplay`
    Tune(tuning::fit::Options),
    /// Play against itself, and keep the quiet positions for training a neural evaluation
    Generate(neural::generate::Options),
    /// Train a net on the positions from `generate`
    Train(neural::train::Options),
    /// Measure depth, the cost of the net, move generation against cozy-chess, and the gain from a second thread
    Speed(speed::Options),
    /// Check the move counts of an EPD file, read as Chess960
    Perft(perft::Options),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Match(options) => matches::run(&options),
        Command::Compare(options) => matches::compare::run(&options),
        Command::Ladder(options) => ladder::run(&options),
        Command::Endings(options) => endings::run(&options),
        Command::CoachPuzzles(options) => coaching::puzzles::run(&options),
        Command::CoachGames(options) => coaching::games::run(&options),
        Command::CoachSample(options) => coaching::sample::run(&options),
        Command::CoachWinningMoves(options) => coaching::winning_moves::run(&options),
        Command::Course(options) => course::run(&options),
        Command::Habits(command) => habits::run(&command),
        Command::Openings(command) => openings::run(&command),
        Command::Puzzles(command) => puzzles::run(&command),
        Command::Human(command) => human::run(&command),
        Command::Selfplay(options) => tuning::selfplay::run(&options),
        Command::Tune(options) => tuning::fit::run(&options),
        Command::Generate(options) => neural::generate::run(&options),
        Command::Train(options) => neural::train::run(&options),
        Command::Speed(options) => speed::run(&options),
        Command::Perft(options) => perft::run(&options),
    }
}
