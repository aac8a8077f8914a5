//! Practice: the player's own mistakes, puzzles and endgames. It never touches the game in play or the record.

mod card;
mod choosing;
mod exercise;
mod history;
#[cfg(test)]
mod tests;

use std::{io, sync::Arc};

pub(crate) use card::Card;
use exercise::Exercise;
pub(crate) use history::Entry;
use history::{History, Try};
use oakboard_practice::{Drill, Puzzle};
use oakboard_protocol::{Course, Error, ExerciseView, Grade, Overview, Phase, PracticeRequest};
use oakboard_search::Stop;
use rand::{Rng, SeedableRng, rngs::StdRng};

use crate::library::{Library, failure};

pub(crate) struct Trainer {
    library: Arc<Library>,
    rng: StdRng,
    sitting: Option<Sitting>,
    begun: u64,
    /// Tries that are not in the file yet. Each request tries again.
    pub(crate) unsaved: Vec<Entry>,
}

struct Sitting {
    course: Course,
    exercise: Exercise,
    /// As it was when the exercise began.
    earlier: History,
}

impl Sitting {
    fn entry(&self, grade: Grade, at: u32) -> Entry {
        // Not from the seeded generator, which would give two runs the same ids.
        let id = StdRng::from_os_rng().random();
        Entry::Try(Try { id, at, number: self.earlier.next_number(), of: self.exercise.item(), grade })
    }
}

impl Trainer {
    pub(crate) fn new(library: Arc<Library>, rng: StdRng) -> Self {
        Self { library, rng, sitting: None, begun: 0, unsaved: Vec::new() }
    }

    /// Saves the tries that wait to be saved.
    pub(crate) fn save(&mut self) -> Result<(), Error> {
        self.library.add_to_journal(&self.unsaved).map(|()| self.unsaved.clear())
    }

    /// Practice goes on without the file, and the error says why it has to.
    fn history(&mut self, now: u32) -> (History, Option<Error>) {
        let saved = self.save();
        let (stored, trouble) = self.library.journal().map_or_else(|error| (Vec::new(), Some(error)), |it| (it, None));
        (History::new(stored.into_iter().chain(self.unsaved.iter().cloned()), now), saved.err().or(trouble))
    }

    pub(crate) fn overview(&mut self, now: u32) -> Overview {
        let (gathered, imported) = (self.library.gather_cards(), self.library.imported_puzzles());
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
        let is_unfinished = |sitting: &Sitting| !matches!(sitting.exercise.phase, Phase::Done(_));
        match (request, &self.sitting) {
            (PracticeRequest::Open(course), Some(sitting)) if sitting.course == course && is_unfinished(sitting) => {}
            (PracticeRequest::Open(course), _) | (PracticeRequest::Next, &Some(Sitting { course, .. })) => {
                self.begin(course, now);
            }
            _ => self.obey(request, &self.library.suspension.stop(), now)?,
        }
        let (history, unsaved) = self.history(now);
        let view = |sitting: &Sitting| sitting.exercise.view(self.begun, &sitting.earlier, &history, now);
        Ok(self.sitting.as_ref().map(|sitting| ExerciseView { unsaved, ..view(sitting) }))
    }

    fn begin(&mut self, course: Course, now: u32) {
        let left = self.sitting.take().map(|sitting| {
            // Otherwise skipping would bring it back with its hints forgotten.
            if sitting.exercise.is_helped && sitting.exercise.grade.is_none() {
                self.unsaved.push(sitting.entry(Grade::Helped, now));
            }
            sitting.exercise.item()
        });
        if course == Course::Mistakes {
            // The overview says so if this fails, and the cards that there are can still be practised.
            let _ = self.library.gather_cards();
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
                let imported = self.library.puzzles_near(earlier.rating(), pattern, &mut self.rng).unwrap_or_default();
                choosing::puzzle(&earlier, pattern, &imported, &mut self.rng)
            }
            Course::Drill(drill) => Some(Exercise::drill(drill, &mut self.rng)),
        };
        self.begun += 1;
        self.sitting = exercise.map(|exercise| Sitting { course, exercise, earlier });
    }

    fn obey(&mut self, request: PracticeRequest, stop: &Stop, now: u32) -> Result<(), Error> {
        let Some(sitting) = &mut self.sitting else { return Ok(()) };
        let exercise = &mut sitting.exercise;
        let (was_graded, mut outcome) = (exercise.grade.is_some(), Ok(()));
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
        if let Some(grade) = exercise.grade.filter(|_| !was_graded) {
            self.unsaved.push(sitting.entry(grade, now));
        }
        match outcome {
            Err(error) if error.kind() != io::ErrorKind::Interrupted => Err(failure(&error)),
            _ => Ok(()),
        }
    }
}
