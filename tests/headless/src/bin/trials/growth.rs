//! A benchmark: what three small actions cost with much stored, against the same with little.

use std::{
    fs::File,
    io::{BufWriter, Write},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use oakboard_practice::Puzzle;
use oakboard_protocol::{
    AnalysisRequest, Change, Filter, Grade, ImportFiles, Phase, PlayRequest, PracticeRequest, Status, Step, Subject,
    Topic,
};
use oakboard_rules::Attempt;
use tempfile::TempDir;

use crate::{backups, player::Player};

const SAMPLES: usize = 101;
const PATIENCE: Duration = Duration::from_secs(600);
const MOVES: &str = "1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 9. Bg5 b5 \
                     10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+ Nxb8 \
                     17. Rd8# 1-0";

struct Benchmark {
    action: &'static str,
    /// What the store holds, and how many of them the small one has.
    unit: &'static str,
    small: usize,
    /// The good copy that filling the store leads to.
    copy: &'static str,
    fill: fn(&Player, usize) -> Result<()>,
    /// Does the action for the nth time, and returns how long it took.
    time: fn(&Player, usize) -> Result<Duration>,
}

const BENCHMARKS: [Benchmark; 3] = [
    Benchmark {
        action: "A puzzle",
        unit: "tries",
        small: 1000,
        copy: "profiles/1/practice.last-good.sqlite",
        fill: add_tries,
        time: solve_a_puzzle,
    },
    Benchmark {
        action: "A comment",
        unit: "games",
        small: 2000,
        copy: "profiles/1/games.last-good.sqlite",
        fill: import_games,
        time: write_a_comment,
    },
    Benchmark {
        action: "Finishing a game",
        unit: "games in the record",
        small: 300,
        copy: "profiles/1/games.last-good.sqlite",
        fill: add_results,
        time: finish_a_game,
    },
];

pub(crate) fn run(times: usize) -> Result<()> {
    for benchmark in BENCHMARKS {
        let Benchmark { action, unit, small, time, .. } = benchmark;
        let large = small * times;
        let small_folder = benchmark.folder_with(small)?;
        let large_folder = benchmark.folder_with(large)?;
        let with_little = Player::open(small_folder.path(), 2)?;
        let with_much = Player::open(large_folder.path(), 2)?;
        let mut small_times = Vec::new();
        let mut large_times = Vec::new();
        // They take turns, so that a busy moment slows both.
        for number in 0..SAMPLES {
            small_times.push(time(&with_little, number)?);
            large_times.push(time(&with_much, number)?);
        }
        with_little.close()?;
        with_much.close()?;
        small_times.sort();
        large_times.sort();
        let small_median = small_times[SAMPLES / 2];
        let large_median = large_times[SAMPLES / 2];
        println!(
            "{action}: {:.2}×. The median of {SAMPLES} is {large_median:.2?} with {large} {unit}, and \
             {small_median:.2?} with {small}. The slowest took {:.1?} and {:.1?}.",
            large_median.div_duration_f64(small_median),
            large_times[SAMPLES - 1],
            small_times[SAMPLES - 1],
        );
    }
    Ok(())
}

impl Benchmark {
    /// Returns a folder that is at rest, as it is on the day after an import.
    fn folder_with(&self, count: usize) -> Result<TempDir> {
        let folder = TempDir::new()?;
        let player = Player::open(folder.path(), 1)?;
        (self.fill)(&player, count)?;
        let deadline = Instant::now() + PATIENCE;
        while !folder.path().join(self.copy).exists() {
            ensure!(Instant::now() < deadline, "{} was never made", self.copy);
            thread::sleep(Duration::from_millis(100));
        }
        player.quit()?;
        Ok(folder)
    }
}

fn add_tries(player: &Player, count: usize) -> Result<()> {
    backups::restore(player, backups::puzzle_tries(count))?;
    ensure!(player.overview()?.puzzles_tried == count, "the tries did not come in");
    Ok(())
}

fn import_games(player: &Player, count: usize) -> Result<()> {
    let folder = TempDir::new()?;
    let path = folder.path().join("games.pgn");
    let mut out = BufWriter::new(File::create(&path)?);
    for number in 0..count {
        writeln!(out, "[Event \"Game {number}\"]\n[White \"Morphy\"]\n[Result \"1-0\"]\n\n{MOVES}\n")?;
    }
    out.flush()?;
    player.report_on_file(ImportFiles::Games, &path)?;
    ensure!(player.list(Filter::default())?.matching == count, "the games did not come in");
    Ok(())
}

fn add_results(player: &Player, count: usize) -> Result<()> {
    player.run(Change::Level(Step::BEGINNER.into()))?;
    backups::restore(player, backups::won_games(count).chain([backups::record_of_wins(count)]))?;
    let wins: usize = player.view()?.record.totals.iter().map(|total| total.won).sum();
    ensure!(wins == count && player.list(Filter::default())?.matching == count, "the results did not come in");
    Ok(())
}

/// Times the choice of a puzzle, its moves and the saving of the try, without the looking up of its solution.
fn solve_a_puzzle(player: &Player, _: usize) -> Result<Duration> {
    let started = Instant::now();
    let mut view = player.run(PracticeRequest::Open(Topic::Puzzles(None)))?.context("there is no puzzle")?;
    let choosing = started.elapsed();

    let is_shown = |puzzle: &&Puzzle| puzzle.line.positions()[1].unambiguous_fen() == view.fen;
    let puzzle = Puzzle::built_in().iter().find(is_shown).context("the puzzle is not built in")?;
    let mut solution = puzzle.line.moves().iter().skip(1).step_by(2);

    let started = Instant::now();
    while view.grade.is_none() {
        let request = if view.phase == Phase::ToMove {
            let mv = solution.next().context("the solution is too short")?;
            PracticeRequest::Move(Attempt { from: mv.from(), to: mv.to(), promotion: mv.promotion() })
        } else {
            PracticeRequest::Proceed
        };
        view = player.run(request)?.context("the puzzle is gone")?;
    }
    let solving = started.elapsed();
    ensure!(view.grade == Some(Grade::Solved) && view.unsaved.is_none(), "the puzzle ended in {view:?}");
    Ok(choosing + solving)
}

fn write_a_comment(player: &Player, number: usize) -> Result<Duration> {
    let (_, game) = player.find(&format!("Game {number}"))?;
    player.look_at(Subject::Stored(game.context("the game is missing")?))?;
    player.run(AnalysisRequest::GoToPly(10))?;
    let started = Instant::now();
    let view = player.run(AnalysisRequest::Comment(format!("Comment {number}")))?;
    let time = started.elapsed();
    ensure!(view.unsaved.is_none(), "the comment is not saved: {:?}", view.unsaved);
    Ok(time)
}

/// Times a resignation against the computer, which saves the game and enters it in the record.
fn finish_a_game(player: &Player, number: usize) -> Result<Duration> {
    player.new_game()?;
    player.play("e4")?;
    player.view_when(|view| view.game.status != Status::Thinking)?;
    let started = Instant::now();
    player.run(PlayRequest::Resign)?;
    let time = started.elapsed();
    let view = player.view()?;
    let losses: usize = view.record.totals.iter().map(|total| total.lost).sum();
    ensure!(losses == number + 1 && view.notices.is_empty(), "{losses} losses are recorded, with {:?}", view.notices);
    Ok(time)
}
