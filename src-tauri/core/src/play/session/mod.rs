//! The game in play, and how each request changes it. Time comes in as an argument and jobs go out as values, so that
//! nothing here searches or sleeps.

#[cfg(test)]
mod clock_tests;
mod coaching;
#[cfg(test)]
mod coaching_tests;
mod moving;
#[cfg(test)]
mod rules_tests;
mod starting;
#[cfg(test)]
mod tests;
mod view;

use std::time::Instant;

use oakboard_coach::Explanation;
use oakboard_protocol::{Error, GameConfig, Note, PlayRequest, Settings};
use oakboard_rules::{Attempt, Color, Move, Position, Refusal};
use oakboard_search::Clock;
use rand::{Rng, rngs::StdRng};

use super::{
    Storage,
    job::{Finding, Job, Question},
};
use crate::played::{Declared, PlayedGame};

/// The computer takes a draw unless it is ahead by more than this many centipawns.
const DRAW_MARGIN: i32 = 15;

/// An earlier draw by agreement is not rated, since even the strongest opponent accepts one in the opening.
const PLIES_FOR_A_RATED_DRAW: usize = 60;

/// The job whose result is wanted.
struct Awaited {
    id: u64,
    question: Question,
    started: bool,
}

/// A move that waits for the computer's reply.
#[derive(Clone)]
enum Premove {
    OnTheBoard(Attempt),
    Typed(String),
}

/// Whether the coach has yet to look at the player's last move.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Watch {
    #[default]
    No,
    FirstTime,
    /// The game has been taken up again, so a stop that was counted then is not counted now.
    Again,
}

/// What belongs to the current turn, and goes when the game changes.
#[derive(Default)]
struct Turn {
    awaited: Option<Awaited>,
    /// The answer to the last thing that the player did.
    remark: Option<Note>,
    coach_says: Option<Note>,
    premove: Option<Premove>,
    proposed: Option<Move>,
    /// It is weighed on the player's turn, so that offers never cost the computer its time.
    draw_offered: bool,
    /// How many moves are shown, while the player looks back.
    shown: Option<usize>,
    watch: Watch,
    halted_by: Option<Box<Explanation>>,
}

impl Turn {
    /// Returns whether a move waits to be confirmed, or for its promotion.
    fn has_unfinished_move(&self) -> bool {
        self.proposed.is_some() || matches!(self.remark, Some(Note::Refused(Refusal::PromotionMissing { .. })))
    }
}

pub(crate) struct Session {
    storage: Storage,
    settings: Settings,
    play: PlayedGame,
    turn: Turn,
    last_remark: coaching::LastRemark,
    offers_to_stop: bool,
    /// The settings have yet to be told that the offer has been made.
    is_offer_new: bool,
    is_visible: bool,
    is_suspended: bool,
    rng: StdRng,
    revision: u64,
}

impl Session {
    /// Takes up the game that was in play, and then starts one from `position` if there is one.
    pub(crate) fn open(
        mut storage: Storage,
        settings: Settings,
        position: Option<Position>,
        mut rng: StdRng,
        now: Instant,
    ) -> Self {
        let defaults = GameConfig::new(&settings, storage.strength());
        let resumed = storage.game_in_play();
        let mut session = Self {
            play: resumed.unwrap_or_else(|| {
                let game = PlayedGame::of_variant(settings.variant, &defaults, &mut rng);
                starting::paired(game, &defaults, &storage, &mut rng)
            }),
            storage,
            settings,
            turn: Turn::default(),
            last_remark: None,
            offers_to_stop: false,
            is_offer_new: false,
            is_visible: false,
            is_suspended: false,
            rng,
            revision: 0,
        };
        match position {
            Some(start) => session.set_up(start, now),
            None => {
                session.watch_again();
                session.settle(now);
            }
        }
        session
    }

    pub(crate) fn handle(&mut self, request: PlayRequest, now: Instant) -> Result<(), Error> {
        self.check_flag(now);
        let outcome = self.apply(request, now);
        self.settle(now);
        outcome
    }

