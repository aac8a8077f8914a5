//! Spoils each old file before the first start. The app must say what happened, have all that the other files and the
//! old copies hold, and destroy nothing.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use oakboard_protocol::{Notice, Source, StoredFile};

use super::{
    OLD_FILES,
    inventory::{Game, Inventory, ensure_equal},
    left_behind, sample, shown,
};
use crate::{
    folders::{copy_of, good_copies, has_files_with},
    harm::Harm,
    player::{Player, moves_in},
};

/// The moves of the sample's last two games, which the release had not yet copied into its library.
const UNLISTED: [&str; 2] = ["Nf3 d5", "e4 e6 d4"];

#[derive(Clone, Copy, PartialEq)]
enum Target {
    File,
    Copies,
    FileAndCopies,
    Log,
}

struct Case<'a> {
    file: StoredFile,
    name: &'static str,
    target: Target,
    harm: Harm,
    whole: &'a Inventory,
    /// What the old copies hold.
    copied: &'a Inventory,
}

pub(crate) fn run() -> Result<()> {
    let whole = &shown("shown.json")?;
    let copied = &shown("shown-by-copies.json")?;
    let mut cases = 0;
    for (file, name) in OLD_FILES.into_iter().chain([(StoredFile::Puzzles, "puzzles.sqlite")]) {
        for target in [Target::File, Target::Copies, Target::FileAndCopies, Target::Log] {
            for harm in Harm::ALL {
                // JSON has no log, and a log has no version.
                if target == Target::Log && (name.ends_with(".json") || harm == Harm::Newer) {
                    continue;
                }
                let case = Case { file, name, target, harm, whole, copied };
                let folder = copy_of(&sample("folder"))?;
                let harmed = case.harmed(folder.path());
                let outcome = case.try_in(folder.path(), &harmed);
                outcome.with_context(|| format!("with {} {harm:?}", harmed.join(" and ")))?;
                cases += 1;
            }
        }
    }
    println!(
        "In {cases} cases of damage before the migration the app said what had happened, and kept all that was left"
    );
    Ok(())
}

impl Case<'_> {
    fn harmed(&self, folder: &Path) -> Vec<String> {
        let file = vec![self.name.to_owned()];
        match self.target {
            Target::File => file,
            Target::Copies => good_copies(folder, self.name),
            Target::FileAndCopies => [file, good_copies(folder, self.name)].concat(),
            Target::Log => vec![format!("{}-wal", self.name)],
        }
    }

    fn hits_the_file(&self) -> bool {
        matches!(self.target, Target::File | Target::FileAndCopies)
    }

    fn try_in(&self, folder: &Path, harmed: &[String]) -> Result<()> {
        let remains = self.harm.apply(folder, harmed)?;
        let notices = if self.harm == Harm::Newer && self.hits_the_file() {
            self.check_left_alone(folder)?
        } else {
            self.check_recovery(folder)?
        };
        if self.hits_the_file() && !notices.is_empty() {
            ensure!(has_files_with(folder, &remains)?, "what was left of the file is gone");
        }
        Ok(())
    }

    /// Returns what the app said, as the next does.
    fn check_left_alone(&self, folder: &Path) -> Result<Vec<Notice>> {
        let player = Player::open(folder, 1)?;
        Inventory::of(&player)?.ensure_same_but_for(Some(self.file), self.whole)?;
        let notices = player.view()?.notices;
        ensure!(notices == [Notice::FromNewerVersion { file: self.file }], "the app says {notices:?}");
        player.quit()?;
        ensure!(folder.join(self.name).exists(), "the file has been moved");
        Ok(notices)
    }

    fn check_recovery(&self, folder: &Path) -> Result<Vec<Notice>> {
        let player = Player::open(folder, 1)?;
        let found = Inventory::of(&player)?;
        let notices = player.view()?.notices;
        self.check_told(&notices, &found)?;
        self.check_found(&found)?;
        ensure!(left_behind(folder).is_empty(), "{:?} are left behind", left_behind(folder));
        player.quit()?;

        let player = Player::open(folder, 1)?;
        Inventory::of(&player)?.ensure_same(&found).context("at the next start")?;
        let later = player.view()?.notices;
        ensure!(later.is_empty(), "the next start says {later:?}");
        player.close()?;
        Ok(notices)
    }

    fn check_told(&self, notices: &[Notice], found: &Inventory) -> Result<()> {
        let has_a_copy = self.target != Target::FileAndCopies && self.file != StoredFile::Puzzles;
        let is_json = self.name.ends_with(".json");
        let is_told = match notices {
            // Nothing shows that a log was longer, unless a copy is ahead of it. `check_found` holds it to the copy.
            [] if self.target == Target::Log => true,
            [] if is_json && self.hits_the_file() => self.harm == Harm::Missing && !has_a_copy,
            // The log may have a later form of every page that was hit.
            [] => return found.ensure_same(self.whole).context("the app says nothing"),
            [Notice::Recovered { file, from_copy, .. }] => *file == self.file && *from_copy == has_a_copy,
            _ => false,
        };
        ensure!(is_told, "the app says {notices:?}");
        Ok(())
    }

    fn check_found(&self, found: &Inventory) -> Result<()> {
        // The release renewed these copies with every change.
        let has_a_full_copy = self.target != Target::FileAndCopies
            && matches!(self.file, StoredFile::Settings | StoredFile::Record | StoredFile::Practice);
        if self.target == Target::Copies || has_a_full_copy {
            return found.ensure_same(self.whole);
        }
        found.ensure_same_but_for(Some(self.file), self.whole)?;
        match self.file {
            StoredFile::Games => self.check_games(found),
            // The reviews are whole, and give their cards again.
            StoredFile::Practice => ensure_equal(&found.practice.cards, &self.whole.practice.cards),
            _ => Ok(()),
        }
    }

    /// A played game is in both old files, so either of them gives its moves.
    fn check_games(&self, found: &Inventory) -> Result<()> {
        let has_a_copy = self.target != Target::FileAndCopies;
        if has_a_copy {
            found.ensure_has_once(&self.copied.games)?;
        }
        let is_library_harmed = self.name == "library.sqlite";
        if is_library_harmed {
            ensure_equal(&found.play, &self.whole.play)?;
        }
        for game in &self.whole.games {
            let count = found.games.iter().filter(|other| is_same_game(game, other)).count();
            let is_in_the_other_file = if is_library_harmed {
                game.summary.source == Source::Played
            } else {
                !UNLISTED.contains(&moves_in(&game.tokens).join(" ").as_str())
            };
            ensure!(count == 1 || count == 0 && !is_in_the_other_file, "it has {count} of {game:?}");
        }
        ensure!(
            found.games.len() <= self.whole.games.len(),
            "{} games are {}",
            self.whole.games.len(),
            found.games.len()
        );
        Ok(())
    }
}

/// Notes and reviews do not count, since only the library had those.
fn is_same_game(one: &Game, other: &Game) -> bool {
    one.own_tags().eq(other.own_tags()) && moves_in(&one.tokens) == moves_in(&other.tokens)
}
