//! Finds what is usual at each rating, and measures how well habits are told from chance.

mod planted;
mod usual;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Review people's games, and write each habit's rate over the ratings
    Usual(usual::Options),
    /// Plant a habit in simulated players, and see whether it is named first, and whether others are told of one
    Planted(planted::Options),
}

pub(crate) fn run(command: &Command) -> anyhow::Result<()> {
    match command {
        Command::Usual(options) => usual::run(options),
        Command::Planted(options) => planted::run(options),
    }
}
