//! Goes from one exercise to the next, and notes how each first try went.

use oakboard_protocol::{Error, ExerciseView, Grade, PracticeRequest, Topic};
use rand::rngs::StdRng;

use super::{
    Item, Practice,
    choosing::{self, Wanted},
    current::{self, Current, Source},
    line::Line,
    run::Run,
};
use crate::{exercise::Exercise, repertoire::Round, settings};

pub(super) struct Trainer {
    rng: StdRng,
    current: Option<Current>,
    begun: u64,
    /// That of the line which has just been left by Next.
    last_round: Option<Round>,
    /// While the topic is a run.
    run: Option<Run>,
}

impl Trainer {
    pub(super) fn new(rng: StdRng) -> Self {
        Self { rng, current: None, begun: 0, last_round: None, run: None }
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
        self.look_at_the_clock(practice, now);
        match (request, &mut self.current) {
            // A run that has been left is over, since its clock could not be seen.
            (PracticeRequest::Open(Topic::Run) | PracticeRequest::Resume(Topic::Run), _) => {
                self.leave(practice, now);
                self.run = None;
                self.begin(Topic::Run, None, practice, now)?;
            }
            (PracticeRequest::Open(_) | PracticeRequest::Resume(_), Some(Current { topic: Topic::Run, .. })) => {
                self.current = None;
                self.run = None;
                return self.handle(request, practice, now);
            }
            (_, Some(Current { topic: Topic::Run, .. })) => self.go_on_with_the_run(request, practice, now)?,
            (PracticeRequest::Open(topic), Some(current)) if current.topic == topic && goes_on(current) => {}
            (PracticeRequest::Resume(topic), Some(current)) if current.topic == topic && !is_stale(current) => {}
            (PracticeRequest::Open(topic) | PracticeRequest::Resume(topic), _) => {
                // A round of the cards starts from its first, even if the last round was left halfway.
                let last =
                    self.leave(practice, now).filter(|_| !matches!(topic, Topic::AllMistakes | Topic::FailedPuzzles));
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
        self.look_at_the_clock(practice, now);
        let run = self.run.as_ref().map(|run| run.info(now));
        Ok(self.current.as_ref().map(|current| ExerciseView { run, ..current.view(practice, now) }))
    }

    fn look_at_the_clock(&mut self, practice: &Practice, now: u32) {
        if let Some(solved) = self.run.as_mut().and_then(|run| run.end_if_due(now)) {
            practice.journal.add(Item::Run(solved), Grade::Solved, now);
        }
    }

    /// A run has no hints and no second tries, and keeps only its score.
    fn go_on_with_the_run(&mut self, request: PracticeRequest, practice: &Practice, now: u32) -> Result<(), Error> {
        let (Some(run), Some(Current { exercise, .. })) = (&mut self.run, &mut self.current) else { return Ok(()) };
        let was_graded = exercise.grade().is_some();
        match request {
            PracticeRequest::Next => {
                if run.is_over() {
                    self.run = None;
                } else if !was_graded {
                    run.count(Grade::Failed);
                }
                return self.begin(Topic::Run, None, practice, now);
            }
            _ if run.is_over() => {}
            PracticeRequest::Move(attempt) => exercise.offer(exercise.game().judge(attempt)),
            PracticeRequest::Cancel => exercise.withdraw(),
            PracticeRequest::Proceed => exercise.proceed().or_else(ignore_suspension)?,
            _ => {}
        }
        if let Some(grade) = exercise.grade().filter(|_| !was_graded) {
            run.count(grade);
        }
        Ok(())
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
        let rating = choosing::rating_to_ask(earlier.rating(), practice.settings.get().puzzle_difficulty);
        let any_puzzle = Wanted { rating, pattern: None, only_imported: false, last };
        let next = match topic {
            Topic::Mistakes | Topic::AllMistakes => next_card(topic, last, practice, now),
            Topic::Puzzles(pattern) => self.next_puzzle(Wanted { pattern, ..any_puzzle }, practice),
            Topic::Imported => self.next_puzzle(Wanted { only_imported: true, ..any_puzzle }, practice),
            Topic::FailedPuzzles => {
                let other = choosing::failed(&practice.journal).into_iter().find(|&(key, _)| Some(key) != last);
                other.map(|(_, puzzle)| current::puzzle(puzzle.clone(), true, None, tasks))
            }
            Topic::Run => {
                let run = self.run.get_or_insert(Run::new(earlier.best_run, now));
                run.next_puzzle(&mut self.rng).map(|puzzle| current::puzzle(puzzle, true, None, tasks))
            }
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
        PracticeRequest::Open(_) | PracticeRequest::Resume(_) | PracticeRequest::Next | PracticeRequest::Refresh => {}
    }
    if let Source::Line(line) = &mut current.source {
        return outcome.and_then(|()| line.follow(exercise, practice, rng, now));
    }
    // A hint already decides when a card comes back, and a restart must not forget it.
    let is_helped_card = exercise.is_helped() && matches!(current.source, Source::Card { .. });
    if let Some(grade) = exercise.grade().or(is_helped_card.then_some(Grade::Helped)) {
        current.save(grade, &practice.journal, now);
    }
    outcome.or_else(ignore_suspension)
}

/// While the app is suspended the exercise stays as it is, and the page asks again.
fn ignore_suspension(error: Error) -> Result<(), Error> {
    if error == Error::Cancelled { Ok(()) } else { Err(error) }
}
