//! A benchmark: the explorer over a large library, and a large repertoire.

use std::{
    fs,
    path::Path,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use oakboard_pgn::{PgnGame, Reader, internals::Place};
use oakboard_protocol::{
    AddName, Event, Explore, Filter, GetCoverage, GetRepertoire, ImportFiles, Phase, PracticeRequest, Sample, Topic,
};
use oakboard_rules::{Attempt, Color, Game, Position};
use tempfile::TempDir;

use crate::{folders::copy_of, player::Player};

const GAMES: usize = 200_000;
const CARDS: usize = 20_000;
/// Each chapter is so many half-moves of a game.
const CHAPTER_LENGTH: usize = 30;
const INDEX: &str = "profiles/1/positions.sqlite";

pub(crate) fn run(file: &Path) -> Result<()> {
    let text = fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
    let main_line = |pgn: PgnGame| pgn.game_at(&pgn.line_end(&Place::default()));
    let games: Vec<Game> = Reader::of_text(&text).flatten().map(main_line).collect();
    ensure!(!games.is_empty(), "there is no game in {}", file.display());

    let folder = TempDir::new()?;
    let player = Player::open(folder.path(), 1)?;
    player.run(AddName("Me".into()))?;
    let copies = GAMES.div_ceil(games.len());
    let importing = import(&player, ImportFiles::Games, &(0..copies).map(|it| copy(&text, it)).collect::<String>())?;
    let (indexing, ()) = timed(|| until_indexed(&player))?;
    let megabytes = fs::metadata(folder.path().join(INDEX))?.len() >> 20;
    let count = player.list(Filter::default())?.matching;
    println!("{count} games came in in {importing:.1?}, and were indexed {indexing:.1?} later, in {megabytes} MB");
    player.quit()?;

    explore(folder.path(), &games)?;
    let one_more = copy(&text, copies);
    let [indexed, unindexed] = [true, false].map(|has_index| import_again(folder.path(), &one_more, has_index));
    println!("An import takes {:.2} times as long with all still to be indexed", unindexed?.div_duration_f64(indexed?));
    repertoire(folder.path(), &games)
}

/// Returns the games as other games, in all of which the player has white.
fn copy(text: &str, number: usize) -> String {
    text.replace("[White \"", "[White \"Me\"]\n[FormerWhite \"")
        .replace("[Black \"", &format!("[Black \"Copy {number} "))
}

fn timed<T>(work: impl FnOnce() -> Result<T>) -> Result<(Duration, T)> {
    let started = Instant::now();
    let done = work()?;
    Ok((started.elapsed(), done))
}

fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    format!("a median of {:.1?} and at most {:.1?}, of {}", times[times.len() / 2], times[times.len() - 1], times.len())
}

fn import(player: &Player, what: ImportFiles, text: &str) -> Result<Duration> {
    let file = tempfile::NamedTempFile::new()?;
    fs::write(&file, text)?;
    let (time, report) = timed(|| player.report_on_file(what, file.path()))?;
    ensure!(report.summary().is_some_and(|summary| summary.added > 0), "the import gives {report:?}");
    Ok(time)
}

fn until_indexed(player: &Player) -> Result<()> {
    let is_whole = || {
        let explored = player.run(Explore { fen: Position::default().fen(), sample: Sample::Library(None) });
        explored.is_ok_and(|explored| explored.indexed.is_none() && explored.in_library >= GAMES)
    };
    player.wait_for_event(0, |event| *event == Event::PositionsIndexed && is_whole())
}

/// Times the positions of the first games after a restart, from the start on.
fn explore(folder: &Path, games: &[Game]) -> Result<()> {
    let player = Player::open(folder, 1)?;
    let (checking, ()) = timed(|| until_indexed(&player))?;
    let mut exploring = Vec::new();
    let mut listing = Vec::new();
    for position in games.iter().take(10).flat_map(|game| game.positions().iter().take(CHAPTER_LENGTH)) {
        let sample = Sample::Library(Some(Color::White));
        let (time, explored) = timed(|| Ok(player.run(Explore { fen: position.fen(), sample })?))?;
        exploring.push(time);
        let (time, page) = timed(|| player.list(Filter { position: Some(position.fen()), ..Filter::default() }))?;
        listing.push(time);
        ensure!(page.matching == explored.in_library && page.matching > 0, "{} is miscounted", position.fen());
    }
    println!("After a restart the index is in use in {checking:.1?}");
    println!("My games: {}\nListing those games: {}", spread(exploring), spread(listing));
    player.quit()
}

fn import_again(folder: &Path, text: &str, has_index: bool) -> Result<Duration> {
    let folder = copy_of(folder)?;
    if !has_index {
        fs::remove_file(folder.path().join(INDEX))?;
    }
    let player = Player::open(folder.path(), 1)?;
    let time = import(&player, ImportFiles::Games, text)?;
    player.close().map(|()| time)
}

fn repertoire(folder: &Path, games: &[Game]) -> Result<()> {
    let player = Player::open(folder, 1)?;
    for some in games.chunks(100) {
        let mut chapters = String::new();
        for mut game in some.iter().cloned() {
            game.truncate(CHAPTER_LENGTH);
            chapters += &format!("{}\n", PgnGame::new(&game, []));
        }
        import(&player, ImportFiles::Repertoire(Color::White), &chapters)?;
        if player.run(GetRepertoire(Color::White))?.cards.all >= CARDS {
            break;
        }
    }
    player.quit()?;

    let player = Player::open(folder, 1)?;
    until_indexed(&player)?;
    let (opening, view) = timed(|| Ok(player.run(GetRepertoire(Color::White))?))?;
    let (covering, _) = timed(|| Ok(player.run(GetCoverage(Color::White))?))?;
    println!(
        "{} cards in {} chapters open in {opening:.1?}, and their gaps take {covering:.1?}",
        view.cards.all,
        view.chapters.len()
    );
    let mut drilling = Vec::new();
    let mut request = PracticeRequest::Open(Topic::Lines(Color::White));
    for _ in 0..600 {
        let (time, view) = timed(|| player.run(request)?.context("there is no line"))?;
        drilling.push(time);
        request = match (&view.phase, view.info.line().and_then(|line| line.answer.as_ref())) {
            (Phase::Replying, _) => PracticeRequest::Proceed,
            (Phase::Done(_), _) => PracticeRequest::Next,
            (_, Some(it)) => {
                PracticeRequest::Move(Attempt { from: it.facts.from, to: it.facts.to, promotion: it.facts.promotion })
            }
            (_, None) => PracticeRequest::Hint,
        };
    }
    println!("A step of the drill: {}", spread(drilling));
    player.quit()
}
