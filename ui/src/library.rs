//! The page's line to the library: its news, its chores and the clipboard.

use leptos::prelude::*;
use oakboard_protocol::{Activity, Chore, Filter, News, Report, Subject};
use wasm_bindgen_futures::spawn_local;

use crate::{
    backend::{Backend, call},
    route,
};

#[derive(Clone, Copy)]
pub(crate) struct Library {
    backend: Backend,
    pub(crate) news: RwSignal<News>,
    /// Kept here, so that coming back from a game shows the same list.
    pub(crate) filter: RwSignal<Filter>,
    pub(crate) page: RwSignal<usize>,
}

impl Library {
    pub(crate) fn provide(backend: Backend) {
        let library = Self { backend, news: RwSignal::default(), filter: RwSignal::default(), page: RwSignal::new(0) };
        provide_context(library);
        spawn_local(async move {
            while let Some(news) =
                backend.or_report(call("news_after", &library.news.with_untracked(|news| news.revision)).await)
            {
                library.hear(news);
            }
        });
    }

    pub(crate) fn get() -> Self {
        expect_context()
    }

    /// A file can arrive on any page, by a drop or from the command line, and the page then turns to it.
    fn hear(self, news: News) {
        let before = self.news.get_untracked();
        let begins = before.progress.is_none()
            && news
                .progress
                .is_some_and(|progress| matches!(progress.activity, Activity::Importing | Activity::Restoring));
        let report = news.report.as_ref().filter(|_| news.report != before.report).map(|report| &report.1);
        let only_game = if let Some(Report::Imported(intake)) = report { intake.only_game() } else { None };
        let parts = report.map(Report::parts).unwrap_or_default();
        let brings_games = parts.iter().any(|part| matches!(part, Report::Imported(_) | Report::Restored(_)));
        let brings_puzzles = news.progress.is_some_and(|progress| progress.activity == Activity::ImportingPuzzles)
            || parts.iter().any(|part| matches!(part, Report::PuzzlesImported(_)));
        if let Some(id) = only_game {
            self.chore(Chore::DismissReport);
            route::go_to(&route::link_to_study(&Subject::Entry(id)));
        } else if begins || before.progress.is_none() && brings_games {
            self.show(Filter::default());
            route::go_to(route::GAMES);
        } else if before.progress.is_none() && brings_puzzles {
            route::go_to(route::PRACTICE);
        }
        self.news.set(news);
    }

    pub(crate) fn show(self, filter: Filter) {
        self.filter.set(filter);
        self.page.set(0);
    }

    pub(crate) fn chore(self, chore: Chore) {
        spawn_local(async move { _ = self.backend.or_report(call::<()>("chore", &chore).await) });
    }

    pub(crate) fn copy(self, text: String, done: impl FnOnce() + 'static) {
        spawn_local(async move { _ = self.backend.or_report(call("copy", &text).await).map(|()| done()) });
    }

    pub(crate) fn read_clipboard(self, take: impl FnOnce(String) + 'static) {
        spawn_local(async move { _ = self.backend.or_report(call("paste", &()).await).map(take) });
    }

    /// A position goes to the editor, which can say what is wrong with it, and anything else is imported.
    pub(crate) fn paste(self) {
        self.read_clipboard(move |text| match as_fen(&text) {
            Some(fen) => route::go_to(&route::link_to_editor(fen)),
            None => self.chore(Chore::ImportText(text)),
        });
    }
}

fn as_fen(text: &str) -> Option<&str> {
    let text = text.trim().trim_matches('"');
    let rows = text.split_whitespace().next()?;
    (rows.matches('/').count() > 4 && text.len() < 1000 && !text.contains('\n')).then_some(text)
}
