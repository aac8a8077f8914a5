//! Does to the real core what the world does, and checks that nothing is lost.

mod backups;
mod contents;
mod damage;
mod disk;
mod folders;
mod growth;
mod harm;
mod kills;
mod ledger;
mod logs;
mod migration;
mod openings;
mod player;
mod puzzles;
mod small_disk;
mod storm;
mod workload;

use std::path::PathBuf;

use clap::Parser;

#[derive(Parser)]
enum Trial {
    /// Kill it at random moments in play, saving, import, review and practice
    Kills(Run),
    /// Truncate, zero-fill and remove each stored file, put one from a newer version in its place, and spoil its log
    Damage,
    /// Start it on a read-only folder, and fill its disk
    Disk,
    /// Send it random requests, which race its searches
    Storm(Run),
    /// Import made-up puzzles, and time the choice of the next one
    Puzzles(Run),
    /// Kill it at random moments while it migrates a folder of the first release
    MigrationKills(Run),
    /// Damage each file of that folder before it is migrated
    MigrationDamage,
    /// Migrate that folder on a disk with too little room
    MigrationDisk,
    /// Time three small actions with much stored, against the same with little
    Growth {
        /// How many times more the large stores hold
        #[arg(long, default_value_t = 100)]
        times: usize,
    },
    /// Time the explorer over 200,000 games, and a repertoire of 20,000 cards, both made from a PGN file
    Openings { games: PathBuf },
    /// The process that `kills` kills
    #[command(hide = true)]
    Victim { folder: PathBuf, round: u64 },
    /// The part of `disk` that has mounts of its own
    #[command(hide = true)]
    Mounted { folder: PathBuf },
    /// The process that `migration-kills` kills
    #[command(hide = true)]
    MigrationVictim { folder: PathBuf },
    /// The part of `migration-disk` that has mounts of its own
    #[command(hide = true)]
    MigrationMounted { folder: PathBuf },
}

#[derive(clap::Args, Clone, Copy)]
struct Run {
    /// How many
    count: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> anyhow::Result<()> {
    // A panic on one of the core's threads would otherwise end only that thread.
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        usual_hook(panic);
        std::process::exit(101);
    }));
    match Trial::parse() {
        Trial::Kills(run) => kills::run(run),
        Trial::Damage => damage::run().and_then(|()| logs::run()),
        Trial::Disk => small_disk::run_in_namespace("mounted"),
        Trial::Storm(run) => storm::run(run),
        Trial::Puzzles(run) => puzzles::run(run),
        Trial::MigrationKills(run) => migration::kills::run(run),
        Trial::MigrationDamage => migration::damage::run(),
        Trial::MigrationDisk => small_disk::run_in_namespace("migration-mounted"),
        Trial::Growth { times } => growth::run(times),
        Trial::Openings { games } => openings::run(&games),
        Trial::Victim { folder, round } => workload::run(&folder, round),
        Trial::Mounted { folder } => disk::run(&folder),
        Trial::MigrationVictim { folder } => migration::kills::be_killed(&folder),
        Trial::MigrationMounted { folder } => migration::disk::run(&folder),
    }
}