    fn apply(&mut self, request: PlayRequest, now: Instant) -> Result<(), Error> {
        match request {
            PlayRequest::Move { attempt, ply } => self.attempt(attempt, ply, now),
            PlayRequest::TypeMove { text, ply } => self.attempt_written(&text, ply, now),
            PlayRequest::Confirm => self.confirm(now),
            PlayRequest::Cancel => self.withdraw(),
            PlayRequest::Undo if self.turn.has_unfinished_move() => self.withdraw(),
            PlayRequest::Undo if self.play.can_undo() => self.undo(),
            PlayRequest::Undo => {}
            PlayRequest::Hint => self.ask_for_hint(),
            PlayRequest::Resign | PlayRequest::ResignFor(_) | PlayRequest::OfferDraw if !self.play.in_progress() => {}
            PlayRequest::ResignFor(side) if self.play.computer.is_none() => self.resign(side),
            PlayRequest::Resign | PlayRequest::ResignFor(_) => self.resign(self.play.player()),
            PlayRequest::OfferDraw if self.play.computer.is_none() => {
                self.change_game(|play| play.declare(Declared::Agreement));
            }
            PlayRequest::OfferDraw => {
                self.turn.draw_offered = true;
                self.turn.shown = None;
            }
            PlayRequest::NewGame { config, leaving } => self.new_game(config, leaving, now)?,
            PlayRequest::PlayAgain => self.play_again(now),
            PlayRequest::Resume(id) if id == self.play.id => {}
            PlayRequest::Resume(id) => self.switch_to(self.storage.stored_game(id)?, now),
            PlayRequest::Show { ply } => self.show(ply),
            PlayRequest::Browse { by } => self.show(self.shown().saturating_add_signed(by)),
            PlayRequest::Blindfold(is_blindfold) => self.play.is_blindfold = is_blindfold,
            PlayRequest::Visible(is_visible) => self.is_visible = is_visible,
        }
        Ok(())
    }

    /// Takes a job's result, unless the job has been cancelled since.
    pub(crate) fn deliver(&mut self, id: u64, finding: Finding, now: Instant) {
        self.check_flag(now);
        if self.turn.awaited.take_if(|awaited| awaited.id == id).is_some() {
            self.act_on(finding, now);
        }
        self.settle(now);
    }

    fn act_on(&mut self, finding: Finding, now: Instant) {
        match finding {
            Finding::Reply(mv) => self.reply(mv, now),
            Finding::ReplyAndRemark(mv, remark) => self.reply_and_remark(mv, remark, now),
            Finding::Resignation => self.resign(self.play.turn()),
            Finding::Blunder(explanation) => {
                self.play.leave_unrated();
                self.turn.halted_by = Some(explanation);
                self.turn.premove = None;
                self.turn.shown = None;
                if std::mem::take(&mut self.turn.watch) == Watch::FirstTime {
                    self.count_hint();
                }
            }
            Finding::Hint(mv, purpose) => {
                self.play.leave_unrated();
                self.turn.remark = Some(Note::HintIdea(self.play.game.position().facts(mv), purpose));
                self.count_hint();
            }
            Finding::Score(score) => {
                let computers_lead = if self.play.is_computer(self.play.turn()) { score } else { -score };
                if computers_lead <= DRAW_MARGIN {
                    if self.play.game.moves().len() < PLIES_FOR_A_RATED_DRAW {
                        self.play.leave_unrated();
                    }
                    self.change_game(|play| play.declare(Declared::Agreement));
                } else {
                    self.turn.remark = Some(Note::DrawDeclined);
                }
            }
        }
    }

    /// Lets time pass with nothing else happening.
    pub(crate) fn tick(&mut self, now: Instant) {
        self.check_flag(now);
        self.settle(now);
    }

    pub(crate) fn flag_falls_at(&self) -> Option<Instant> {
        self.play.clock.as_ref()?.flag_falls_at()
    }

