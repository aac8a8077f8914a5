//! Keeps the app busy until it is killed, and prints each thing that the app has acknowledged.

use std::{path::Path, thread};

use anyhow::{Context, Result, ensure};
use oakboard_protocol::{
    AnalysisRequest, BackUp, Change, Event, GameView, ImportText, Opponent, PlayRequest, Report, Status, Step, Subject,
};
use rand::{Rng, SeedableRng, rngs::StdRng};

use crate::{
    ledger::Ack,
    player::{Player, any_move},
};

/// Several of the import's batches.
pub(crate) const GAMES_PER_FILE: usize = 1600;

/// What goes on beside the play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sideline {
    Nothing,
    Saving,
    Import,
    Review,
    Practice,
}

impl Sideline {
    pub(crate) fn of(round: u64) -> Self {
        [Self::Nothing, Self::Saving, Self::Import, Self::Review, Self::Practice][round as usize % 5]
    }
}

/// The event of the games that a round imports.
pub(crate) fn event(round: u64) -> String {
    format!("round-{round}-games")
}

pub(crate) fn file_of_games(round: u64, games: usize) -> String {
    (0..games).map(|board| format!("[Event \"{}\"]\n[Board \"{board}\"]\n\n1. e4 e5 *\n\n", event(round))).collect()
}

fn tell(ack: &Ack) {
    println!("{}", serde_json::json!(ack));
}

pub(crate) fn run(folder: &Path, round: u64) -> Result<()> {
    let player = Player::open(folder, round)?;
    // A failure must end the process at once, or the kill would hide it.
    thread::scope(|scope| {
        scope.spawn(|| sideline(&player, folder, round).expect("the work beside the play failed"));
        play(&player, &mut StdRng::seed_from_u64(round)).expect("the play failed");
    });
    Ok(())
}

fn acknowledge(game: GameView) {
    let is_over = matches!(game.status, Status::Over(_));
    let moves = game.moves.into_iter().map(|played| played.san).collect();
    tell(&Ack::Game { id: game.id, moves, is_over, counts: game.computer.is_some() });
}

fn play(player: &Player, rng: &mut StdRng) -> Result<()> {
    loop {
        let view = player.view_when(|view| view.game.status != Status::Thinking)?;
        let attempt = any_move(&view.game.scene, rng);
        let ply = view.game.moves.len();
        acknowledge(view.game);
        for notice in view.notices {
            tell(&Ack::Notice(notice));
        }
        match attempt {
            None => {
                let opponent = if rng.random() { Opponent::Computer } else { Opponent::Friend };
                player.run(Change::Opponent(opponent))?;
                let level = Step::new(rng.random_range(1..=8)).context("there is no such step")?.into();
                tell(&Ack::ChoosingLevel(level));
                player.run(Change::Level(level))?;
                tell(&Ack::Level(level));
                player.new_game()?;
            }
            Some(_) if ply > 0 && rng.random_ratio(1, 8) => acknowledge(player.run(PlayRequest::Resign)?.game),
            Some(attempt) => acknowledge(player.run(PlayRequest::Move { attempt, ply })?.game),
        }
    }
}

fn sideline(player: &Player, folder: &Path, round: u64) -> Result<()> {
    let one_game = || {
        player.run(ImportText(file_of_games(round, 1)))?;
        player.find(&event(round))?.1.context("the game did not come in")
    };
    match Sideline::of(round) {
        Sideline::Nothing => {}
        Sideline::Saving => {
            let game = one_game()?;
            player.look_at(Subject::Stored(game))?;
            for number in 1.. {
                let view = player.run(AnalysisRequest::Comment(number.to_string()))?;
                ensure!(view.unsaved.is_none(), "a comment is not saved: {:?}", view.unsaved);
                tell(&Ack::Comment(game, number));
                if number % 4 == 0 {
                    player.report_on_file(BackUp, &folder.join("backup.oakboard"))?;
                    player.suspend();
                    player.resume();
                }
            }
        }
        Sideline::Import => {
            let importer = player.clone();
            thread::spawn(move || importer.run(ImportText(file_of_games(round, GAMES_PER_FILE))));
            player.wait_for_event(0, |event| {
                if let Event::TaskProgress(progress) = event {
                    tell(&Ack::Imported(round, progress.count));
                }
                matches!(event, Event::Report(Report::Imported(_)))
            })?;
        }
        Sideline::Review => {
            let game = one_game()?;
            player.review(game)?;
            tell(&Ack::Reviewed(game));
        }
        Sideline::Practice => loop {
            player.try_a_puzzle()?;
            tell(&Ack::PuzzleTried);
        },
    }
    Ok(())
}
