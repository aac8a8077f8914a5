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
    AnalysisRequest, Change, ClearRecord, Error, FirstMove, GameId, GameView, Leaving, ListGames, Navigation, Note,
    Opponent, PlayRequest, PracticeRequest, Status, Step, Subject, TimeControl, Topic,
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
            storm.step().with_context(|| format!("at request {number}"))?;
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

/// Returns whether an error is the core's fault, and not the answer to a senseless request.
fn is_failure(error: &Error) -> bool {
    matches!(error, Error::Stopped | Error::Internal | Error::Games(_) | Error::Practice(_) | Error::Puzzles(_))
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
        let from = Square::from_index(self.rng.random_range(0..64));
        let to = Square::from_index(self.rng.random_range(0..64));
        Attempt { from, to, promotion: self.any(&[None, None, Some(Role::Knight), Some(Role::King)]) }
    }

    /// One request, and a look at what it has left.
    fn step(&mut self) -> Result<()> {
        let seen = self.player.view()?;
        let outcome = match self.rng.random_range(0..100) {
            0..82 => {
                let kept: Vec<_> = seen.kept.iter().map(|kept| kept.id).chain([GameId(0)]).collect();
                let request = self.request(&seen.game, &kept);
                let is_racing = matches!(
                    request,
                    PlayRequest::Undo | PlayRequest::Hint | PlayRequest::NewGame { .. } | PlayRequest::PlayAgain
                );
                self.races += usize::from(is_racing && is_searching(&seen.game));
                self.player.run(request).map(drop)
            }
            82..92 if self.rng.random_ratio(1, 40) => self.player.run(ClearRecord),
            82..92 => {
                let change = self.change();
                self.player.run(change)
            }
            92..96 => self.analyse(seen.game.id),
            96..99 => self.practise(),
            _ if self.rng.random() => {
                self.player.suspend();
                self.player.resume();
                Ok(())
            }
            _ => self.player.run(ListGames { page: self.rng.random_range(0..3), ..ListGames::default() }).map(drop),
        };
        if let Err(error) = outcome
            && is_failure(&error)
        {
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

    fn request(&mut self, game: &GameView, kept: &[GameId]) -> PlayRequest {
        let ply = self.any(&[game.moves.len(); 9].into_iter().chain([0, usize::MAX]).collect::<Vec<_>>());
        let request = match self.rng.random_range(0..90) {
            0..44 => {
                PlayRequest::Move { attempt: any_move(&game.scene, &mut self.rng).unwrap_or(self.wild_move()), ply }
            }
            44..48 => PlayRequest::Move { attempt: self.wild_move(), ply },
            48 => PlayRequest::TypeMove { text: self.any(&TEXTS).into(), ply },
            49..59 => PlayRequest::Undo,
            59..68 => PlayRequest::Hint,
            68..70 if self.rng.random_ratio(1, 4) => PlayRequest::PlayAgain,
            68..70 => PlayRequest::NewGame { config: None, leaving: self.any(&[Leaving::Keep, Leaving::Resign]) },
            70 => PlayRequest::Resume(kept.choose(&mut self.rng).copied().unwrap_or(game.id)),
            71 => self.any(&[PlayRequest::Resign, PlayRequest::OfferDraw, PlayRequest::OfferDraw]),
            72..82 => self.any(&[PlayRequest::Confirm, PlayRequest::Confirm, PlayRequest::Cancel]),
            82..87 => self.any(&[
                PlayRequest::Show { ply },
                PlayRequest::Browse { by: -1 },
                PlayRequest::Browse { by: isize::MIN },
            ]),
            _ => PlayRequest::Visible(self.rng.random()),
        };
        match request {
            PlayRequest::Move { attempt, .. } => _ = self.offered.insert((game.id, attempt.from, attempt.to)),
            PlayRequest::TypeMove { .. } => _ = self.typed.insert(game.id),
            _ => {}
        }
        request
    }

    fn change(&mut self) -> Change {
        let seldom = self.rng.random_ratio(1, 5);
        let computer = self.any(&[Opponent::Computer, Opponent::Computer, Opponent::Matched]);
        let level = self.any(&[
            "ladder-1",
            "ladder-2",
            "ladder-4",
            "ladder-8",
            "ladder-12",
            "ladder-14",
            "ladder-17",
            "ladder-20",
            "rated-400",
            "rated-1500",
            "character-rabbit",
            "character-owl",
        ]);
        let clock = TimeControl {
            seconds: self.any(&[0, 1, 60, 600]),
            increment: self.any(&[0, 5]),
            is_delay: self.any(&[true, false]),
            opponent_seconds: self.any(&[None, Some(0), Some(60)]),
        };
        let changes = [
            Change::Level(level.parse().unwrap_or(Step::EASY.into())),
            Change::Opponent(if seldom { Opponent::Friend } else { computer }),
            Change::FirstMove(self.any(&[FirstMove::Player, FirstMove::Computer, FirstMove::Random])),
            Change::Clock(seldom.then_some(clock)),
            Change::ConfirmMoves(seldom),
            Change::StopAfterBlunder(seldom),
            Change::AlwaysQueen(seldom),
            Change::ShowAttacks(seldom),
        ];
        self.any(&changes)
    }

    fn analyse(&mut self, game: GameId) -> Result<(), Error> {
        let scene = self.player.run(AnalysisRequest::Refresh).unwrap_or_default().scene;
        let number = self.any(&[0, 1, 3, usize::MAX]);
        let text = self.any(&TEXTS);
        let requests = [
            AnalysisRequest::Open(Subject::Fen(self.any(&[text, "4k3/P7/8/8/8/8/8/4K2R w K"]).into())),
            AnalysisRequest::Open(Subject::Played(game)),
            AnalysisRequest::Move(any_move(&scene, &mut self.rng).unwrap_or(self.wild_move())),
            AnalysisRequest::Navigate(self.any(&[
                Navigation::Back,
                Navigation::Forward,
                Navigation::End,
                Navigation::Sideways,
            ])),
            self.any(&[
                AnalysisRequest::GoTo(number),
                AnalysisRequest::GoToPly(number),
                AnalysisRequest::ShowMe(number),
            ]),
            self.any(&[
                AnalysisRequest::Remove,
                AnalysisRequest::Promote,
                AnalysisRequest::Undo,
                AnalysisRequest::TryAgain(number),
            ]),
            self.any(&[AnalysisRequest::Engine(true), AnalysisRequest::Review, AnalysisRequest::Comment(text.into())]),
            self.any(&[AnalysisRequest::Close, AnalysisRequest::Engine(false), AnalysisRequest::CancelReview]),
        ];
        let request = self.any(&requests);
        self.player.run(request).map(drop)
    }

    fn practise(&mut self) -> Result<(), Error> {
        let scene = self.player.run(PracticeRequest::Cancel)?.map(|view| view.scene).unwrap_or_default();
        let topics =
            [Topic::Mistakes, Topic::Puzzles(Some(self.any(&Pattern::ALL))), Topic::Drill(self.any(&Drill::ALL))];
        let attempt = PracticeRequest::Move(any_move(&scene, &mut self.rng).unwrap_or(self.wild_move()));
        let others = [
            PracticeRequest::Open(self.any(&topics)),
            PracticeRequest::Next,
            PracticeRequest::Hint,
            PracticeRequest::Retry,
        ];
        let requests = [attempt, PracticeRequest::Proceed, self.any(&others), self.any(&others)];
        let request = self.any(&requests);
        self.player.run(request).map(drop)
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
            if let Note::HintIdea(facts, _) | Note::HintPiece(facts, _) | Note::Hint(facts, _) = note {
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
