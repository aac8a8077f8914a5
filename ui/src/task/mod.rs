//! Work that takes a while: its progress, its report, and the page that it turns to.

mod bar;
mod state;

pub(crate) use bar::TaskBar;
use leptos::prelude::*;
use oakboard_protocol::{Event, Filter, Subject};
use state::{Destination, TaskState};

use crate::{games::GamesQuery, route};

#[derive(Clone, Copy)]
pub(crate) struct Tasks {
    state: RwSignal<TaskState>,
    games: GamesQuery,
}

impl Tasks {
    pub(crate) fn provide(games: GamesQuery) -> Self {
        let tasks = Self { state: RwSignal::default(), games };
        provide_context(tasks);
        tasks
    }

    pub(crate) fn get() -> Self {
        expect_context()
    }

    /// Takes an event in. A file can arrive on any page, by a drop or from the command line, and the page turns to it.
    pub(crate) fn hear(self, event: &Event) {
        let destination = self.state.write().apply(event);
        match destination {
            Some(Destination::Game(id)) => route::go_to(&route::link_to_analysis(&Subject::Stored(id))),
            Some(Destination::Games) => {
                self.games.show(Filter::default());
                route::go_to(route::GAMES);
            }
            Some(Destination::Practice) => route::go_to(route::PRACTICE),
            None => {}
        }
    }

    /// Returns how far the review has come, while one is running.
    pub(crate) fn review_percent(self) -> Option<u8> {
        self.state.read().review?.percent
    }
}
