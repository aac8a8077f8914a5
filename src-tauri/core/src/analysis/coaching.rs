//! The review of the game on the analysis board: making it, showing its lines, and trying a move again.

use std::{
    sync::{Arc, mpsc},
    thread,
};

use oakboard_coach::{Explanation, Review, Reviewer, SearchCache, Verdict};
use oakboard_pgn::internals::Place;
use oakboard_protocol::{Error, Lesson, MarkedMove, Played, Report, ReviewSummary, SideSummary};
use oakboard_rules::{Color, Game, Move};
use oakboard_search::Stop;

use super::{Saved, Study};
use crate::{
    context::{Context, threads::review_threads},
    games::{Library, REVIEWED_LENGTHS, coach_error},
    practice::Journal,
};

#[derive(Default)]
pub(super) struct Coaching {
    pub(super) review: Option<Review>,
    running: Option<RunningReview>,
    /// What a review had found when the app was suspended.
    paused: Option<SearchCache>,
    /// The player looks for a better move than the one that follows the study's place.
    pub(super) retry: Option<Retry>,
    /// How many moves of the explanation's demonstration are on the board.
    pub(super) shown: Option<usize>,
}

#[derive(Default)]
pub(super) struct Retry {
    tried: Option<Explanation>,
}

/// A review that is under way. Dropping it stops it.
struct RunningReview {
    stop: Stop,
    searches: SearchCache,
    outcome: mpsc::Receiver<Result<Review, Error>>,
    context: Arc<Context>,
}

impl Drop for RunningReview {
    fn drop(&mut self) {
        self.stop.raise();
        self.context.announce(|news| news.review_percent = None);
    }
}

impl Coaching {
    pub(super) fn with(review: Option<Review>) -> Self {
        Self { review, ..Self::default() }
    }

    pub(super) fn is_running(&self) -> bool {
        self.running.is_some() || self.paused.is_some()
    }

    pub(super) fn cancel(&mut self) {
        self.running = None;
        self.paused = None;
    }

    pub(super) fn pause(&mut self) {
        if let Some(running) = self.running.take() {
            self.paused = Some(running.searches.clone());
        }
    }
}

impl Study {
    pub(super) fn start_review(&mut self, library: &Arc<Library>) -> Result<(), Error> {
        let length = self.record.main_line().1.len();
        if !REVIEWED_LENGTHS.contains(&length) {
            let longest = REVIEWED_LENGTHS.end();
            return Err(Error::Coach(format!("a game needs from 1 to {longest} half-moves to be reviewed")));
        }
        if self.coaching.review.is_some() || self.coaching.running.is_some() {
            return Ok(());
        }
        if self.entry.is_none() {
            self.save(library);
        }
        let mut reviewer = Reviewer::default();
        reviewer.threads = review_threads();
        reviewer.searches = self.coaching.paused.take().unwrap_or_else(|| self.searches(library));
        if library.context.suspension.is_on() {
            self.coaching.paused = Some(reviewer.searches);
            return Ok(());
        }
        let (sender, outcome) = mpsc::channel();
        let running = RunningReview {
            stop: reviewer.stop.clone(),
            searches: reviewer.searches.clone(),
            outcome,
            context: library.context.clone(),
        };
        let library = library.clone();
        let record = self.record.clone();
        let entry = self.entry;
        let work = move || {
            // The flag is read inside the announcement, so that a cancelled review cannot have the last word.
            let show = |percent| {
                library.context.announce(|news| {
                    if !reviewer.stop.is_raised() {
                        news.review_percent = news.review_percent.max(Some(percent));
                    }
                });
            };
            let review = reviewer
                .review(&record, |done, all| show((99 * done / all) as u8))
                .map_err(|error| coach_error(&error));
            if let (Ok(_), Some(id)) = (&review, entry) {
                let kept =
                    library.keep_review(id, &reviewer.searches).and_then(|()| Journal::of(&library).gather_cards());
                if let Err(error) = kept {
                    library.context.report(Report::Failed(error));
                }
            }
            // Nobody waits for a review that was cancelled.
            let _ = sender.send(review);
            show(100);
        };
        thread::Builder::new().spawn(work).map_err(|error| coach_error(&error))?;
        self.coaching.running = Some(running);
        Ok(())
    }

