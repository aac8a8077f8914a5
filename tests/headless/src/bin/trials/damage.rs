//! Spoils each stored file in each way. The app must start, say what happened, and destroy nothing.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use oakboard_openings::Starter;
use oakboard_protocol::{AddStarter, Change, ImportText, Notice, PlayRequest, StoredFile};
use tempfile::TempDir;

use crate::{
    contents::{Contents, Figure, contents, live_in},
    folders::{copy_of, good_copies, has_files_with},
    harm::Harm,
    player::Player,
    workload::file_of_games,
};

const FILES: [(StoredFile, &str, &[Figure]); 7] = [
    (StoredFile::Settings, "profiles/1/settings.json", &[Figure::ChangedTheme]),
    (StoredFile::Record, "profiles/1/record.json", &[Figure::Wins]),
    (StoredFile::Record, "profiles/1/record-2.json", &[Figure::Losses]),
    (StoredFile::Games, "profiles/1/games.sqlite", &[Figure::MovesInPlay, Figure::ImportedGames]),
    (StoredFile::Practice, "profiles/1/practice.sqlite", &[Figure::Tries]),
    (StoredFile::Repertoire, "profiles/1/repertoire.sqlite", &[Figure::Chapters]),
    (StoredFile::Puzzles, "puzzles.sqlite", &[Figure::ImportedPuzzles]),
];

pub(crate) fn run() -> Result<()> {
    let original = TempDir::new()?;
    let whole = live_in(original.path())?;
    let mut cases = 0;
    for (file, name, figures) in FILES {
        let mut names = vec![name.to_owned()];
        names.extend(good_copies(original.path(), name));
        ensure!(names.len() > 1, "quitting has left no copy of {name}");
        for harm in Harm::ALL {
            // The file, its copies, and all of them.
            for harmed in [&names[..1], &names[1..], &names] {
                let folder = copy_of(original.path())?;
                let case = Case { file, figures, harm, harmed, hits_the_file: harmed[0] == name, whole: &whole };
                case.try_in(folder.path()).with_context(|| format!("with {} {harm:?}", harmed.join(" and ")))?;
                cases += 1;
            }
        }
    }
    println!("In {cases} cases of damage the app started, said what had happened and destroyed nothing");
    Ok(())
}

struct Case<'a> {
    file: StoredFile,
    /// Those that come from the file.
    figures: &'a [Figure],
    harm: Harm,
    harmed: &'a [String],
    hits_the_file: bool,
    whole: &'a Contents,
}

impl Case<'_> {
    fn try_in(&self, folder: &Path) -> Result<()> {
        let remains = self.harm.apply(folder, self.harmed)?;
        let player = Player::open(folder, 1)?;
        let found = contents(&player)?;
        let has_a_copy = self.harmed.len() == 1 && self.file != StoredFile::Puzzles;
        let notices = player.view()?.notices;
        let is_told = match (self.harm, &notices[..]) {
            // Without the file, the copy tells nothing. Without both, nothing shows that there ever was one.
            (_, []) => !self.hits_the_file || self.harm == Harm::Missing && self.harmed.len() > 1,
            (Harm::Newer, [Notice::FromNewerVersion { file }]) => *file == self.file,
            (_, [Notice::Recovered { file, from_copy, .. }]) => *file == self.file && *from_copy == has_a_copy,
            _ => false,
        };
        ensure!(is_told, "the app says {notices:?}");
        let may_be_lost = self.hits_the_file && (!has_a_copy || self.harm == Harm::Newer);
        for (figure, count) in self.whole {
            let is_excused = may_be_lost && self.figures.contains(figure);
            ensure!(is_excused || found[figure] == *count, "it has {found:?} of {:?}", self.whole);
        }

        // Use every file, so that whatever would overwrite one does.
        player.play("Nf3")?;
        player.run(Change::Sound(false))?;
        player.run(PlayRequest::Resign)?;
        player.run(ImportText(file_of_games(1, 1)))?;
        player.try_a_puzzle()?;
        // It is refused if the file is from a newer version.
        let _ = player.run(AddStarter(Starter::D4));
        player.quit()?;
        // A bad copy of a good file is only renewed.
        ensure!(!self.hits_the_file || has_files_with(folder, &remains)?, "what was left of the file is gone");
        Ok(())
    }
}
