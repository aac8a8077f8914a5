//! The review of the game on the analysis board.

use std::sync::mpsc;

use oakboard_coach::{Explanation, Review, Reviewer, Verdict};
use oakboard_pgn::internals::Place;
use oakboard_protocol::{Activity, Error, Event, MarkedMove, MoveLabel, ReviewSummary, SideSummary};
use oakboard_rules::Color;
use oakboard_text::message;

use super::{Analysis, OpenGame, coaching::Coaching};
use crate::{
    context::{Priority, Task, TaskHandle},
    games::{REVIEWED_LENGTHS, coach_error},
};

/// A review that is under way. Dropping it stops it.
pub(super) struct RunningReview {
    _task: TaskHandle,
    outcome: mpsc::Receiver<Result<Review, Error>>,
}

impl OpenGame {
    pub(super) fn start_review(&mut self, analysis: &Analysis) -> Result<(), Error> {
        if !self.can_be_reviewed() {
            return Err(Error::Coach(message!(cause_review_length, longest = *REVIEWED_LENGTHS.end())));
        }
        if self.coaching.review.is_some() || self.coaching.running.is_some() {
            return Ok(());
        }
        if self.id.is_none() {
            self.save(analysis);
        }
        self.run_review(analysis)
    }

    /// Brings the review up to date with a main line of which only the first `unchanged` half-moves are as they were.
    /// What it says of those is shown meanwhile.
    pub(super) fn extend_review(&mut self, unchanged: usize, analysis: &Analysis) -> Result<(), Error> {
        let Coaching { review, running, .. } = std::mem::take(&mut self.coaching);
        let is_wanted = review.is_some() || running.is_some();
        if !is_wanted || self.pgn.main_line().1.is_empty() {
            return Ok(());
        }
        self.coaching.review = review.map(|mut review| {
            review.truncate(unchanged);
            review
        });
        if self.can_be_reviewed() { self.run_review(analysis) } else { Ok(()) }
    }

    /// Reviews a game that has gone on since its review was stored.
    pub(super) fn take_up_outgrown_review(&mut self, analysis: &Analysis) -> Result<(), Error> {
        if let Some(id) = self.id
            && self.coaching.review.is_none()
            && self.can_be_reviewed()
            && analysis.games.stored_review(id)?.is_some()
        {
            self.run_review(analysis)?;
        }
        Ok(())
    }

    fn can_be_reviewed(&self) -> bool {
        REVIEWED_LENGTHS.contains(&self.pgn.main_line().1.len())
    }

    fn run_review(&mut self, analysis: &Analysis) -> Result<(), Error> {
        // They outlast an attempt that suspending has stopped, so the next goes on from there.
        let searches = self.searches(&analysis.games);
        let pgn = self.pgn.clone();
        let ratings = analysis.record.ratings_for_review(self.own_side);
        let work = move |task: &Task| {
            let mut reviewer = Reviewer::default();
            reviewer.threads = task.threads;
            reviewer.ratings = ratings;
            reviewer.stop = task.stop.clone();
            reviewer.searches = searches.clone();
            let show = |done, total| {
                task.set_total(total as u64);
                task.advance(1);
                task.show(done);
            };
            let review = reviewer.review(&pgn, show).map_err(|error| coach_error(&error))?;
            Ok((review, reviewer.searches))
        };
        let (sender, outcome) = mpsc::channel();
        let context = analysis.context.clone();
        let games = analysis.games.clone();
        let id = self.id;
        let done = move |outcome: Result<(Review, _), Error>| {
            let review = outcome.map(|(review, searches)| {
                if let Some(Err(error)) = id.map(|id| games.keep_review(id, searches)) {
                    context.report(Err(error));
                }
                review
            });
            if sender.send(review).is_ok() {
                context.events.publish(Event::ReviewEnded);
            }
        };
        let task = analysis.context.tasks.spawn(Priority::Background, Some(Activity::Reviewing), work, done)?;
        self.coaching.running = Some(RunningReview { _task: task, outcome });
        Ok(())
    }

    /// Takes a review that has ended since the last request.
    pub(super) fn collect_review(&mut self, analysis: &Analysis) -> Result<(), Error> {
        if let Some(running) = &self.coaching.running
            && let Ok(outcome) = running.outcome.try_recv()
        {
            self.coaching.running = None;
            self.take_review(outcome?, analysis);
            self.is_text_new = true;
        }
        Ok(())
    }

    pub(super) fn take_review(&mut self, review: Review, analysis: &Analysis) {
        let review = self.coaching.review.insert(review.without_first(self.given_moves));
        if let Some(side) = self.own_side {
            analysis.practice.praise_what_is_learnt(self.info.origin, &self.pgn, review, side);
        }
    }

    /// Returns what the review says of the main line's move that leads to `place`.
    pub(super) fn explanation_at(&self, place: &Place) -> Option<&Explanation> {
        self.coaching.review.as_ref()?.moves.get(place.main_line_ply()?.checked_sub(1)?)?.as_ref()
    }

    pub(super) fn review_summary(&self) -> Option<ReviewSummary> {
        let review = self.coaching.review.as_ref()?;
        let (positions, moves) = self.pgn.main_line();
        let side = |side| SideSummary {
            accuracy: review.accuracy(side).map(|accuracy| accuracy.round() as u8),
            inaccuracies: review.count(side, Verdict::Inaccuracy),
            mistakes: review.count(side, Verdict::Mistake),
            blunders: review.count(side, Verdict::Blunder),
        };
        let moments = review.moments_of(self.own_side);
        let marked =
            review.explanations().filter(|(_, it)| it.verdict.is_marked()).map(|(index, explanation)| MarkedMove {
                ply: index + 1,
                played: MoveLabel::new(&positions[index], moves[index]),
                verdict: explanation.verdict,
                decisive: moments.contains(&index),
            });
        Some(ReviewSummary {
            story: review.story(&positions[0], self.pgn.winner(), self.own_side),
            chances: review.evaluations.iter().map(|evaluation| evaluation.chances().round() as u8).collect(),
            sides: Color::ALL.map(side),
            marked: marked.collect(),
        })
    }
}
