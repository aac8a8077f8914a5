use oakboard_course::Course;
use oakboard_human::{Character, Estimate};
use oakboard_protocol::{
    AddName, Change, DeleteGames, Filter, GetCalendar, GetToday, Grade, LessonScore, Milestone, OpponentId, Part,
    PartKind, PlayRequest, Selection, SetStart,
};
use oakboard_rules::Color;
use rand::{Rng, SeedableRng, rngs::StdRng};
use tempfile::TempDir;

use super::plan::{Offer, plan, seconds};
use crate::{
    context::time::{DAY, now},
    course::{CourseProgress, lesson_key, step_key},
    practice::{Item, Try},
    schedule::Repetition,
    testing::Device,
};

const MISTAKES_A_GAME: usize = 3;

/// Follows the plan to the letter, and gets each exercise right by chance.
struct Learner {
    chance: f64,
    rng: StdRng,
    tries: Vec<Try>,
    cards: Vec<Repetition>,
    lessons: usize,
}

impl Learner {
    fn add(&mut self, of: Item, is_solved: bool, at: u32) {
        let grade = if is_solved { Grade::Solved } else { Grade::Failed };
        self.tries.push(Try { id: 0, at, number: self.tries.len(), of, grade });
    }

    /// Returns the plan, and the seconds that all that is due would take.
    fn plan(&self, progress: &CourseProgress, minutes: u8, at: u32) -> (Vec<Part>, usize) {
        let cards = self.cards.iter().filter(|card| card.wait(at) == Some(0)).count();
        let due = [(PartKind::Missed, progress.due(at).len()), (PartKind::Mistakes, cards)];
        let offer = Offer {
            due: due.map(|(kind, planned)| Part { kind, planned, done: 0 }).into(),
            has_next_lesson: progress.next().is_some(),
            lessons_done: 0,
            knows_the_rules: progress.last_stage().is_some(),
            puzzles: PartKind::Puzzles(None),
            puzzles_done: 0,
            has_played: false,
            has_reviewed: false,
        };
        (plan(minutes, &offer), due.iter().map(|&(kind, count)| count * seconds(kind)).sum())
    }

    fn follow(&mut self, part: Part, morning: &CourseProgress, at: u32) {
        let missed = morning.due(at);
        for (index, is_solved) in
            (0..part.planned).map(|_| self.rng.random_bool(self.chance)).enumerate().collect::<Vec<_>>()
        {
            match part.kind {
                PartKind::Missed => {
                    let (_, (lesson, step)) = missed[index];
                    self.add(Item::Returned(step_key(lesson, step)), is_solved, at);
                }
                PartKind::Mistakes => {
                    self.cards.iter_mut().rfind(|card| card.wait(at) == Some(0)).unwrap().add_try(is_solved, at);
                }
                PartKind::Lessons => self.take_a_lesson(at),
                PartKind::Review => self.cards.extend([Repetition::missed(at); MISTAKES_A_GAME]),
                _ => {}
            }
        }
    }

    fn take_a_lesson(&mut self, at: u32) {
        let lesson = CourseProgress::of(&self.tries).next().unwrap();
        let mut score = LessonScore { right: 0, asked: 0 };
        for step in lesson.exercises() {
            score.asked += 1;
            match self.rng.random_bool(self.chance) {
                true => score.right += 1,
                false => self.add(Item::Missed(step_key(lesson, step)), false, at),
            }
        }
        self.add(Item::Lesson { key: lesson_key(lesson), score }, true, at);
        self.lessons += 1;
    }
}

