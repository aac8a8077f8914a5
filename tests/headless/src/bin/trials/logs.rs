//! Takes away, cuts and swaps the `-wal` file of each database. Nothing that a copy has may be lost, and a file that
//! is restored must be told of.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use oakboard_protocol::{Chore, Notice, Request};
use tempfile::TempDir;

use crate::{
    damage::{contents, copy_of, fill},
    player::Player,
    workload::file_of_games,
};

const DATABASES: [&str; 4] = ["games", "library", "practice", "puzzles"];

#[derive(Clone, Copy, Debug)]
enum Harm {
    Missing,
    /// With how many tenths are left.
    Cut(usize),
    Stale,
}

pub(crate) fn run() -> Result<()> {
    let folder = TempDir::new()?;
    let player = Player::open(folder.path(), 1)?;
    fill(&player)?;
    player.play("Nf3")?;
    let earlier = copy_of(folder.path())?;
    player.suspend().and_then(|()| player.resume())?;

    player.play("Nc6 Bb5")?;
    player.chore(Chore::ImportText(file_of_games(1, 50)));
    player.give_up_a_puzzle()?;
    let whole = contents(&player)?;
    // A folder that is copied while nothing is being written is what a kill leaves.
    let killed = copy_of(folder.path())?;
    player.put_away()?;
    let quit = copy_of(folder.path())?;

    let mut cases = 0;
    let mut restored = 0;
    for (state, after) in [(&killed, "a kill"), (&quit, "a quit")] {
        for name in DATABASES.map(|stem| format!("{stem}.sqlite-wal")) {
            for harm in [Harm::Missing, Harm::Cut(2), Harm::Cut(5), Harm::Cut(9), Harm::Stale] {
                let folder = copy_of(state.path())?;
                harm.befall(&folder.path().join(&name), &earlier.path().join(&name))?;
                let told =
                    reopen(folder.path(), whole).with_context(|| format!("with {name} {harm:?} after {after}"))?;
                ensure!(!told || after == "a kill" || matches!(harm, Harm::Stale), "a quit left something in {name}");
                restored += usize::from(told);
                cases += 1;
            }
        }
    }
    ensure!(restored > 0, "no harm to a log did any harm");
    println!(
        "In {cases} cases of a missing, cut or stale log nothing was lost. In {restored} a file had to be restored"
    );
    Ok(())
}

/// Returns whether a file had to be restored. The start after that must find all in order.
fn reopen(folder: &Path, whole: [usize; 6]) -> Result<bool> {
    let mut told = [false; 2];
    for told in &mut told {
        let player = Player::open(folder, 1)?;
        let found = contents(&player)?;
        ensure!(found == whole, "it has {found:?} of {whole:?}");
        let notices = player.view()?.notices;
        ensure!(notices.iter().all(|notice| matches!(notice, Notice::Recovered { .. })), "the app says {notices:?}");
        *told = !notices.is_empty();
        player.ask(Request::Visible(false))?;
        player.close(folder)?;
    }
    ensure!(!told[1], "it was restored twice");
    Ok(told[0])
}

impl Harm {
    fn befall(self, log: &Path, stale: &Path) -> Result<()> {
        let bytes = fs::read(log)?;
        match self {
            Self::Missing => fs::remove_file(log)?,
            Self::Cut(tenths) => fs::write(log, &bytes[..bytes.len() * tenths / 10])?,
            Self::Stale => fs::write(log, fs::read(stale)?)?,
        }
        Ok(())
    }
}
