//! Goes from one exercise to the next, and notes how each first try went.

use oakboard_protocol::{Error, ExerciseView, Grade, PracticeRequest, Topic};
use rand::rngs::StdRng;

use super::{
    Practice,
    choosing::{self, Wanted},
    current::{self, Current, Source},
    line::Line,
};
use crate::{exercise::Exercise, repertoire::Round, settings};

pub(super) struct Trainer {
    rng: StdRng,
    current: Option<Current>,
    begun: u64,
    /// That of the line which has just been left by Next.
    last_round: Option<Round>,
}

impl Trainer {
    pub(super) fn new(rng: StdRng) -> Self {
        Self { rng, current: None, begun: 0, last_round: None }
    }

    /// Returns nothing if the topic has no exercise just now.
    pub(super) fn handle(
        &mut self,
        request: PracticeRequest,
        practice: &Practice,
        now: u32,
    ) -> Result<Option<ExerciseView>, Error> {
        let is_stale = |current: &Current| match &current.source {
            Source::Line(line) => line.is_stale(practice),
            _ => current.is_done() && current.has_newer_cards(&practice.journal, now),
        };
        // A line that was left halfway gives way to whatever is due by now.
        let goes_on = |current: &Current| !current.is_done() && current.topic.repertoire().is_none();
        match (request, &mut self.current) {
            (PracticeRequest::Open(topic), Some(current)) if current.topic == topic && goes_on(current) => {}
            (PracticeRequest::Resume(topic), Some(current)) if current.topic == topic && !is_stale(current) => {}
            (PracticeRequest::Open(topic) | PracticeRequest::Resume(topic), _) => {
                // A round of the cards starts from its first, even if the last round was left halfway.
                let last = self.leave(practice, now).filter(|_| topic != Topic::AllMistakes);
                self.begin(topic, last, practice, now)?;
            }
            (PracticeRequest::Next, &mut Some(Current { topic, ref source, .. })) => {
                self.last_round = if let Source::Line(line) = source { Some(line.round) } else { None };
                let last = self.leave(practice, now);
                self.begin(topic, last, practice, now)?;
            }
            (_, Some(current)) => apply(request, current, practice, &mut self.rng, now)?,
            (_, None) => {}
        }
        Ok(self.current.as_ref().map(|current| current.view(practice, now)))
    }

    /// Takes the exercise off the board, and returns its key if it has one.
    fn leave(&mut self, practice: &Practice, now: u32) -> Option<i64> {
        let mut left = self.current.take()?;
        // Otherwise skipping would bring it back with its hints forgotten.
        if left.exercise.is_helped() {
            left.save(Grade::Helped, &practice.journal, now);
        }
        left.source.key()
    }

    /// Sets the topic's next exercise after the one with the key `last`.
    fn begin(&mut self, topic: Topic, last: Option<i64>, practice: &Practice, now: u32) -> Result<(), Error> {
        let earlier = practice.journal.totals(now);
        let tasks = practice.context.tasks.clone();
        let any_puzzle = Wanted { rating: earlier.rating(), pattern: None, only_imported: false, last };
        let next = match topic {
            Topic::Mistakes | Topic::AllMistakes => next_card(topic, last, practice, now),
            Topic::Puzzles(pattern) => self.next_puzzle(Wanted { pattern, ..any_puzzle }, practice),
            Topic::Imported => self.next_puzzle(Wanted { only_imported: true, ..any_puzzle }, practice),
            Topic::Drill(drill) => Some(current::drill(drill, &mut self.rng, tasks)),
            Topic::Lines(_) | Topic::AllLines(_) => {
                Line::begin(topic, self.last_round.take(), practice, &mut self.rng, now)?
                    .map(|(line, first)| (Source::Line(Box::new(line)), first))
            }
        };
        self.begun += 1;
        self.current = next.map(|(source, exercise)| Current {
            topic,
            counts: source.counts(&practice.journal, now),
            source,
            exercise,
            number: self.begun,
            earlier,
            is_saved: false,
        });
        Ok(())
    }

    fn next_puzzle(&mut self, wanted: Wanted, practice: &Practice) -> Option<(Source, Exercise)> {
        let (puzzle, is_built_in) = choosing::puzzle(practice, wanted, &mut self.rng)?;
        Some(current::puzzle(puzzle, is_built_in, wanted.pattern, practice.context.tasks.clone()))
    }
}

fn next_card(topic: Topic, last: Option<i64>, practice: &Practice, now: u32) -> Option<(Source, Exercise)> {
    // The overview says so if this fails, and the cards that there are can still be practised.
    let _ = practice.gather_cards();
    let deck = practice.journal.deck(now);
    let card = match topic {
        Topic::AllMistakes => *choosing::cards_after(&deck.all(), last).first()?,
        _ => choosing::due_card(&deck, last, now)?,
    };
    current::card(card, deck.clone(), practice.context.tasks.clone())
}

fn apply(
    request: PracticeRequest,
    current: &mut Current,
    practice: &Practice,
    rng: &mut StdRng,
    now: u32,
) -> Result<(), Error> {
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
        PracticeRequest::Open(_) | PracticeRequest::Resume(_) | PracticeRequest::Next => {}
    }
    if let Source::Line(line) = &mut current.source {
        return outcome.and_then(|()| line.follow(exercise, practice, rng, now));
    }
    // A hint already decides when a card comes back, and a restart must not forget it.
    let is_helped_card = exercise.is_helped() && matches!(current.source, Source::Card { .. });
    if let Some(grade) = exercise.grade().or(is_helped_card.then_some(Grade::Helped)) {
        current.save(grade, &practice.journal, now);
    }
    // While the app is suspended the exercise stays as it is, and the page asks again.
    if outcome == Err(Error::Cancelled) { Ok(()) } else { outcome }
}
