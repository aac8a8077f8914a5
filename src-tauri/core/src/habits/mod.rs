//! The player's habits, and the brief reviews in the background that they are found from.

#[cfg(test)]
mod tests;

use std::{
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use oakboard_insights::{BriefReview, Insights};
use oakboard_protocol::{CountOwnGames, Error, Event, GetInsights, Handle, OwnGames, StoredGameId};

use crate::{
    context::{Context, Priority, Task, TaskHandle, lock},
    games::Games,
    record::Record,
};

/// The charts are of at most so many games, the latest.
const GAMES_ADDED_UP: usize = 2000;
/// How often the reviewing looks whether the other tasks have ended.
const PATIENCE: Duration = Duration::from_millis(250);

pub(crate) struct Habits {
    context: Arc<Context>,
    record: Arc<Record>,
    games: Games,
    reviewing: Mutex<Reviewing>,
}

#[derive(Default)]
struct Reviewing {
    is_wanted: bool,
    /// Dropping it stops the task.
    task: Option<TaskHandle>,
}

impl Habits {
    pub(crate) fn start(context: Arc<Context>, record: Arc<Record>, is_wanted: bool) -> Arc<Self> {
        let habits =
            Arc::new(Self { games: Games::new(context.clone()), context, record, reviewing: Mutex::default() });
        habits.context.events.listen(&habits, Self::hear);
        habits.set_wanted(is_wanted);
        habits
    }

    fn hear(&self, event: &Event) {
        match event {
            Event::SettingsChanged(settings) => self.set_wanted(settings.reviews_own_games),
            // A game that has just ended changes the record.
            Event::GamesChanged | Event::RecordChanged(_) | Event::Report(_) => {
                self.restart(&mut lock(&self.reviewing));
            }
            _ => {}
        }
    }

    fn set_wanted(&self, is_wanted: bool) {
        let reviewing = &mut *lock(&self.reviewing);
        if std::mem::replace(&mut reviewing.is_wanted, is_wanted) != is_wanted {
            self.restart(reviewing);
        }
    }

    /// Starts afresh from the latest game, which costs at most the one review that was under way.
    fn restart(&self, reviewing: &mut Reviewing) {
        reviewing.task = None;
        if !reviewing.is_wanted {
            return;
        }
        let context = self.context.clone();
        let games = self.games.clone();
        let work = move |task: &Task| review_all(&context, &games, task);
        // A report would start it again, and the page hears of a store that fails in other ways.
        let done = |outcome: Result<(), Error>| {
            if let Err(error) = outcome {
                tracing::warn!("the brief reviews have stopped: {error:?}");
            }
        };
        reviewing.task = self.context.tasks.spawn(Priority::Idle, None, work, done).ok();
    }
}

fn review_all(context: &Context, games: &Games, task: &Task) -> Result<(), Error> {
    loop {
        task.check()?;
        if context.tasks.is_busy() {
            task.sleep_until(Instant::now() + PATIENCE);
            continue;
        }
        let Some(next) = games.latest_without_brief_review()? else { return Ok(()) };
        let review = match games.open(next.id) {
            Ok((game, pgn)) => {
                let summary = game.summary(&pgn);
                summary.own_side.map(|side| BriefReview::of_sides(&pgn, [side], summary.given_moves, &task.stop))
            }
            Err(Error::NoSuchGame | Error::UnreadableGame(_)) => None,
            Err(error) => return Err(error),
        };
        task.check()?;
        games.keep_brief_review(&next, review.as_ref().map(|[review]| review))?;
        task.publish(Event::InsightsChanged);
    }
}

impl Handle<CountOwnGames> for Habits {
    fn handle(&self, _: CountOwnGames) -> Result<OwnGames, Error> {
        self.games.count_own()
    }
}

impl Handle<GetInsights> for Habits {
    fn handle(&self, _: GetInsights) -> Result<Insights<StoredGameId>, Error> {
        let settled = self.record.view().rating.filter(|rating| !rating.is_provisional);
        Ok(Insights::of(&self.games.brief_reviews(GAMES_ADDED_UP)?, settled.map(|rating| rating.estimate.rating)))
    }
}
