//! Spoils each stored file in each way. The app must start, say what happened, and destroy nothing.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use oakboard_protocol::{Change, Chore, Filter, Leaving, Notice, Opponent, Request, StoredFile, Theme};
use tempfile::TempDir;

use crate::{player::Player, puzzles::made_up_file, workload::file_of_games};

const FILES: [(StoredFile, &str, &str); 6] = [
    (StoredFile::Settings, "settings", "json"),
    (StoredFile::Record, "record", "json"),
    (StoredFile::Games, "games", "sqlite"),
    (StoredFile::Library, "library", "sqlite"),
    (StoredFile::Progress, "practice", "sqlite"),
    (StoredFile::Puzzles, "puzzles", "sqlite"),
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Harm {
    Truncated,
    CutByALittle,
    Emptied,
    ZeroFilled,
    Missing,
    Newer,
}

/// One figure from each file, in the order of [`FILES`].
pub(crate) fn contents(player: &Player) -> Result<[usize; 6]> {
    let view = player.view()?;
    let practice = player.overview();
    let imported = player.shelf(&Filter { words: "round".into(), ..Filter::default() }, 0).map_or(0, |it| it.matching);
    let theme = view.settings.theme as usize;
    Ok([theme, view.record.marks.len(), view.game.moves.len(), imported, practice.puzzles_tried, practice.imported])
}

/// Puts something into each file, closes the app, and returns the figures.
pub(crate) fn live_in(folder: &Path) -> Result<[usize; 6]> {
    let player = Player::open(folder, 1)?;
    let whole = fill(&player)?;
    player.close(folder).map(|()| whole)
}

pub(crate) fn copy_of(folder: &Path) -> Result<TempDir> {
    let copy = TempDir::new()?;
    for entry in fs::read_dir(folder)?.flatten() {
        fs::copy(entry.path(), copy.path().join(entry.file_name()))?;
    }
    Ok(copy)
}

/// Puts something into each file, and returns the figures.
pub(crate) fn fill(player: &Player) -> Result<[usize; 6]> {
    let elsewhere = TempDir::new()?;
    let changes = [Change::Theme(Theme::Classic), Change::Opponent(Opponent::Friend)].map(Request::Change);
    for request in [Request::Resign].into_iter().chain(changes).chain([Request::NewGame(Leaving::Keep)]) {
        player.ask(request)?;
    }
    player.play("e4 e5")?;
    player.chore(Chore::ImportText(file_of_games(0, 50)));
    player.carry_out(Chore::ImportPuzzles, Some(&made_up_file(elsewhere.path(), 200, 1)?))?;
    player.give_up_a_puzzle()?;
    player.ask(Request::Visible(false))?;
    let whole = contents(player)?;
    ensure!(whole == [1, 1, 2, 50, 1, 200], "the folder has {whole:?} before any harm");
    Ok(whole)
}

pub(crate) fn run() -> Result<()> {
    let original = TempDir::new()?;
    let whole = live_in(original.path())?;
    let mut cases = 0;
    for (index, (file, stem, extension)) in FILES.into_iter().enumerate() {
        let mut names = ["", ".last-good", ".earlier-good"].map(|word| format!("{stem}{word}.{extension}")).to_vec();
        names.retain(|name| original.path().join(name).exists());
        for harm in [Harm::Truncated, Harm::CutByALittle, Harm::Emptied, Harm::ZeroFilled, Harm::Missing, Harm::Newer] {
            // The file, its copies, and all of them.
            for harmed in [&names[..1], &names[1..], &names] {
                let folder = copy_of(original.path())?;
                let case = Case { file, index, harm, harmed, hits_the_file: harmed[0] == names[0], whole };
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
    index: usize,
    harm: Harm,
    harmed: &'a [String],
    hits_the_file: bool,
    whole: [usize; 6],
}

impl Case<'_> {
    fn try_in(&self, folder: &Path) -> Result<()> {
        let remains =
            self.harmed.iter().map(|name| self.harm.befall(&folder.join(name))).collect::<Result<Vec<_>>>()?;
        let player = Player::open(folder, 1)?;
        let mut found = contents(&player)?;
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
        if self.hits_the_file && (!has_a_copy || self.harm == Harm::Newer) {
            found[self.index] = self.whole[self.index];
        }
        ensure!(found == self.whole, "it has {found:?} of {:?}", self.whole);

        // Use every file, so that whatever would overwrite one does.
        player.play("Nf3")?;
        player.ask(Request::Change(Change::Sound(false)))?;
        player.ask(Request::Resign)?;
        player.chore(Chore::ImportText(file_of_games(1, 1)));
        player.give_up_a_puzzle()?;
        player.close(folder)?;
        let files: Vec<_> = fs::read_dir(folder)?.map(|entry| fs::read(entry?.path())).collect::<Result<_, _>>()?;
        // A bad copy of a good file is only renewed.
        let is_kept = |bytes: &Vec<u8>| bytes.is_empty() || files.contains(bytes) || !self.hits_the_file;
        ensure!(remains.iter().all(is_kept), "what was left of the file is gone");
        Ok(())
    }
}

impl Harm {
    /// Returns what is left of the file.
    fn befall(self, path: &Path) -> Result<Vec<u8>> {
        let bytes = fs::read(path)?;
        match self {
            Self::Truncated => fs::write(path, &bytes[..bytes.len() / 2])?,
            Self::CutByALittle => fs::write(path, &bytes[..bytes.len().saturating_sub(10)])?,
            Self::Emptied => fs::write(path, [])?,
            Self::ZeroFilled => fs::write(path, vec![0; bytes.len()])?,
            Self::Missing => fs::remove_file(path)?,
            Self::Newer if bytes.starts_with(b"{") => fs::write(path, r#"{"version": 99, "data": ["something new"]}"#)?,
            Self::Newer => rusqlite::Connection::open(path)?.pragma_update(None, "user_version", 99)?,
        }
        Ok(fs::read(path).unwrap_or_default())
    }
}
