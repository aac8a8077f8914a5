//! Practice: the player's own mistakes, puzzles and endgames. It never touches the game in play or the record.

mod card;
mod choosing;
mod exercise;
mod history;
mod journal;
mod learn;
mod puzzles;
#[cfg(test)]
mod tests;

use std::{io, sync::Arc};

use card::Card;
use exercise::Exercise;
pub(crate) use history::JournalEntry;
use history::{History, Try};
pub(crate) use journal::{Journal, Row as JournalRow, journal_rows};
pub use learn::try_move;
use oakboard_practice::{Drill, Puzzle};
use oakboard_protocol::{Course, Error, ExerciseView, Grade, Overview, Phase, PracticeRequest};
use oakboard_search::Stop;
pub(crate) use puzzles::{ImportedPuzzles, PuzzleBatch};
use rand::{Rng, SeedableRng, rngs::StdRng};

use crate::games::{Library, coach_error};

pub(crate) struct Trainer {
    library: Arc<Library>,
    rng: StdRng,
    current: Option<Current>,
    begun: u64,
    /// Tries that are not in the file yet. Each request tries again.
    pub(crate) unsaved: Vec<JournalEntry>,
}

struct Current {
    course: Course,
    exercise: Exercise,
    /// As it was when the exercise began.
    earlier: History,
}

impl Current {
    fn entry(&self, grade: Grade, at: u32) -> JournalEntry {
        // Not from the seeded generator, which would give two runs the same ids.
        let id = StdRng::from_os_rng().random();
        JournalEntry::Try(Try { id, at, number: self.earlier.next_number(), of: self.exercise.item(), grade })
    }
}

impl Trainer {
    pub(crate) fn new(library: Arc<Library>, rng: StdRng) -> Self {
        Self { library, rng, current: None, begun: 0, unsaved: Vec::new() }
    }

    /// Saves the tries that wait to be saved.
    pub(crate) fn save(&mut self) -> Result<(), Error> {
        Journal::of(&self.library).add(&self.unsaved).map(|()| self.unsaved.clear())
    }

    /// Practice goes on without the file, and the error says why it has to.
    fn history(&mut self, now: u32) -> (History, Option<Error>) {
        let saved = self.save();
        let (stored, trouble) =
            Journal::of(&self.library).entries().map_or_else(|error| (Vec::new(), Some(error)), |it| (it, None));
        (History::new(stored.into_iter().chain(self.unsaved.iter().cloned()), now), saved.err().or(trouble))
    }

    pub(crate) fn overview(&mut self, now: u32) -> Overview {
        let gathered = Journal::of(&self.library).gather_cards();
        let imported = ImportedPuzzles::of(&self.library.context).count();
        let (history, trouble) = self.history(now);
        let schedule: Vec<_> = history.schedule(now).map(|(_, due_in)| due_in).collect();
        let count = |wanted| schedule.iter().filter(|&&due_in| due_in == wanted).count();
        Overview {
            suggestion: choosing::suggestion(&history, self.library.unreviewed().ok().flatten(), now),
            cards: schedule.len(),
            due: count(Some(0)),
            learnt: count(None),
            next_due_in: schedule.iter().flatten().copied().filter(|&due_in| due_in > 0).min(),
            costs: history.costs(),
            rating: history.rating(),
            puzzles_tried: history.puzzles().count(),
            puzzles_solved: history.puzzles().filter(|(attempt, ..)| attempt.grade == Grade::Solved).count(),
            built_in: Puzzle::built_in().len(),
            imported: imported.clone().unwrap_or(0),
            drills: Drill::ALL.map(|drill| (drill, history.drill_record(drill))).into(),
            trouble: trouble.or(gathered.err()).or(imported.err()),
        }
    }

    /// Nothing if the course has no exercise just now. It answers once a try is saved.
    pub(crate) fn handle(&mut self, request: PracticeRequest, now: u32) -> Result<Option<ExerciseView>, Error> {
        let is_unfinished = |current: &Current| !matches!(current.exercise.phase, Phase::Done(_));
        match (request, &self.current) {
            (PracticeRequest::Open(course), Some(current)) if current.course == course && is_unfinished(current) => {}
            (PracticeRequest::Open(course), _) | (PracticeRequest::Next, &Some(Current { course, .. })) => {
                self.begin(course, now);
            }
            _ => self.obey(request, &self.library.context.suspension.stop(), now)?,
        }
        let (history, unsaved) = self.history(now);
        let view = |current: &Current| current.exercise.view(self.begun, &current.earlier, &history, now);
        Ok(self.current.as_ref().map(|current| ExerciseView { unsaved, ..view(current) }))
    }

    fn begin(&mut self, course: Course, now: u32) {
        let left = self.current.take().map(|current| {
            // Otherwise skipping would bring it back with its hints forgotten.
            if current.exercise.is_helped && current.exercise.grade.is_none() {
                self.unsaved.push(current.entry(Grade::Helped, now));
            }
            current.exercise.item()
        });
        if course == Course::Mistakes {
            // The overview says so if this fails, and the cards that there are can still be practised.
            let _ = Journal::of(&self.library).gather_cards();
        }
        let (earlier, _) = self.history(now);
        let exercise = match course {
            Course::Mistakes => {
                // A card that is skipped gives way to the one after it.
                let due = earlier.due(now);
                let skipped = due.iter().position(|card| left == Some(history::Item::Card(card.key)));
                due.get(skipped.map_or(0, |index| (index + 1) % due.len())).copied().and_then(Exercise::card)
            }
            Course::Puzzles(pattern) => {
                let imported = ImportedPuzzles::of(&self.library.context)
                    .near(earlier.rating(), pattern, &mut self.rng)
                    .unwrap_or_default();
                choosing::puzzle(&earlier, pattern, &imported, &mut self.rng)
            }
            Course::Drill(drill) => Some(Exercise::drill(drill, &mut self.rng)),
        };
        self.begun += 1;
        self.current = exercise.map(|exercise| Current { course, exercise, earlier });
    }

    fn obey(&mut self, request: PracticeRequest, stop: &Stop, now: u32) -> Result<(), Error> {
        let Some(current) = &mut self.current else { return Ok(()) };
        let exercise = &mut current.exercise;
        let was_graded = exercise.grade.is_some();
        let mut outcome = Ok(());
        match request {
            PracticeRequest::Move(attempt) => {
                exercise.offer(self.library.session.judge(exercise.game(), attempt)?, &mut self.rng, stop);
            }
            PracticeRequest::Cancel => exercise.withdraw(),
            PracticeRequest::Retry => exercise.retry(),
            PracticeRequest::Proceed => outcome = exercise.proceed(&mut self.rng, stop),
            PracticeRequest::Hint => outcome = exercise.hint(&mut self.rng, stop),
            PracticeRequest::Open(_) | PracticeRequest::Next => {}
        }
        if !was_graded && let Some(grade) = exercise.grade {
            self.unsaved.push(current.entry(grade, now));
        }
        match outcome {
            Err(error) if error.kind() != io::ErrorKind::Interrupted => Err(coach_error(&error)),
            _ => Ok(()),
        }
    }
}
