//! Random requests, sensible and not, as fast as the core takes them, so that they race its searches.

use std::{
    collections::HashSet,
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use oakboard_practice::{Drill, Pattern};
use oakboard_protocol::{
    Change, Course, Error, Filter, FirstMove, GameId, GameView, Leaving, Note, Opponent, PracticeRequest, Request,
    Status, Step, Stride, StudyRequest, Subject, TimeControl,
};
use oakboard_rules::{Attempt, Bitboard, Game, Role, Square};
use rand::{Rng, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use tempfile::TempDir;

use crate::{
    Run,
    player::{Player, any_move},
};

/// A request that takes longer than this has hung.
const PATIENCE: Duration = Duration::from_secs(60);
const TEXTS: [&str; 8] = ["", "e4", "O-O", "Nf3", "e8=K", "♞f6", "\0", "<b>e5</b>"];

pub(crate) fn run(Run { count, seed }: Run) -> Result<()> {
    let folder = TempDir::new()?;
    let (beat, beats) = mpsc::channel();
    let player = Player::open(folder.path(), seed)?;
    let storm = thread::spawn(move || {
        let mut storm = Storm {
            player,
            rng: StdRng::seed_from_u64(seed),
            offered: HashSet::new(),
            typed: HashSet::new(),
            replies: HashSet::new(),
            races: 0,
        };
        for number in 0..count {
            storm.gust().with_context(|| format!("at request {number}"))?;
            beat.send(())?;
        }
        storm.player.view_when(|view| !is_searching(&view.game))?;
        anyhow::Ok((storm.races, storm.replies.len()))
    });
    while let beat = beats.recv_timeout(PATIENCE)
        && beat != Err(RecvTimeoutError::Disconnected)
    {
        beat.context("the core has hung")?;
    }
    let (races, replies) = storm.join().ok().context("the storm failed")??;
    ensure!(races > 0 && replies > 0, "nothing raced a search");
    println!(
        "{count} requests gave no panic, hang, illegal position or stale move. The computer made {replies} moves, and \
         Undo, Hint or New game came {races} times while it searched"
    );
    Ok(())
}

fn is_searching(game: &GameView) -> bool {
    matches!(game.status, Status::Thinking | Status::FindingHint | Status::WeighingDraw)
}

struct Storm {
    player: Player,
    rng: StdRng,
    /// Each move that a person has asked for, by its game and squares.
    offered: HashSet<(GameId, Square, Square)>,
    /// The games in which one of [`TEXTS`] has been typed.
    typed: HashSet<GameId>,
    /// By game and position.
    replies: HashSet<(GameId, u64)>,
    races: usize,
}

impl Storm {
    fn any<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.rng.random_range(0..choices.len())].clone()
    }

    fn wild_move(&mut self) -> Attempt {
        let [from, to] = [(); 2].map(|()| Square::from_index(self.rng.random_range(0..64)));
        Attempt { from, to, promotion: self.any(&[None, None, Some(Role::Knight), Some(Role::King)]) }
    }

    /// One request, and a look at what it has left.
    fn gust(&mut self) -> Result<()> {
        let seen = self.player.view()?;
        let outcome = match self.rng.random_range(0..100) {
            0..92 => {
                let request = self
                    .request(&seen.game, &seen.kept.iter().map(|kept| kept.id).chain([GameId(0)]).collect::<Vec<_>>());
                let is_racing = matches!(request, Request::Undo | Request::Hint | Request::NewGame(_));
                self.races += usize::from(is_racing && is_searching(&seen.game));
                oakboard_headless::wait_for(self.player.request(request)).map(drop)
            }
            92..96 => self.study(seen.game.id),
            96..99 => self.practise(),
            _ if self.rng.random() => self.player.suspend().and_then(|()| self.player.resume()),
            _ => self.player.shelf(&Filter::default(), self.rng.random_range(0..3)).map(drop),
        };
        if let Err(error @ (Error::Stopped | Error::Library(_) | Error::Progress(_) | Error::Puzzles(_))) = outcome {
            bail!(error);
        }
        // Sometimes the search wins the race, or only just loses it.
        if self.rng.random_ratio(1, 4) {
            thread::sleep(Duration::from_micros(self.rng.random_range(0..2000)));
        }
        let view = self.player.view()?;
        ensure!(view.notices.is_empty(), "the app says {:?}", view.notices);
        self.check(&view.game)
    }

    fn request(&mut self, game: &GameView, kept: &[GameId]) -> Request {
        let ply = self.any(&[game.moves.len(); 9].into_iter().chain([0, usize::MAX]).collect::<Vec<_>>());
        let request = match self.rng.random_range(0..100) {
            0..44 => Request::Move { attempt: any_move(&game.scene, &mut self.rng).unwrap_or(self.wild_move()), ply },
            44..48 => Request::Move { attempt: self.wild_move(), ply },
            48 => Request::TypeMove { text: self.any(&TEXTS).into(), ply },
            49..59 => Request::Undo,
            59..68 => Request::Hint,
            68..70 => Request::NewGame(self.any(&[Leaving::Keep, Leaving::Resign])),
            70 => Request::Resume(kept.choose(&mut self.rng).copied().unwrap_or(game.id)),
            71 => self.any(&[Request::Resign, Request::OfferDraw, Request::OfferDraw, Request::ClearRecord]),
            72..82 => self.any(&[Request::Confirm, Request::Confirm, Request::Cancel]),
            82..87 => {
                self.any(&[Request::Show { ply }, Request::Browse { by: -1 }, Request::Browse { by: isize::MIN }])
            }
            87..90 => Request::Visible(self.rng.random()),
            _ => Request::Change(self.change()),
        };
        match request {
            Request::Move { attempt, .. } => _ = self.offered.insert((game.id, attempt.from, attempt.to)),
            Request::TypeMove { .. } => _ = self.typed.insert(game.id),
            _ => {}
        }
        request
    }

    fn change(&mut self) -> Change {
        let seldom = self.rng.random_ratio(1, 5);
        let level = self.any(&[1, 2, 4, 6, 8, 8, 12, 14, 17, 20]);
        let clock = TimeControl { seconds: self.any(&[0, 1, 60, 600]), increment: self.any(&[0, 5]) };
        let changes = [
            Change::Level(Step::new(level).unwrap_or(Step::EASY)),
            Change::Opponent(if seldom { Opponent::Friend } else { Opponent::Computer }),
            Change::FirstMove(self.any(&[FirstMove::Player, FirstMove::Computer, FirstMove::Random])),
            Change::Clock(seldom.then_some(clock)),
            Change::ConfirmMoves(seldom),
            Change::StopAfterBlunder(seldom),
            Change::AlwaysQueen(seldom),
            Change::ShowAttacks(seldom),
        ];
        self.any(&changes)
    }

    fn study(&mut self, game: GameId) -> Result<(), Error> {
        let scene = self.player.study(StudyRequest::Look).unwrap_or_default().scene;
        let number = self.any(&[0, 1, 3, usize::MAX]);
        let text = self.any(&TEXTS);
        let requests = [
            StudyRequest::Open(Subject::Fen(self.any(&[text, "4k3/P7/8/8/8/8/8/4K2R w K"]).into())),
            StudyRequest::Open(Subject::Played(game)),
            StudyRequest::Move(any_move(&scene, &mut self.rng).unwrap_or(self.wild_move())),
            StudyRequest::Step(self.any(&[Stride::Back, Stride::Forward, Stride::End, Stride::Sideways])),
            self.any(&[StudyRequest::GoTo(number), StudyRequest::GoToPly(number), StudyRequest::ShowMe(number)]),
            self.any(&[
                StudyRequest::Remove,
                StudyRequest::Promote,
                StudyRequest::Undo,
                StudyRequest::TryAgain(number),
            ]),
            self.any(&[StudyRequest::Engine(true), StudyRequest::Review, StudyRequest::Comment(text.into())]),
            self.any(&[StudyRequest::Close, StudyRequest::Engine(false), StudyRequest::CancelReview]),
        ];
        let request = self.any(&requests);
        self.player.study(request).map(drop)
    }

    fn practise(&mut self) -> Result<(), Error> {
        let scene = self.player.practise(PracticeRequest::Cancel)?.map(|view| view.scene).unwrap_or_default();
        let courses =
            [Course::Mistakes, Course::Puzzles(Some(self.any(&Pattern::ALL))), Course::Drill(self.any(&Drill::ALL))];
        let attempt = PracticeRequest::Move(any_move(&scene, &mut self.rng).unwrap_or(self.wild_move()));
        let others = [
            PracticeRequest::Open(self.any(&courses)),
            PracticeRequest::Next,
            PracticeRequest::Hint,
            PracticeRequest::Retry,
        ];
        let requests = [attempt, PracticeRequest::Proceed, self.any(&others), self.any(&others)];
        let request = self.any(&requests);
        self.player.practise(request).map(drop)
    }

    /// Plays the whole game over, and accounts for each person's move. A stale move that is legal and falls on the
    /// computer's turn would pass, but if stale moves were let through, many others would be neither.
    fn check(&mut self, view: &GameView) -> Result<()> {
        let mut game = Game::default();
        let mut shown = None;
        for played in &view.moves {
            ensure!(game.outcome().is_none(), "a move comes after the end");
            shown = shown.or((game.moves().len() == view.shown).then_some(*game.position()));
            let mv = game.read_move(&played.san).with_context(|| format!("{} is illegal", played.san))?;
            if view.computer.is_some_and(|computer| computer.color == played.color) {
                self.replies.insert((view.id, game.position().key()));
            } else {
                let is_offered = |to| self.offered.contains(&(view.id, mv.from(), to));
                let is_typed = self.typed.contains(&view.id) && TEXTS.iter().any(|text| game.read_move(text) == Ok(mv));
                ensure!(is_typed || is_offered(mv.to()) || is_offered(mv.landing()), "nobody asked for {}", played.san);
            }
            game.play(mv);
        }
        let position = game.position();
        for note in &view.notes {
            if let Note::Hint(facts, _) = note {
                ensure!(position.legal_moves().iter().any(|&mv| position.facts(mv) == *facts), "the hint is stale");
            }
        }
        let mut drawn: Vec<_> = view.scene.chips.iter().filter_map(|chip| Some(chip.piece.on(chip.square?))).collect();
        drawn.sort_by_key(|placed| placed.square);
        let is_right = shown.as_ref().unwrap_or(position).board().placed(Bitboard::ALL).eq(drawn);
        ensure!(
            is_right || view.notes.iter().any(|note| matches!(note, Note::Proposed(_))),
            "the board is not the game's"
        );
        Ok(())
    }
}
