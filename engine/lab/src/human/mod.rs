//! Trains, calibrates and measures the model of people's moves.

mod accuracy;
pub(crate) mod games;
mod learner;
mod measure;
mod optimiser;
mod rerank;
mod sample;
mod train;

use anyhow::Result;
use measure::{endings, errors, estimates, placement, prediction, recaptures, spacing, speed};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Train the policy. It goes on where it was stopped
    Train(train::Options),
    /// Train the reranker for a policy
    Rerank(rerank::Options),
    /// See how often the likeliest move is the person's
    Prediction(prediction::Options),
    /// Compare the opponents' errors with people's, by another engine's judgement
    Errors(errors::Options),
    /// Compare how often they leave a queen untaken
    Recaptures(recaptures::Options),
    /// Compare how surely they mate a bare king
    Endings(endings::Options),
    /// Play each rating against the one 200 below
    Spacing(spacing::Options),
    /// Play each step of the ladder against the rating that it is given
    Steps(spacing::Options),
    /// See how well ten games' moves tell a rating
    Estimates(estimates::Options),
    /// See how well Match me finds a rating
    Placement(placement::Options),
    /// Time a move
    Speed(speed::Options),
}

pub(crate) fn run(command: &Command) -> Result<()> {
    match command {
        Command::Train(options) => train::run(options),
        Command::Rerank(options) => rerank::run(options),
        Command::Prediction(options) => prediction::run(options),
        Command::Errors(options) => errors::run(options),
        Command::Recaptures(options) => recaptures::run(options),
        Command::Endings(options) => endings::run(options),
        Command::Spacing(options) => spacing::run(options),
        Command::Steps(options) => spacing::run_steps(options),
        Command::Estimates(options) => estimates::run(options),
        Command::Placement(options) => placement::run(options),
        Command::Speed(options) => speed::run(options),
    }
}
