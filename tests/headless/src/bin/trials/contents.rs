//! Puts something into each stored file, and counts what is there.

use std::{collections::BTreeMap, path::Path};

use anyhow::{Result, ensure};
use oakboard_openings::Starter;
use oakboard_protocol::{AddStarter, Change, GetRepertoire, ImportFiles, ImportText, Opponent, PlayRequest, Theme};
use oakboard_rules::Color;
use tempfile::TempDir;

use crate::{backups, player::Player, puzzles::made_up_file, workload::file_of_games};

/// These fill the first part of the record, so that the next result begins a second.
const WINS: usize = 250;

/// Something that is counted. Each comes from one file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Figure {
    ChangedTheme,
    Wins,
    Losses,
    MovesInPlay,
    ImportedGames,
    Tries,
    Chapters,
    ImportedPuzzles,
}

pub(crate) type Contents = BTreeMap<Figure, usize>;

pub(crate) fn contents(player: &Player) -> Result<Contents> {
    let view = player.view()?;
    let practice = player.overview()?;
    Ok(Contents::from([
        (Figure::ChangedTheme, usize::from(view.settings.theme == Theme::Classic)),
        (Figure::Wins, view.record.totals.iter().map(|total| total.won).sum()),
        (Figure::Losses, view.record.totals.iter().map(|total| total.lost).sum()),
        (Figure::MovesInPlay, view.game.moves.len()),
        // A file from a newer version cannot be searched.
        (Figure::ImportedGames, player.find("round").map_or(0, |(count, _)| count)),
        (Figure::Tries, practice.puzzles_tried),
        (Figure::Chapters, player.run(GetRepertoire(Color::White)).map_or(0, |white| white.chapters.len())),
        (Figure::ImportedPuzzles, practice.imported),
    ]))
}

/// Puts something into each file, and returns the figures.
pub(crate) fn fill(player: &Player) -> Result<Contents> {
    backups::restore(player, [backups::record_of_wins(WINS)])?;
    player.play("a3")?;
    player.run(PlayRequest::Resign)?;
    player.run(Change::Theme(Theme::Classic))?;
    player.run(Change::Opponent(Opponent::Friend))?;
    player.new_game()?;
    player.play("e4 e5")?;
    player.run(ImportText(file_of_games(0, 50)))?;
    let elsewhere = TempDir::new()?;
    player.report_on_file(ImportFiles::Puzzles, &made_up_file(elsewhere.path(), 200, 1)?)?;
    player.try_a_puzzle()?;
    player.run(AddStarter(Starter::E4))?;
    let whole = contents(player)?;
    ensure!(whole.values().eq(&[1, WINS, 1, 2, 50, 1, 1, 200]), "the folder has {whole:?} before any harm");
    Ok(whole)
}

/// Puts something into each file, quits, and returns the figures.
pub(crate) fn live_in(folder: &Path) -> Result<Contents> {
    let player = Player::open(folder, 1)?;
    let whole = fill(&player)?;
    player.quit()?;
    Ok(whole)
}
