//! One card, puzzle or drill on the board.

use std::io;

use oakboard_coach::Reviewer;
use oakboard_practice::{Drill, Puzzle, moves_to_mate};
use oakboard_protocol::{About, Clue, Effort, ExerciseView, Grade, Phase};
use oakboard_rules::{Color, Game, Move, Refusal};
use oakboard_search::Stop;
use rand::rngs::StdRng;

use super::{
    Card,
    card::Laid,
    history::{History, Item},
};
use crate::{context::threads::on_search_thread, digest::puzzle_key, scene};

enum Kind {
    Card(Card, Laid),
    Puzzle { puzzle: Puzzle, is_built_in: bool },
    Drill(Drill),
}

pub(super) struct Exercise {
    kind: Kind,
    /// What is on the board.
    game: Game,
    side: Color,
    pub(super) phase: Phase,
    refusal: Option<Refusal>,
    /// The last that was given for this move.
    clue: Option<Clue>,
    /// In a drill, where several moves may be best, the one that the clues are about.
    hinted: Option<Move>,
    pub(super) is_helped: bool,
    /// Only the first try counts.
    pub(super) grade: Option<Grade>,
}

impl Exercise {
    pub(super) fn card(card: &Card) -> Option<Self> {
        let laid = card.lay()?;
        let start = Game::new(*laid.game.start());
        let side = laid.game.position().turn();
        Some(Self::new(Kind::Card(card.clone(), laid), start, side))
    }

    pub(super) fn puzzle(puzzle: Puzzle, is_built_in: bool) -> Self {
        let start = Game::new(*puzzle.line.start());
        let side = puzzle.solver();
        Self::new(Kind::Puzzle { puzzle, is_built_in }, start, side)
    }

    pub(super) fn drill(drill: Drill, rng: &mut StdRng) -> Self {
        Self::new(Kind::Drill(drill), Game::new(drill.start(rng)), Color::White)
    }

    fn new(kind: Kind, game: Game, side: Color) -> Self {
        let phase = if game.position().turn() == side { Phase::ToMove } else { Phase::Replying };
        Self { kind, game, side, phase, refusal: None, clue: None, hinted: None, is_helped: false, grade: None }
    }

    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    fn own_moves(&self) -> u32 {
        self.game.turns().filter(|(position, _)| position.turn() == self.side).count() as u32
    }

    pub(super) fn item(&self) -> Item {
        match &self.kind {
            Kind::Card(card, _) => Item::Card(card.key),
            Kind::Puzzle { puzzle, .. } => Item::Puzzle { key: puzzle_key(puzzle), rating: puzzle.rating },
            Kind::Drill(drill) => Item::Drill { drill: *drill, effort: self.effort() },
        }
    }

    fn effort(&self) -> Effort {
        Effort { moves: self.own_moves(), fewest: moves_to_mate(self.game.start()) }
    }

    fn fail(&mut self) {
        self.grade.get_or_insert(Grade::Failed);
    }

    fn finish(&mut self, phase: Phase) {
        self.grade.get_or_insert(if self.is_helped { Grade::Helped } else { Grade::Solved });
        self.phase = phase;
    }

    pub(super) fn withdraw(&mut self) {
        self.refusal = None;
    }

    /// Takes the player's move, or why it is none.
    pub(super) fn offer(&mut self, verdict: Result<Move, Refusal>, rng: &mut StdRng, stop: &Stop) {
        if self.phase != Phase::ToMove {
            return;
        }
        self.refusal = verdict.err();
        let (Ok(mv), before) = (verdict, self.game.clone()) else { return };
        self.game.play(mv);
        self.phase = Phase::Replying;
        match &self.kind {
            Kind::Card(..) => self.phase = Phase::Judging,
            Kind::Puzzle { puzzle, .. } if !puzzle.accepts(before.moves().len(), mv) => {
                self.phase = Phase::Judging;
                self.fail();
            }
            Kind::Puzzle { puzzle, .. } if self.game == puzzle.line || self.game.position().is_checkmate() => {
                self.finish(Phase::Done(None));
            }
            Kind::Puzzle { .. } => {}
            &Kind::Drill(drill) => {
                if let Some(slip) = drill.slip(&self.game) {
                    let better = on_search_thread(|| drill.best_move(&before, rng, stop))
                        .ok()
                        .flatten()
                        .filter(|&better| better != mv);
                    self.phase = Phase::Slipped(slip, better.map(|better| before.position().facts(better)));
                    self.fail();
                } else if drill.is_done(&self.game) {
                    self.finish(Phase::Done(None));
                }
            }
        }
    }

    /// The right move for whoever is to make one.
    fn answer(&self, rng: &mut StdRng, stop: &Stop) -> io::Result<Option<Move>> {
        let ply = self.game.moves().len();
        Ok(match &self.kind {
            Kind::Card(_, laid) => Some(laid.game.moves().get(ply).copied().unwrap_or(laid.best)),
            Kind::Puzzle { puzzle, .. } => puzzle.line.moves().get(ply).copied(),
            Kind::Drill(drill) => {
                let best = on_search_thread(|| drill.best_move(&self.game, rng, stop))?;
                if stop.is_raised() { None } else { best }
            }
        })
    }

