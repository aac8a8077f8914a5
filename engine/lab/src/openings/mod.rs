//! Counts what people play in the opening, and measures the names and the starting repertoires.

mod count;
mod names;
mod starters;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Count the moves of people's games, for the explorer
    Count(count::Options),
    /// Name people's games by our list and by another, and see how often they agree
    Names(names::Options),
    /// Have another engine judge each move of the starting repertoires, and see how much they cover
    Starters(starters::Options),
}

pub(crate) fn run(command: &Command) -> anyhow::Result<()> {
    match command {
        Command::Count(options) => count::run(options),
        Command::Names(options) => names::run(options),
        Command::Starters(options) => starters::run(options),
    }
}
