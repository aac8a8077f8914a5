//! The one model of an exercise: a position, a goal, a judge and an opponent's replies.
//!
//! A Learn exercise, Try again, a card, a puzzle, a drill and a step of a lesson are all this, with different data.

mod goal;

use std::sync::Arc;

pub(crate) use goal::Goal;
use oakboard_coach::Explanation;
use oakboard_practice::Pattern;
use oakboard_protocol::{Clue, Error, Grade, Phase, Scene};
use oakboard_rules::{Color, Game, Move, Refusal};
use rand::{SeedableRng, rngs::StdRng};

use crate::{context::Tasks, scene};

pub(crate) struct Exercise {
    goal: Goal,
    /// What is on the board.
    game: Game,
    /// How many of its moves were there at the start.
    given: usize,
    side: Color,
    /// The opponent's next move, where that is settled before it is played, like the one that sets the exercise.
    lead_in: Option<Move>,
    /// What a puzzle's first hint names.
    pattern: Option<Pattern>,
    phase: Phase,
    refusal: Option<Refusal>,
    /// What the coach said of the move on the board, if it was asked.
    explanation: Option<Explanation>,
    /// The last that was given for this move, and the move that it is about, since several may be best.
    clue: Option<(Clue, Move)>,
    is_helped: bool,
    /// Only the first try counts.
    grade: Option<Grade>,
    rng: StdRng,
    tasks: Arc<Tasks>,
}

impl Exercise {
    /// Sets an exercise for the side that is to move at the end of `game`.
    pub(crate) fn new(game: Game, goal: Goal, tasks: Arc<Tasks>) -> Self {
        Self {
            goal,
            given: game.moves().len(),
            side: game.position().turn(),
            game,
            lead_in: None,
            pattern: None,
            phase: Phase::ToMove,
            refusal: None,
            explanation: None,
            clue: None,
            is_helped: false,
            grade: None,
            rng: StdRng::seed_from_u64(0),
            tasks,
        }
    }

    /// Gives the first move to the opponent, who plays `lead_in`, or else what the goal gives.
    pub(crate) fn opponent_first(self, lead_in: Option<Move>) -> Self {
        Self { side: !self.side, lead_in, phase: Phase::Replying, ..self }
    }

    pub(crate) fn with_pattern(self, pattern: Option<Pattern>) -> Self {
        Self { pattern, ..self }
    }

    /// Seeds the opponent's choice among moves that are equally good.
    pub(crate) fn with_seed(self, seed: u64) -> Self {
        Self { rng: StdRng::seed_from_u64(seed), ..self }
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn side(&self) -> Color {
        self.side
    }

    pub(crate) fn phase(&self) -> &Phase {
        &self.phase
    }

    pub(crate) fn refusal(&self) -> Option<Refusal> {
        self.refusal
    }

    pub(crate) fn explanation(&self) -> Option<&Explanation> {
        self.explanation.as_ref()
    }

    /// Returns the last hint, while the move that it is about is awaited.
    pub(crate) fn clue(&self) -> Option<Clue> {
        if self.phase == Phase::ToMove { self.clue.map(|(clue, _)| clue) } else { None }
    }

    pub(crate) fn is_helped(&self) -> bool {
        self.is_helped
    }

    pub(crate) fn grade(&self) -> Option<Grade> {
        self.grade
    }

    pub(crate) fn own_moves(&self) -> u32 {
        self.game.turns().skip(self.given).filter(|(position, _)| position.turn() == self.side).count() as u32
    }

    pub(crate) fn scene(&self) -> Scene {
        if self.phase == Phase::ToMove { scene::playable(&self.game) } else { scene::still(&self.game) }
    }

    /// Takes the player's move, or why it is none.
    pub(crate) fn offer(&mut self, verdict: Result<Move, Refusal>) {
        if self.phase != Phase::ToMove {
            return;
        }
        self.refusal = verdict.err();
        if let Ok(mv) = verdict {
            let before = self.game.clone();
            self.game.play(mv);
            let phase = self.phase_after(&before, mv);
            self.enter(phase);
        }
    }

    /// Withdraws a move that waits for its promotion.
    pub(crate) fn withdraw(&mut self) {
        self.refusal = None;
    }

    /// Has the player's move judged or answered. Nothing changes if the search for that is stopped.
    pub(crate) fn proceed(&mut self) -> Result<(), Error> {
        let last_turn = self.game.turns().next_back().map(|(&position, mv)| (position, mv));
        match (&self.phase, last_turn) {
            (Phase::Judging, Some((position, mv))) => {
                let phase = self.phase_by_search(&position, mv)?;
                self.enter(phase);
            }
            (Phase::Replying, _) => {
                let Some(reply) = self.lead_in.take().map_or_else(|| self.right_move(), |mv| Ok(Some(mv)))? else {
                    return Ok(());
                };
                self.game.play(reply);
                self.clue = None;
                self.enter(self.phase_after_reply());
            }
            _ => {}
        }
        Ok(())
    }

    /// Takes a wrong move back.
    pub(crate) fn retry(&mut self) {
        if matches!(self.phase, Phase::Wrong(_) | Phase::Slipped(..)) {
            let own = self.game.turns().rposition(|(position, _)| position.turn() == self.side);
            self.game.truncate(own.unwrap_or(0).max(self.given));
            self.explanation = None;
            self.phase = Phase::ToMove;
        }
    }

    /// Gives the next hint: the pattern, then the piece, then the move.
    pub(crate) fn hint(&mut self) -> Result<(), Error> {
        self.retry();
        if self.phase == Phase::Replying {
            self.proceed()?;
        }
        if self.phase != Phase::ToMove {
            return Ok(());
        }
        let (clue, mv) = match self.clue {
            Some((Clue::Pattern(_) | Clue::Threat(_) | Clue::Allowed(_), mv)) => (Clue::Piece(mv.from()), mv),
            Some((Clue::Piece(_) | Clue::Move(_), mv)) => (Clue::Move(self.game.position().facts(mv)), mv),
            None => {
                let Some(mv) = self.right_move()? else { return Ok(()) };
                let first = if self.own_moves() == 0 { self.first_clue()? } else { None };
                (first.unwrap_or(Clue::Piece(mv.from())), mv)
            }
        };
        // A hint takes a puzzle out of the rating, whatever follows.
        if matches!(self.goal, Goal::Line(_)) {
            self.grade.get_or_insert(Grade::Helped);
        }
        self.clue = Some((clue, mv));
        self.is_helped = true;
        self.refusal = None;
        Ok(())
    }

    fn enter(&mut self, phase: Phase) {
        match phase {
            Phase::Done(_) => _ = self.grade.get_or_insert(if self.is_helped { Grade::Helped } else { Grade::Solved }),
            Phase::Wrong(_) | Phase::Slipped(..) => self.fail(),
            Phase::ToMove | Phase::Judging | Phase::Replying => {}
        }
        self.phase = phase;
    }

    fn fail(&mut self) {
        self.grade.get_or_insert(Grade::Failed);
    }
}