#[test]
fn for_ninety_days_every_plan_fits_and_leads_on_and_nothing_piles_up() {
    let mut faults = Vec::new();
    for minutes in [5, 10, 20, 30] {
        for (chance, away) in [(1.0, 0..0), (0.5, 0..0), (0.75, 30..60)] {
            let budget = usize::from(minutes) * 60;
            let rng = StdRng::seed_from_u64(minutes.into());
            let mut learner = Learner { chance, rng, tries: Vec::new(), cards: Vec::new(), lessons: 0 };
            let mut last_lesson = 0;
            let mut longest_wait = 0;
            let mut largest_pile = 0;
            for day in (0..90).filter(|day| !away.contains(day)) {
                let at = (20_000 + day) * DAY;
                let progress = CourseProgress::of(&learner.tries);
                let (parts, pile) = learner.plan(&progress, minutes, at);
                let length: usize = parts.iter().map(|part| part.planned * seconds(part.kind)).sum();
                assert!((1..=budget).contains(&length), "{minutes} minutes, chance {chance}, day {day}: {parts:?}");
                for &part in &parts {
                    learner.follow(part, &progress, at);
                }
                if progress.next().is_none() || day == away.end || parts.iter().any(|it| it.kind == PartKind::Lessons) {
                    last_lesson = day;
                }
                longest_wait = longest_wait.max(day - last_lesson);
                largest_pile = largest_pile.max(pile);
            }
            let lessons = learner.lessons;
            let outcome = format!(
                "{minutes} minutes, chance {chance}: {lessons} lessons, up to {longest_wait} days without, and up to {largest_pile} s due"
            );
            println!("{outcome}");
            let is_unfinished = chance == 1.0 && lessons < 90;
            if longest_wait > 7 || largest_pile > budget * 3 / 2 || is_unfinished {
                faults.push(outcome);
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}

fn parts(device: &Device) -> Vec<(PartKind, usize, usize)> {
    device.run(GetToday).parts.iter().map(|part| (part.kind, part.done, part.planned)).collect()
}

#[test]
fn a_newcomer_has_only_lessons_and_what_is_missed_waits_for_tomorrow() {
    let device = Device::new();
    device.run(SetStart(Estimate::NEWCOMER));
    device.run(Change::DailyMinutes(10));
    assert_eq!(parts(&device), [(PartKind::Lessons, 0, 2)]);
    device.learn("rook", 4);
    device.learn("bishop", 0);
    let today = device.run(GetToday);
    assert_eq!((parts(&device), today.next()), (vec![(PartKind::Lessons, 2, 2)], None));
    assert_eq!(today.gains.lesson, Some(Course::built_in().lesson("bishop").unwrap().1.title.clone()));

    let rook = Course::built_in().lesson("rook").unwrap().1;
    let last = rook.steps.last().unwrap();
    device.app.features().practice.journal.add(Item::Missed(step_key(rook, last)), Grade::Failed, now() - 2 * DAY);
    assert_eq!(parts(&device)[0], (PartKind::Missed, 0, 1));
}

#[test]
fn trying_the_first_test_and_failing_it_brings_no_puzzles_or_games() {
    let device = Device::new();
    device.learn("pieces-test", 5);
    assert_eq!(parts(&device), [(PartKind::Lessons, 1, 3)]);
}

#[test]
fn after_the_first_stage_come_puzzles_and_a_game_with_its_character_and_the_review() {
    let device = Device::open(TempDir::new().unwrap());
    device.learn("pieces-test", 0);
    device.try_a_puzzle();
    assert_eq!(device.run(GetToday).opponent, OpponentId::Character(Character::Mouse));
    device.play("a3");
    device.run(PlayRequest::Resign);
    let expected =
        [(PartKind::Lessons, 1, 1), (PartKind::Puzzles(None), 1, 5), (PartKind::Game, 1, 1), (PartKind::Review, 0, 1)];
    assert_eq!(parts(&device), expected);
    assert_eq!(device.run(GetToday).unreviewed, Some(device.games()[0].0));
}

#[test]
fn the_calendar_has_the_days_practised_and_a_milestone_outlasts_its_game() {
    let device = Device::new();
    device.app.features().practice.journal.add(Item::Line(Color::White), Grade::Solved, now() - 3 * DAY);
    device.run(AddName("Ann".into()));
    device.import("[Black \"Ann\"] 1. f3 e5 2. g4 Qh4# 0-1");
    let calendar = device.run(GetCalendar);
    let practised: Vec<_> = calendar.days.iter().rev().enumerate().filter(|(_, day)| day.was_practised).collect();
    assert!((29..=35).contains(&calendar.days.len()) && matches!(practised[..], [(2..=4, _)]), "{practised:?}");
    assert_eq!(calendar.milestones, [Milestone::FirstMate]);

    device.report(DeleteGames(Selection::Matching(Filter::default())));
    assert_eq!(device.reopen().run(GetCalendar).milestones, [Milestone::FirstMate]);
}
