//! Goes from one exercise to the next, and notes how each first try went.

use oakboard_protocol::{Error, ExerciseView, Grade, Phase, PracticeRequest, Topic};
use rand::rngs::StdRng;

use super::{
    Practice, choosing,
    current::{self, Current, Source},
    entry::Item,
};
use crate::settings;

pub(super) struct Trainer {
    rng: StdRng,
    current: Option<Current>,
    begun: u64,
}

impl Trainer {
    pub(super) fn new(rng: StdRng) -> Self {
        Self { rng, current: None, begun: 0 }
    }

    /// Returns nothing if the topic has no exercise just now.
    pub(super) fn handle(
        &mut self,
        request: PracticeRequest,
        practice: &Practice,
        now: u32,
    ) -> Result<Option<ExerciseView>, Error> {
        let is_unfinished = |current: &Current| !matches!(current.exercise.phase(), Phase::Done(_));
        match (request, &mut self.current) {
            (PracticeRequest::Open(topic), Some(current)) if current.topic == topic && is_unfinished(current) => {}
            (PracticeRequest::Open(topic), _) | (PracticeRequest::Next, &mut Some(Current { topic, .. })) => {
                self.begin(topic, practice, now);
            }
            (_, Some(current)) => apply(request, current, practice, now)?,
            (_, None) => {}
        }
        Ok(self.current.as_ref().map(|current| current.view(&practice.journal, now)))
    }

    fn begin(&mut self, topic: Topic, practice: &Practice, now: u32) {
        let journal = &practice.journal;
        let left = self.current.take();
        // Otherwise skipping would bring it back with its hints forgotten.
        if let Some(left) = &left
            && left.exercise.is_helped()
            && !left.is_saved
        {
            journal.add_try(left.to_try(Grade::Helped, now));
        }
        let earlier = journal.totals(now);
        let tasks = practice.context.tasks.clone();
        let next = match topic {
            Topic::Mistakes => {
                // The overview says so if this fails, and the cards that there are can still be practised.
                let _ = practice.gather_cards();
                let deck = journal.deck(now);
                let due = deck.due(now);
                // A card that is skipped gives way to the one after it.
                let left = left.map(|left| left.item());
                let skipped = due.iter().position(|card| left == Some(Item::Card(card.key)));
                let index = skipped.map_or(0, |index| (index + 1) % due.len());
                due.get(index).and_then(|card| current::card(card, tasks))
            }
            Topic::Puzzles(pattern) => {
                let rating = earlier.rating();
                let imported = practice.imported().near(rating, pattern, &mut self.rng).unwrap_or_default();
                let chosen = choosing::puzzle(journal, rating, pattern, &imported, &mut self.rng);
                chosen.map(|(puzzle, is_built_in)| current::puzzle(puzzle, is_built_in, tasks))
            }
            Topic::Drill(drill) => Some(current::drill(drill, &mut self.rng, tasks)),
        };
        self.begun += 1;
        self.current = next.map(|(source, exercise)| Current {
            topic,
            source,
            exercise,
            number: self.begun,
            earlier,
            is_saved: false,
        });
    }
}

fn apply(request: PracticeRequest, current: &mut Current, practice: &Practice, now: u32) -> Result<(), Error> {
    let exercise = &mut current.exercise;
    let mut outcome = Ok(());
    match request {
        PracticeRequest::Move(attempt) => {
            // The choice of a promotion may be the point of a puzzle or a card, so it is always asked for.
            let verdict = match current.source {
                Source::Drill(_) => settings::judge(&practice.settings.get(), exercise.game(), attempt),
                _ => exercise.game().judge(attempt),
            };
            exercise.offer(verdict);
        }
        PracticeRequest::Cancel => exercise.withdraw(),
        PracticeRequest::Retry => exercise.retry(),
        PracticeRequest::Proceed => outcome = exercise.proceed(),
        PracticeRequest::Hint => outcome = exercise.hint(),
        PracticeRequest::Open(_) | PracticeRequest::Next => {}
    }
    // A hint already decides when a card comes back, and a restart must not forget it.
    let is_helped_card = exercise.is_helped() && matches!(current.source, Source::Card { .. });
    let grade = exercise.grade().or(is_helped_card.then_some(Grade::Helped));
    if !current.is_saved
        && let Some(grade) = grade
    {
        current.is_saved = true;
        practice.journal.add_try(current.to_try(grade, now));
    }
    // While the app is suspended the exercise stays as it is, and the page asks again.
    if outcome == Err(Error::Cancelled) { Ok(()) } else { outcome }
}
