//! The app's whole state, and how each event changes it. Time comes in as an argument and jobs go out as values,
//! so that nothing here searches or sleeps.

mod handle;
mod library_access;
mod moving;
mod suspend;
#[cfg(test)]
mod tests;
mod view;

use std::time::{Duration, Instant};

pub(crate) use handle::SessionHandle;
use oakboard_coach::Explanation;
use oakboard_protocol::{
    Change, Ending, Error, FirstMove, Leaving, Note, Opponent, Request, Settings, Step, TimeControl,
};
use oakboard_rules::{Attempt, Game, Move, Position, Variant};
use oakboard_search::{Clock, Level, Stop};
use rand::{Rng, rngs::StdRng};

use super::{
    Declared, Play, Storage,
    job::{Finding, Job, Task},
};

/// The computer takes a draw unless it is ahead by more than this many centipawns.
const DRAW_MARGIN: i32 = 15;

/// With less on its clock, the computer has no time to look for the player's blunders.
const TIME_TO_WATCH: Duration = Duration::from_secs(10);

/// The job whose result is wanted. Dropping it stops the search.
struct Awaited {
    id: u64,
    task: Task,
    stop: Stop,
    started: bool,
}

impl Drop for Awaited {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

/// What belongs to the current turn, and goes when the game changes.
#[derive(Default)]
struct Turn {
    awaited: Option<Awaited>,
    /// The answer to the last thing that the player did.
    remark: Option<Note>,
    premove: Option<Attempt>,
    proposed: Option<Move>,
    /// It is weighed on the player's turn, so that offers never cost the computer its time.
    draw_offered: bool,
    /// How many moves are shown, while the player looks back.
    shown: Option<usize>,
    /// The player has just moved, and the coach has not looked at it yet.
    unwatched: bool,
    halted_by: Option<Box<Explanation>>,
}

/// The settings that decide what kind of game comes next.
type Terms = (Opponent, Step, FirstMove, Variant, Option<TimeControl>);

fn terms(settings: &Settings) -> Terms {
    (settings.opponent, settings.level, settings.first_move, settings.variant, settings.clock)
}

pub(crate) struct Session {
    storage: Storage,
    play: Play,
    /// The choices that held when this game was taken up.
    terms: Terms,
    turn: Turn,
    offers_to_stop: bool,
    visible: bool,
    is_suspended: bool,
    /// The address of the page that is open, and until it has said so, the one to open on.
    page: Option<String>,
    bookmark: Option<String>,
    rng: StdRng,
    revision: u64,
}

impl Session {
    pub(crate) fn open(mut storage: Storage, position: Option<Position>, mut rng: StdRng, now: Instant) -> Self {
        let resumed = storage.game_in_play();
        let play = resumed.unwrap_or_else(|| Play::new(storage.settings(), &mut rng));
        let terms = terms(storage.settings());
        let mut session = Self {
            bookmark: storage.take_bookmark(),
            storage,
            play,
            terms,
            turn: Turn::default(),
            offers_to_stop: false,
            visible: false,
            is_suspended: false,
            page: None,
            rng,
            revision: 0,
        };
        if let Some(start) = position {
            session.set_up(start, now);
        }
        session.settle(now);
        session
    }

    pub(crate) fn handle(&mut self, request: Request, now: Instant) -> Result<(), Error> {
        self.check_flag(now);
        let outcome = self.obey(request, now);
        self.settle(now);
        outcome
    }