    /// Those that cannot be fetched are made again.
    fn searches(&self, library: &Library) -> SearchCache {
        self.entry.and_then(|id| library.searches(id).ok()).unwrap_or_default()
    }

    /// Takes a review that has been finished since the last request.
    pub(super) fn collect_review(&mut self) -> Result<(), Error> {
        let Some(outcome) = self.coaching.running.as_ref().and_then(|running| running.outcome.try_recv().ok()) else {
            return Ok(());
        };
        self.coaching.running = None;
        self.coaching.review = Some(outcome?);
        self.rewritten = true;
        if matches!(self.saved, Saved::NothingToSave) {
            self.saved = Saved::Yes;
        }
        Ok(())
    }

    /// Of the main line's move that leads to `place`.
    pub(super) fn explanation_at(&self, place: &Place) -> Option<&Explanation> {
        self.coaching.review.as_ref()?.moves.get(place.main_line_ply()?.checked_sub(1)?)?.as_ref()
    }

    pub(super) fn retry(&mut self, ply: usize) {
        if self.explanation_at(&Place::on_main_line(ply)).is_some() {
            self.place = Place::on_main_line(ply - 1);
            self.coaching.retry = Some(Retry::default());
        }
    }

    /// Judges a try, which changes nothing in the game.
    pub(super) fn try_move(&mut self, mv: Move, library: &Library) -> Result<(), Error> {
        let mut reviewer = Reviewer::default();
        reviewer.searches = self.searches(library);
        reviewer.stop = library.context.suspension.stop();
        let explanation =
            reviewer.explain(self.record.game_at(&self.place).position(), mv).map_err(|error| coach_error(&error))?;
        self.coaching.retry = Some(Retry { tried: Some(explanation) });
        Ok(())
    }

    pub(super) fn lesson(&self) -> Option<Lesson> {
        let ply = self.place.main_line_ply()?;
        let shown = self.coaching.shown;
        Some(match &self.coaching.retry {
            Some(Retry { tried }) => Lesson { ply: ply + 1, retrying: true, explanation: tried.clone(), shown },
            None => {
                Lesson { ply, retrying: false, explanation: Some(self.explanation_at(&self.place)?.clone()), shown }
            }
        })
    }

    /// What is on the board in place of the game, if the coach has put something there.
    pub(super) fn lesson_board(&self) -> Option<Game> {
        let Lesson { ply, explanation, shown, retrying } = self.lesson()?;
        let explanation = explanation?;
        let mut game = self.record.game_at(&Place::on_main_line(ply - 1));
        let steps = match shown {
            Some(shown) => explanation.demonstration().into_iter().take(shown).collect(),
            None if retrying => vec![&explanation.played],
            None => return None,
        };
        for step in steps {
            game.play(game.read_move(&step.uci).ok()?);
        }
        Some(game)
    }

    pub(super) fn review_summary(&self) -> Option<ReviewSummary> {
        let review = self.coaching.review.as_ref()?;
        let (positions, moves) = self.record.main_line();
        let side = |side| SideSummary {
            accuracy: review.accuracy(side).map(|accuracy| accuracy.round() as u8),
            inaccuracies: review.count(side, Verdict::Inaccuracy),
            mistakes: review.count(side, Verdict::Mistake),
            blunders: review.count(side, Verdict::Blunder),
        };
        let moments = review.moments();
        let marked =
            review.explanations().filter(|(_, it)| it.verdict.is_marked()).map(|(index, explanation)| MarkedMove {
                ply: index + 1,
                played: Played::new(&positions[index], moves[index]),
                verdict: explanation.verdict,
                decisive: moments.contains(&index),
            });
        Some(ReviewSummary {
            chances: review.evaluations.iter().map(|evaluation| evaluation.chances().round() as u8).collect(),
            sides: Color::ALL.map(side),
            marked: marked.collect(),
        })
    }
}
