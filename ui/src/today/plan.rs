//! Going through the plan for today, from one page to the next.

use leptos::prelude::*;
use oakboard_protocol::{CourseTopic, GetToday, PartKind, PracticeRequest, TodayView, Topic};

use crate::{backend::Backend, play, route};

/// It belongs to the whole page.
#[derive(Clone, Copy)]
pub(crate) struct Plan {
    backend: Backend,
    /// The page that the plan last led to. Anywhere else, the player is on their own.
    led_to: StoredValue<Option<String>>,
}

/// Returns the exercises of Practice that a part is made of.
pub(crate) fn topic_of(kind: PartKind) -> Option<Topic> {
    match kind {
        PartKind::Mistakes => Some(Topic::Mistakes),
        PartKind::Lines(side) => Some(Topic::Lines(side)),
        PartKind::Puzzles(pattern) => Some(Topic::Puzzles(pattern)),
        PartKind::Missed | PartKind::Lessons | PartKind::Game | PartKind::Review => None,
    }
}

impl Plan {
    pub(crate) fn provide(backend: Backend, route: Signal<route::Route>) {
        let plan = Self { backend, led_to: StoredValue::new(None) };
        // A look at a Learn page or at the analysis board is no end of it, but going to a tab is.
        Effect::new(move || {
            if matches!(*route.read(), route::Route::Practice | route::Route::Course | route::Route::Today) {
                plan.led_to.set_value(None);
            }
        });
        provide_context(plan);
    }

    pub(crate) fn get() -> Self {
        expect_context()
    }

    pub(crate) fn is_followed_here(self) -> bool {
        self.led_to.get_value() == Some(route::current_link())
    }

    /// Goes to the first part that is not done, or to the end.
    pub(crate) fn go_on(self) {
        self.backend.send_and_then(GetToday, move |today| today.iter().for_each(|today| self.go_to_next(today)));
    }

    /// Calls `stay`, unless the plan has led here and its next part is not one that `is_here`.
    pub(crate) fn stay_or_go_on(self, is_here: impl Fn(PartKind) -> bool + 'static, stay: impl FnOnce() + 'static) {
        if !self.is_followed_here() {
            return stay();
        }
        self.backend.send_and_then(GetToday, move |today| match today {
            Some(today) if today.next().is_none_or(|part| !is_here(part.kind)) => self.go_to_next(&today),
            _ => stay(),
        });
    }

    fn go_to_next(self, today: &TodayView) {
        let backend = self.backend;
        let kind = today.next().map(|part| part.kind);
        let link = match (kind, kind.and_then(topic_of), &today.next_lesson, today.unreviewed) {
            (_, Some(topic), ..) => {
                backend.send_and_then(PracticeRequest::Open(topic), |_| {});
                route::link_to_topic(topic)
            }
            (Some(PartKind::Missed), ..) => route::link_to_lesson(&CourseTopic::Missed),
            (Some(PartKind::Lessons), _, Some(next), _) => {
                route::link_to_lesson(&CourseTopic::Lesson(next.slug.clone()))
            }
            (Some(PartKind::Review), .., Some(game)) => route::link_to_review(game),
            (Some(PartKind::Game), ..) if backend.peek(|state| state.game.in_progress) => route::PLAY.into(),
            (Some(PartKind::Game), ..) => return play::start_game(backend, today.opponent, None),
            _ => route::TODAY.into(),
        };
        self.led_to.set_value(Some(link.clone()));
        route::go_to(&link);
    }
}
