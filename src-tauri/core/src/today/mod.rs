//! The plan for today, the calendar and the milestones. All follow from the journal and the record, so that whatever
//! the player does by themselves counts too.

mod calendar;
mod milestones;
mod plan;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use oakboard_course::Course as Syllabus;
use oakboard_practice::Pattern;
use oakboard_protocol::{
    CountCards, Error, Gains, GetInsights, GetToday, Grade, Handle, ListResults, OpponentId, Part, PartKind,
    RecordView, TodayView, Topic,
};
use oakboard_rules::Color;
use plan::Offer;

use crate::{
    context::{
        Context,
        time::{now, start_of_day},
    },
    course::{Course, CourseProgress, lesson_key},
    games::Games,
    habits::Habits,
    practice::{Item, Practice, Try},
    record::Record,
    repertoire::Repertoires,
    settings::SettingsFile,
};

pub(crate) struct Today {
    pub(crate) context: Arc<Context>,
    pub(crate) settings: Arc<SettingsFile>,
    pub(crate) record: Arc<Record>,
    pub(crate) games: Games,
    pub(crate) habits: Arc<Habits>,
    pub(crate) repertoires: Arc<Repertoires>,
    pub(crate) practice: Arc<Practice>,
    pub(crate) course: Arc<Course>,
}

impl Handle<GetToday> for Today {
    /// A file that cannot be read only shortens the plan. Its own page says what is wrong with it.
    fn handle(&self, _: GetToday) -> Result<TodayView, Error> {
        let now = now();
        let morning = start_of_day(now);
        let tries = self.practice.journal.tries_since(morning, now);
        let progress = self.course.progress(now);
        let record = self.record.view();
        self.note_milestones(now);

        let results = self.record.handle(ListResults)?;
        let has_played = results.last().is_some_and(|result| result.played_at >= Some(morning.into()));
        let unreviewed = self.games.unreviewed().filter(|_| has_played);
        let next_lesson = progress.next().map(|lesson| progress.summary(lesson));
        let offer = Offer {
            due: self.due(&tries, &progress, morning, now),
            has_next_lesson: next_lesson.is_some(),
            lessons_done: count(&tries, |item| matches!(item, Item::Lesson { .. })),
            knows_the_rules: progress.last_stage().is_some() || !progress.has_begun() && !is_new_to_chess(&record),
            puzzles: PartKind::Puzzles(self.weakness(now)),
            puzzles_done: count(&tries, |item| matches!(item, Item::Puzzle { .. })),
            has_played,
            has_reviewed: has_played && unreviewed.is_none(),
        };
        Ok(TodayView {
            parts: plan::plan(self.settings.get().daily_minutes, &offer),
            next_lesson,
            opponent: opponent(&progress, &record),
            unreviewed,
            gains: gains(&tries),
        })
    }
}

impl Today {
    /// What has gone wrong since the morning waits for tomorrow, so that the plan does not grow as it is followed.
    fn due(&self, tries: &[Try], progress: &CourseProgress, morning: u32, now: u32) -> Vec<Part> {
        let part = |kind, waiting: usize, done| Part { kind, planned: waiting + done, done };
        let missed = progress.due(now).iter().filter(|&&(tried_at, _)| tried_at < morning).count();
        let mistakes = self.practice.journal.mistakes_due_since(morning, now);
        let mut due = vec![
            part(PartKind::Missed, missed, count(tries, |item| matches!(item, Item::Returned(_)))),
            part(PartKind::Mistakes, mistakes, count(tries, |item| matches!(item, Item::Card(_)))),
        ];
        for (side, cards) in Color::ALL.into_iter().zip(self.repertoires.handle(CountCards).unwrap_or_default()) {
            due.push(part(PartKind::Lines(side), cards.due, count(tries, |item| item == Item::Line(side))));
        }
        due
    }

    /// Returns the pattern that works against the worst habit, or else against the dearest kind of mistake.
    fn weakness(&self, now: u32) -> Option<Pattern> {
        let insights = self.habits.handle(GetInsights).ok().filter(|insights| insights.games_needed == 0);
        match insights.and_then(|insights| Some(Topic::against(insights.findings.first()?.habit))) {
            Some(Topic::Puzzles(pattern)) => pattern,
            _ => self.practice.journal.dearest_pattern(now),
        }
    }
}

fn count(tries: &[Try], is_wanted: impl Fn(Item) -> bool) -> usize {
    tries.iter().filter(|attempt| is_wanted(attempt.of)).count()
}

fn is_new_to_chess(record: &RecordView) -> bool {
    record.marks.is_empty() && record.rating.is_some_and(|rating| rating.estimate == oakboard_human::Estimate::NEWCOMER)
}

/// Returns the character who ends the player's last stage until they have met, and otherwise a match for the player.
fn opponent(progress: &CourseProgress, record: &RecordView) -> OpponentId {
    let character = progress.last_stage().map(|stage| OpponentId::Character(stage.opponent));
    let unmet = character.filter(|&character| record.totals.iter().all(|total| total.opponent != character));
    unmet.unwrap_or_else(|| OpponentId::matched_to(record.strength()))
}

fn gains(tries: &[Try]) -> Gains {
    let solved: Vec<_> = tries.iter().copied().filter(|attempt| attempt.grade == Grade::Solved).collect();
    let title = |attempt: &Try| {
        let Item::Lesson { key, .. } = attempt.of else { return None };
        let mut lessons = Syllabus::built_in().stages.iter().flat_map(|stage| &stage.lessons);
        lessons.find(|lesson| lesson_key(lesson) == key).map(|lesson| lesson.title.clone())
    };
    Gains {
        lesson: tries.iter().rev().find_map(title),
        put_right: count(&solved, |item| matches!(item, Item::Returned(_) | Item::Card(_))),
        puzzles_solved: count(&solved, |item| matches!(item, Item::Puzzle { .. })),
    }
}