    /// Nothing changes if it is stopped.
    pub(super) fn proceed(&mut self, rng: &mut StdRng, stop: &Stop) -> io::Result<()> {
        match self.phase {
            Phase::Judging => self.judge(stop)?,
            Phase::Replying => {
                let Some(reply) = self.answer(rng, stop)? else { return Ok(()) };
                self.game.play(reply);
                self.phase = Phase::ToMove;
                self.clue = None;
                self.hinted = None;
                let Kind::Drill(drill) = self.kind else { return Ok(()) };
                if drill.is_done(&self.game) {
                    self.finish(Phase::Done(None));
                } else if let Some(slip) = self.game.outcome().and(drill.slip(&self.game)) {
                    self.phase = Phase::Slipped(slip, None);
                    self.fail();
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn judge(&mut self, stop: &Stop) -> io::Result<()> {
        let Some((position, mv)) = self.game.turns().next_back() else { return Ok(()) };
        let mut reviewer = Reviewer::default();
        reviewer.stop = stop.clone();
        let explanation = reviewer.explain(position, mv)?;
        match &self.kind {
            // A later engine may see things differently from the one that made the card.
            Kind::Card(_, laid) if mv == laid.best || mv != laid.played && !explanation.verdict.is_marked() => {
                let recap = reviewer.explain(position, laid.played)?;
                self.finish(Phase::Done(Some(Box::new(recap))));
            }
            _ => {
                self.phase = Phase::Wrong(Box::new(explanation));
                self.fail();
            }
        }
        Ok(())
    }

    pub(super) fn retry(&mut self) {
        if matches!(self.phase, Phase::Wrong(_) | Phase::Slipped(..)) {
            let own = self.game.turns().rposition(|(position, _)| position.turn() == self.side);
            self.game.truncate(own.unwrap_or(0));
            self.phase = Phase::ToMove;
        }
    }

    /// The pattern, then the piece, then the move.
    pub(super) fn hint(&mut self, rng: &mut StdRng, stop: &Stop) -> io::Result<()> {
        self.retry();
        if self.phase == Phase::Replying {
            self.proceed(rng, stop)?;
        }
        if self.phase != Phase::ToMove {
            return Ok(());
        }
        let Some(mv) = self.hinted.map_or_else(|| self.answer(rng, stop), |mv| Ok(Some(mv)))? else { return Ok(()) };
        let pattern = match &self.kind {
            Kind::Card(card, _) => card.pattern,
            Kind::Puzzle { puzzle, .. } if self.own_moves() == 0 => puzzle.patterns().next(),
            _ => None,
        };
        let clue = match (pattern, self.clue) {
            (Some(pattern), None) => Clue::Pattern(pattern),
            (_, None | Some(Clue::Pattern(_))) => Clue::Piece(mv.from()),
            (_, Some(_)) => Clue::Move(self.game.position().facts(mv)),
        };
        if matches!((&self.kind, clue), (Kind::Puzzle { .. }, Clue::Move(_))) {
            self.fail();
        }
        self.clue = Some(clue);
        self.hinted = Some(mv);
        self.is_helped = true;
        self.refusal = None;
        Ok(())
    }

    /// `earlier` is the history as it was when the exercise began.
    pub(super) fn view(&self, number: u64, earlier: &History, history: &History, now: u32) -> ExerciseView {
        let is_open = self.phase == Phase::ToMove;
        let (about, set) = match &self.kind {
            Kind::Card(card, Laid { game, played, .. }) => {
                let returns_in =
                    history.schedule(now).find(|(it, _)| it.key == card.key).and_then(|(_, due_in)| due_in);
                let played = game.position().facts(*played);
                (About::Card { played, due: history.due(now).len(), returns_in }, game.position())
            }
            Kind::Puzzle { puzzle, is_built_in } => {
                let about = About::Puzzle {
                    difficulty: puzzle.rating,
                    is_estimate: *is_built_in,
                    patterns: puzzle.patterns().collect(),
                    rating: history.rating(),
                    earlier_rating: earlier.rating(),
                };
                (about, &puzzle.line.positions()[1])
            }
            &Kind::Drill(drill) => {
                let earlier = earlier.drill_record(drill);
                let record = history.drill_record(drill);
                let is_best = match drill {
                    Drill::PawnHold => record.longest_run > earlier.longest_run,
                    _ => record.best != earlier.best,
                };
                let moves_left = if is_open { moves_to_mate(self.game.position()) } else { None };
                (About::Drill { drill, effort: self.effort(), moves_left, earlier, is_best }, self.game.start())
            }
        };
        ExerciseView {
            number,
            about,
            side: self.side,
            scene: if is_open { scene::playable(&self.game) } else { scene::still(&self.game) },
            fen: set.unambiguous_fen(),
            phase: self.phase.clone(),
            has_moved: self.own_moves() > 0,
            outcome: self.game.outcome(),
            refusal: self.refusal,
            clue: if is_open { self.clue } else { None },
            grade: self.grade,
            unsaved: None,
        }
    }
}