    fn obey(&mut self, request: Request, now: Instant) -> Result<(), Error> {
        match request {
            Request::Move { attempt, ply } => self.attempt(attempt, ply, now),
            Request::TypeMove { text, ply } => self.attempt_written(&text, ply, now),
            Request::Confirm => self.confirm(now),
            Request::Cancel => self.withdraw(),
            Request::Undo if self.turn.proposed.is_some() => self.withdraw(),
            Request::Undo if self.play.can_undo() => self.change_game(Play::undo),
            Request::Undo => {}
            Request::Hint => self.ask_for_hint(),
            Request::Resign => self.resign(),
            Request::OfferDraw if self.play.computer.is_none() => {
                self.change_game(|play| play.declare(Declared::Agreement));
            }
            Request::OfferDraw => self.turn.draw_offered = true,
            Request::NewGame(leaving) => {
                if leaving == Leaving::Resign && self.play.in_progress() {
                    self.resign();
                }
                self.start_afresh(now);
            }
            Request::Resume(id) if id == self.play.id => {}
            Request::Resume(id) => self.switch_to(self.storage.kept_game(id)?, now),
            Request::Show { ply } => self.show(ply),
            Request::Browse { by } => self.show(self.shown().saturating_add_signed(by)),
            Request::Change(change) => self.change_setting(change, now),
            Request::ClearRecord => self.storage.clear_record(),
            Request::DismissNotices => self.storage.dismiss_notices(),
            Request::Visible(visible) => self.set_visible(visible, now),
            Request::Page(page) => self.turn_to(page),
        }
        Ok(())
    }

    /// Takes a job's result, unless the job has been cancelled since.
    pub(crate) fn deliver(&mut self, id: u64, finding: Finding, now: Instant) {
        self.check_flag(now);
        match self.turn.awaited.take_if(|awaited| awaited.id == id).map(|_| finding) {
            Some(Finding::Reply(mv)) => self.reply(mv, now),
            Some(Finding::Blunder(explanation)) => {
                self.turn.halted_by = Some(explanation);
                self.turn.premove = None;
                self.turn.shown = None;
                self.count_hint();
            }
            Some(Finding::Hint(mv, purpose)) => {
                self.turn.remark = Some(Note::Hint(self.play.game.position().facts(mv), purpose));
                self.count_hint();
            }
            Some(Finding::Score(score)) if -score <= DRAW_MARGIN => {
                self.change_game(|play| play.declare(Declared::Agreement));
            }
            Some(Finding::Score(_)) => self.turn.remark = Some(Note::DrawDeclined),
            None => {}
        }
        self.settle(now);
    }

    /// Lets time pass with nothing else happening.
    pub(crate) fn tick(&mut self, now: Instant) {
        self.check_flag(now);
        self.settle(now);
    }

    pub(crate) fn flag_falls_at(&self) -> Option<Instant> {
        self.play.clock.as_ref()?.flag_falls_at()
    }

    /// The job to start, once.
    pub(crate) fn take_job(&mut self) -> Option<Job> {
        let awaited = self.turn.awaited.as_mut().filter(|awaited| !awaited.started && !self.is_suspended)?;
        awaited.started = true;
        Some(Job { id: awaited.id, task: awaited.task, game: self.play.game.clone(), stop: awaited.stop.clone() })
    }

    /// Follows every event: sets the clock, saves, and has the computer think if it is its turn.
    fn settle(&mut self, now: Instant) {
        let is_seen = self.visible && !self.is_suspended;
        self.run_clock(is_seen && self.play.in_progress() && self.turn.halted_by.is_none(), now);
        self.offer_to_stop();
        self.storage.save_game(&self.play);
        if let Some(computer) = self.play.computer.filter(|computer| computer.color == self.play.turn())
            && self.turn.awaited.is_none()
            && self.turn.halted_by.is_none()
        {
            let level = Level::new(computer.step.number()).unwrap_or(Level::EXPERT);
            let clock = self.play.clock.as_ref().map(|clock| Clock {
                remaining: clock.left_to_mover(now),
                increment: clock.increment(),
                moves_to_go: None,
            });
            let seed = self.rng.random();
            let watchful = std::mem::take(&mut self.turn.unwatched)
                && self.storage.settings().stop_after_blunder
                && clock.is_none_or(|clock| clock.remaining > TIME_TO_WATCH);
            self.begin(Task::Reply { level, seed, clock, watchful });
        }
        if !self.play.is_computer(self.play.turn()) && std::mem::take(&mut self.turn.draw_offered) {
            self.begin(Task::WeighDraw);
        }
        self.revision += 1;
    }

