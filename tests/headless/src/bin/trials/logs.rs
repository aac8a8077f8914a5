//! Takes away, cuts and swaps the `-wal` file of each database. Nothing that a copy has may be lost, and a file that
//! is restored must be told of.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use oakboard_protocol::{ImportText, Notice};
use tempfile::TempDir;

use crate::{
    contents::{Contents, contents, fill},
    folders::{copy_of, good_copies},
    player::Player,
    workload::file_of_games,
};

const DATABASES: [&str; 3] = ["profiles/1/games.sqlite", "profiles/1/practice.sqlite", "puzzles.sqlite"];

#[derive(Clone, Copy, Debug, PartialEq)]
enum LogHarm {
    Missing,
    /// With how many tenths are left.
    Cut(usize),
    Stale,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Ending {
    Kill,
    /// The log has changes that the copy has too, since they came between the checkpoint and the copy.
    KillAfterACopy,
    Quit,
}

pub(crate) fn run() -> Result<()> {
    let folder = TempDir::new()?;
    let player = Player::open(folder.path(), 1)?;
    fill(&player)?;
    player.play("Nf3")?;
    let earlier = copy_of(folder.path())?;
    player.suspend();
    player.resume();
    let copied = contents(&player)?;

    player.play("Nc6 Bb5")?;
    player.run(ImportText(file_of_games(1, 50)))?;
    player.try_a_puzzle()?;
    let whole = contents(&player)?;
    // A folder that is copied while nothing is being written is what a kill leaves.
    let killed = copy_of(folder.path())?;
    player.shut_down();
    let quit = copy_of(folder.path())?;
    let killed_after_a_copy = copy_of(killed.path())?;
    for copy in DATABASES.iter().flat_map(|name| good_copies(quit.path(), name)) {
        fs::copy(quit.path().join(&copy), killed_after_a_copy.path().join(&copy))?;
    }

    let mut cases = 0;
    let mut restored = 0;
    for (ending, state, least) in [
        (Ending::Kill, &killed, &copied),
        (Ending::KillAfterACopy, &killed_after_a_copy, &whole),
        (Ending::Quit, &quit, &whole),
    ] {
        for name in DATABASES.map(|name| format!("{name}-wal")) {
            for harm in [LogHarm::Missing, LogHarm::Cut(2), LogHarm::Cut(5), LogHarm::Cut(9), LogHarm::Stale] {
                let folder = copy_of(state.path())?;
                harm.apply(&folder.path().join(&name), &earlier.path().join(&name))?;
                let is_told = reopen(folder.path(), least, &whole)
                    .with_context(|| format!("with {name} {harm:?} after {ending:?}"))?;
                ensure!(
                    !is_told || ending != Ending::Quit || harm == LogHarm::Stale,
                    "a quit left something in {name}"
                );
                restored += usize::from(is_told);
                cases += 1;
            }
        }
    }
    ensure!(restored > 0, "no harm to a log did any harm");
    println!(
        "In {cases} cases of a missing, cut or stale log nothing that a copy had was lost. In {restored} a file had to \
         be restored"
    );
    Ok(())
}

/// Returns whether a file had to be restored. The start after that must find all in order.
fn reopen(folder: &Path, least: &Contents, whole: &Contents) -> Result<bool> {
    let player = Player::open(folder, 1)?;
    let found = contents(&player)?;
    let is_enough = found.iter().all(|(figure, count)| (least[figure]..=whole[figure]).contains(count));
    ensure!(is_enough, "it has {found:?} of {whole:?}, and the copies had {least:?}");
    let notices = player.view()?.notices;
    ensure!(notices.iter().all(|notice| matches!(notice, Notice::Recovered { .. })), "the app says {notices:?}");
    player.quit()?;

    let player = Player::open(folder, 1)?;
    ensure!(contents(&player)? == found, "the next start has something else");
    ensure!(player.view()?.notices.is_empty(), "it was restored twice");
    player.close()?;
    Ok(!notices.is_empty())
}

impl LogHarm {
    fn apply(self, log: &Path, stale: &Path) -> Result<()> {
        let bytes = fs::read(log)?;
        match self {
            Self::Missing => fs::remove_file(log)?,
            Self::Cut(tenths) => fs::write(log, &bytes[..bytes.len() * tenths / 10])?,
            Self::Stale => fs::write(log, fs::read(stale)?)?,
        }
        Ok(())
    }
}
