//! The course: its lessons, and what makes each of their exercises sound. It knows nothing of who learns.
//!
//! `docs/guide/lessons.md` describes the files. Every text may hold `{dark}` or `{Dark}`, which the page replaces.

mod reading;
mod soundness;
mod stars;
mod step;

use std::sync::LazyLock;

use oakboard_human::Character;
pub use reading::{LessonError, read_steps};
pub use soundness::{Judge, OwnEngine, Unsound};
pub use stars::{Misstep, StarHunt};
pub use step::{Answer, Choice, Kind, KingState, Shapes, Step, Task};

#[derive(Debug, Default)]
pub struct Course {
    pub stages: Vec<Stage>,
}

#[derive(Debug)]
pub struct Stage {
    pub slug: String,
    pub lessons: Vec<Lesson>,
    /// Its title and summary are the stage's.
    pub test: Lesson,
    pub opponent: Character,
}

#[derive(Debug)]
pub struct Lesson {
    /// Progress is stored under it.
    pub slug: String,
    pub title: String,
    pub summary: String,
    /// The Learn page that goes with it, perhaps with an anchor. A test has none.
    pub page: Option<String>,
    pub steps: Vec<Step>,
}

impl Course {
    /// Returns the course that comes with the app. The page's build fails if it does not read.
    pub fn built_in() -> &'static Self {
        static COURSE: LazyLock<Course> = LazyLock::new(|| Course::read_built_in().unwrap_or_default());
        &COURSE
    }

    pub fn read_built_in() -> Result<Self, LessonError> {
        reading::course(&include!(concat!(env!("OUT_DIR"), "/files.rs")))
    }

    /// Returns every lesson and test in order, each with its stage.
    pub fn lessons(&self) -> impl Iterator<Item = (&Stage, &Lesson)> {
        self.stages.iter().flat_map(|stage| stage.lessons.iter().chain([&stage.test]).map(move |it| (stage, it)))
    }

    pub fn lesson(&self, slug: &str) -> Option<(&Stage, &Lesson)> {
        self.lessons().find(|(_, lesson)| lesson.slug == slug)
    }
}

impl Lesson {
    pub fn is_test(&self) -> bool {
        self.page.is_none()
    }

    /// Returns the steps that ask something.
    pub fn exercises(&self) -> impl Iterator<Item = &Step> {
        self.steps.iter().filter(|step| step.kind != Kind::Show)
    }
}