    /// Replaces any job that is under way. An event begins at most one that lasts, so the revision can be its id.
    fn begin(&mut self, task: Task) {
        if self.play.ending().is_none() {
            self.turn.awaited = Some(Awaited { id: self.revision, task, stop: Stop::default(), started: false });
        }
    }

    fn awaits(&self, task: Task) -> bool {
        self.turn.awaited.as_ref().is_some_and(|awaited| awaited.task == task)
    }

    fn ask_for_hint(&mut self) {
        self.turn.shown = None;
        self.turn.proposed = None;
        let given = self.awaits(Task::Hint) || matches!(self.turn.remark, Some(Note::Hint(..)));
        if !given && !self.play.is_computer(self.play.turn()) {
            self.turn.remark = None;
            self.begin(Task::Hint);
        }
    }

    fn count_hint(&mut self) {
        self.play.hints = self.play.hints.saturating_add(1);
        self.storage.count_hint(self.play.id);
    }

    /// Once, from the first loss at a low level until the player moves again.
    fn offer_to_stop(&mut self) {
        self.offers_to_stop &= !self.play.in_progress();
        let winner = self.play.ending().and_then(Ending::winner);
        let was_beaten =
            self.play.computer.is_some_and(|computer| computer.step < Step::MEDIUM && winner == Some(computer.color));
        if was_beaten && !self.storage.settings().offered_to_stop {
            self.storage.change_setting(Change::OfferedToStop(true));
            self.offers_to_stop = true;
        }
    }

    fn change_game(&mut self, change: impl FnOnce(&mut Play)) {
        self.turn = Turn::default();
        change(&mut self.play);
    }

    fn resign(&mut self) {
        self.change_game(|play| play.declare(Declared::Resignation(play.player())));
    }

    fn check_flag(&mut self, now: Instant) {
        if self.flag_falls_at().is_some_and(|falls| now >= falls) {
            self.change_game(|play| play.declare(Declared::Flag));
        }
    }

    fn run_clock(&mut self, running: bool, now: Instant) {
        if let Some(clock) = &mut self.play.clock {
            clock.set_running(running, now);
        }
    }

    fn set_visible(&mut self, visible: bool, now: Instant) {
        self.visible = visible;
        if !visible {
            self.put_away(now);
        }
    }

    /// Starts a game with the player on the side to move.
    pub(crate) fn set_up(&mut self, start: Position, now: Instant) {
        self.switch_to(Play::set_up(Game::new(start), start.turn(), self.storage.settings()), now);
    }

    fn start_afresh(&mut self, now: Instant) {
        let next = Play::new(self.storage.settings(), &mut self.rng);
        self.switch_to(next, now);
    }

    fn switch_to(&mut self, next: Play, now: Instant) {
        self.run_clock(false, now);
        self.storage.switch_game(&self.play, &next);
        self.terms = terms(self.storage.settings());
        self.change_game(|play| *play = next);
    }

    /// A game that the player has not yet moved in follows the settings at once.
    fn change_setting(&mut self, change: Change, now: Instant) {
        self.storage.change_setting(change);
        let settings = *self.storage.settings();
        if !self.play.is_untouched() || !self.settings_wait() {
            return;
        }
        match self.play.set_up_again(&settings) {
            Some(again) if matches!(change, Change::Level(_) | Change::Clock(_)) => self.switch_to(again, now),
            Some(_) => {}
            None => self.start_afresh(now),
        }
    }

    fn settings_wait(&self) -> bool {
        self.terms != terms(self.storage.settings())
    }

    fn shown(&self) -> usize {
        self.turn.shown.unwrap_or(self.play.game.moves().len())
    }

    fn show(&mut self, ply: usize) {
        self.turn.proposed = None;
        self.turn.shown = Some(ply).filter(|&ply| ply < self.play.game.moves().len());
    }
}
