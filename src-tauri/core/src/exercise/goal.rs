//! What an exercise asks for. Each goal has its own judge and its own replies.

use oakboard_coach::{Cause, Coach, Explanation, Reason, SearchCache};
use oakboard_practice::{Drill, Pattern, PlayOut, Puzzle, Slip, Standing};
use oakboard_protocol::{Clue, Error, Phase};
use oakboard_rules::{Game, Move, Position};

use super::Exercise;

pub(crate) enum Goal {
    /// Play any of these moves.
    OneOf(Vec<Move>),
    /// The same, where they are the good moves. The coach says what is wrong with another.
    BestOf(Vec<Move>),
    /// Follow a puzzle's line. Any mate that is as fast will do too.
    Line(Puzzle),
    /// Find a move that the coach does not mark, in the place of one that it did.
    BetterMove { played: Move, best: Option<Move>, searches: SearchCache },
    /// Win or hold an ending against the best play.
    Endgame(Drill),
    /// The same from any position, against a search.
    PlayOut(PlayOut),
}

impl Exercise {
    /// Returns what comes of the player's move, which is on the board already, as far as that needs no coach.
    pub(super) fn phase_after(&mut self, before: &Game, mv: Move) -> Phase {
        match &self.goal {
            Goal::OneOf(answers) | Goal::BestOf(answers) if answers.contains(&mv) => Phase::Done(None),
            Goal::OneOf(_) => Phase::Wrong(None),
            Goal::BestOf(_) | Goal::BetterMove { .. } | Goal::PlayOut(_) => Phase::Judging,
            Goal::Line(puzzle) if !puzzle.accepts(before.moves().len(), mv) => Phase::Judging,
            Goal::Line(puzzle) if self.game == puzzle.line || self.game.position().is_checkmate() => Phase::Done(None),
            Goal::Line(_) => Phase::Replying,
            &Goal::Endgame(drill) => match drill.slip(&self.game) {
                Some(slip) => {
                    let best = self.tasks.run(|task| drill.best_move(before, &mut self.rng, &task.stop));
                    let better = best.ok().flatten().filter(|&better| better != mv);
                    Phase::Slipped(slip, better.map(|better| before.position().facts(better)))
                }
                None if drill.is_done(&self.game) => Phase::Done(None),
                None => Phase::Replying,
            },
        }
    }

    /// Returns what comes of the opponent's reply, which is on the board already.
    pub(super) fn phase_after_reply(&self) -> Phase {
        if let (&Goal::PlayOut(task), Some(outcome)) = (&self.goal, self.game.outcome()) {
            return match task.ending(outcome) {
                _ if self.game.position().is_checkmate() => Phase::Slipped(Slip::DrawIsGone, None),
                Standing::Slipped(slip) => Phase::Slipped(slip, None),
                Standing::Done | Standing::Open(_) => Phase::Done(None),
            };
        }
        let Goal::Endgame(drill) = self.goal else { return Phase::ToMove };
        match self.game.outcome().and(drill.slip(&self.game)) {
            _ if drill.is_done(&self.game) => Phase::Done(None),
            Some(slip) => Phase::Slipped(slip, None),
            None => Phase::ToMove,
        }
    }

    /// Judges the player's move where that takes a search.
    pub(super) fn phase_by_search(&mut self, position: &Position, mv: Move) -> Result<Phase, Error> {
        if let Goal::PlayOut(play_out) = self.goal {
            return Ok(match self.tasks.run(|task| play_out.standing(&self.game, self.own_moves(), &task.stop))? {
                Standing::Done => Phase::Done(None),
                Standing::Slipped(slip) => Phase::Slipped(slip, None),
                Standing::Open(reply) => {
                    self.lead_in = Some(reply);
                    Phase::Replying
                }
            });
        }
        if let Goal::Line(puzzle) = &mut self.goal
            && let Some(line) = self.tasks.run(|task| puzzle.other_mate(&self.game, &task.stop))?
        {
            puzzle.line = line;
            return Ok(Phase::Replying);
        }
        let explanation = self.explain(position, mv)?;
        let phase = match self.goal {
            // A later engine may see things differently from the one that chose the best move.
            Goal::BetterMove { played, best, .. }
                if Some(mv) == best || mv != played && !explanation.verdict.is_marked() =>
            {
                Phase::Done(Some(Box::new(self.explain(position, played)?)))
            }
            _ => Phase::Wrong(Some(Box::new(explanation.clone()))),
        };
        self.explanation = Some(explanation);
        Ok(phase)
    }

    fn explain(&self, position: &Position, mv: Move) -> Result<Explanation, Error> {
        let searches = match &self.goal {
            Goal::BetterMove { searches, .. } => searches.clone(),
            _ => SearchCache::default(),
        };
        self.tasks.run(|task| Coach::new(searches, task.stop.clone()).explain(position, mv))
    }

    /// Returns the hint that names a tactic, if the exercise has one.
    pub(super) fn first_clue(&self) -> Result<Option<Clue>, Error> {
        let Goal::BetterMove { played, .. } = self.goal else { return Ok(self.pattern.map(Clue::Pattern)) };
        let explanation = self.explain(self.game.position(), played)?;
        Ok(Pattern::behind(&explanation).map(match explanation.reason {
            Some(Reason::Allowed { cause: Cause::Ignored, .. }) => Clue::Threat,
            Some(Reason::Allowed { .. }) => Clue::Allowed,
            _ => Clue::Pattern,
        }))
    }

    /// Returns the right move for whoever is to make one.
    pub(super) fn right_move(&mut self) -> Result<Option<Move>, Error> {
        Ok(match &self.goal {
            Goal::OneOf(answers) | Goal::BestOf(answers) => answers.first().copied(),
            Goal::PlayOut(_) => self.tasks.run(|task| PlayOut::best_move(&self.game, &task.stop))?,
            Goal::Line(puzzle) => puzzle.line.moves().get(self.game.moves().len()).copied(),
            Goal::BetterMove { best, .. } => *best,
            Goal::Endgame(drill) => self.tasks.run(|task| drill.best_move(&self.game, &mut self.rng, &task.stop))?,
        })
    }
}