    /// Stops the clocks, or lets them run again.
    pub(crate) fn set_suspended(&mut self, is_suspended: bool, now: Instant) {
        self.is_suspended = is_suspended;
        self.tick(now);
        self.storage.save_again(&self.play);
    }

    /// Returns the id of the job whose result is wanted. Any other may be stopped.
    pub(crate) fn awaited_job(&self) -> Option<u64> {
        self.turn.awaited.as_ref().map(|awaited| awaited.id)
    }

    /// Returns the job to start, once.
    pub(crate) fn take_job(&mut self) -> Option<Job> {
        let awaited = self.turn.awaited.as_mut().filter(|awaited| !awaited.started)?;
        awaited.started = true;
        Some(Job { id: awaited.id, question: awaited.question, game: self.play.game.clone() })
    }

    /// Returns, once, whether the player has just been offered to be stopped after blunders.
    pub(crate) fn take_new_offer_to_stop(&mut self) -> bool {
        std::mem::take(&mut self.is_offer_new)
    }

    /// Follows every event: sets the clock, saves, and has the computer think if it is its turn.
    fn settle(&mut self, now: Instant) {
        let is_seen = self.is_visible && !self.is_suspended;
        self.run_clock(is_seen && self.play.in_progress() && self.turn.halted_by.is_none(), now);
        self.offer_to_stop();
        self.storage.save(&self.play);
        if let Some(computer) = self.play.computer.filter(|computer| computer.color == self.play.turn())
            && self.turn.awaited.is_none()
            && self.turn.halted_by.is_none()
        {
            let clock = self.play.clock.as_ref().map(|clock| Clock {
                remaining: clock.left_to_mover(now),
                increment: clock.bonus(),
                moves_to_go: None,
            });
            let seed = self.rng.random();
            let has_time = coaching::has_time_to_watch(clock);
            let watchful = self.turn.watch != Watch::No && self.settings.stop_after_blunder && has_time;
            let speaks = self.turn.watch == Watch::FirstTime && has_time && self.may_speak();
            let may_resign = !self.settings.play_to_mate;
            self.begin(Question::Reply { opponent: computer.opponent, seed, clock, watchful, speaks, may_resign });
        }
        let waits_for_the_player = !self.play.is_computer(self.play.turn()) || self.turn.halted_by.is_some();
        if waits_for_the_player && std::mem::take(&mut self.turn.draw_offered) {
            self.begin(Question::WeighDraw);
        }
        self.revision += 1;
    }

    /// Replaces any job that is under way. An event begins at most one that lasts, so the revision can be its id.
    fn begin(&mut self, question: Question) {
        if self.play.ending().is_none() {
            self.turn.awaited = Some(Awaited { id: self.revision, question, started: false });
        }
    }

    fn awaits(&self, question: Question) -> bool {
        self.turn.awaited.as_ref().is_some_and(|awaited| awaited.question == question)
    }

    fn change_game(&mut self, change: impl FnOnce(&mut PlayedGame)) {
        self.turn = Turn::default();
        change(&mut self.play);
    }

    /// Has the coach look at the player's last move of a game that is taken up, since it may have stopped there.
    fn watch_again(&mut self) {
        if self.play.in_progress() {
            self.turn.watch = Watch::Again;
        }
    }

    fn undo(&mut self) {
        let had_ended = self.play.ending().is_some();
        self.change_game(PlayedGame::undo);
        if had_ended {
            self.turn.remark = self.play.first_result.map(Note::FirstResultStands);
        }
    }

    fn resign(&mut self, side: Color) {
        self.change_game(|play| play.declare(Declared::Resignation(side)));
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

    fn shown(&self) -> usize {
        self.turn.shown.unwrap_or(self.play.game.moves().len())
    }

    fn show(&mut self, ply: usize) {
        self.turn.proposed = None;
        self.turn.shown = (ply < self.play.game.moves().len()).then_some(ply);
    }
}
