//! Practice: the player's own mistakes, puzzles, endgames and repertoires. It never touches the game in play or the record.

mod card;
mod choosing;
mod current;
mod deck;
mod entry;
mod gathering;
mod journal;
mod line;
#[cfg(test)]
mod line_tests;
#[cfg(test)]
mod puzzle_tests;
mod puzzles;
mod run;
mod tables;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod topic_tests;
mod totals;
mod trainer;

use std::sync::{
    Arc, Mutex,
    atomic::{AtomicBool, Ordering},
};

use card::Card;
pub(crate) use entry::{Item, Try};
pub(crate) use journal::Journal;
use oakboard_practice::{Drill, Puzzle};
use oakboard_protocol::{
    Error, Event, ExerciseView, GetOverview, Handle, Overview, PracticeRequest, RemovePuzzles, Report,
};
pub(crate) use puzzles::{ImportedPuzzles, PuzzleBatch};
use rand::rngs::StdRng;
pub(crate) use tables::{JournalRow, PracticeTables};
use trainer::Trainer;

use crate::{
    context::{Context, lock, time::now},
    games::Games,
    record::Record,
    repertoire::Repertoires,
    settings::SettingsFile,
};

pub(crate) struct Practice {
    context: Arc<Context>,
    settings: Arc<SettingsFile>,
    record: Arc<Record>,
    games: Games,
    repertoires: Arc<Repertoires>,
    pub(crate) journal: Journal,
    trainer: Mutex<Trainer>,
    /// A review may have come in that has not given its cards.
    may_have_new_reviews: AtomicBool,
}

impl Practice {
    pub(crate) fn new(
        context: Arc<Context>,
        settings: Arc<SettingsFile>,
        record: Arc<Record>,
        repertoires: Arc<Repertoires>,
        rng: StdRng,
    ) -> Arc<Self> {
        let practice = Arc::new(Self {
            settings,
            record,
            repertoires,
            games: Games::new(context.clone()),
            journal: Journal::new(context.clone()),
            trainer: Mutex::new(Trainer::new(rng)),
            may_have_new_reviews: true.into(),
            context,
        });
        practice.context.events.listen(&practice, Self::hear);
        practice
    }

    fn hear(&self, event: &Event) {
        if matches!(event, Event::GamesChanged | Event::ReviewStored(_)) {
            self.may_have_new_reviews.store(true, Ordering::Relaxed);
        }
        if matches!(event, Event::ReviewStored(_))
            && let Err(error) = self.gather_cards()
        {
            self.context.report(Err(error));
        }
    }

    pub(crate) fn imported(&self) -> ImportedPuzzles<'_> {
        ImportedPuzzles::of(&self.context)
    }
}

impl Handle<PracticeRequest> for Practice {
    /// Answers once a try is saved.
    fn handle(&self, request: PracticeRequest) -> Result<Option<ExerciseView>, Error> {
        self.context.store.retry();
        lock(&self.trainer).handle(request, self, now())
    }
}

impl Handle<GetOverview> for Practice {
    fn handle(&self, _: GetOverview) -> Result<Overview, Error> {
        self.context.store.retry();
        let gathered = self.gather_cards();
        let now = now();
        let imported = self.imported().count();
        let deck = self.journal.deck(now);
        let totals = self.journal.totals(now);
        let count = |wanted| deck.waits(now).filter(|&wait| wait == wanted).count();
        Ok(Overview {
            suggestion: choosing::suggestion(&deck, &totals, self.games.unreviewed(), now),
            cards: deck.waits(now).count(),
            due: count(Some(0)),
            learnt: count(None),
            next_due_in: deck.waits(now).flatten().filter(|&wait| wait > 0).min(),
            costs: deck.costs(),
            rating: totals.rating(),
            puzzles_tried: totals.puzzles_tried,
            puzzles_solved: totals.puzzles_solved,
            failed: choosing::failed(&self.journal).len(),
            best_run: totals.best_run,
            built_in: Puzzle::built_in().len(),
            imported: imported.clone().unwrap_or(0),
            drills: Drill::ALL.map(|drill| (drill, totals.drill_record(drill))).into(),
            failure: self.journal.failure().or(gathered.err()).or(imported.err()),
        })
    }
}

impl Handle<RemovePuzzles> for Practice {
    fn handle(&self, _: RemovePuzzles) -> Result<(), Error> {
        if self.context.is_free_for_transfer() {
            self.context.report(self.imported().remove_all().map(Report::PuzzlesRemoved));
        }
        Ok(())
    }
}
