//! The page's line to the analysis board in the core.

use leptos::{ev, prelude::*};
use oakboard_protocol::{EngineLines, Error, Listing, ReviewSummary, Script, StudyRequest, StudyView, Subject};
use oakboard_rules::Color;

use crate::{
    backend::{Backend, call},
    library::Library,
    route,
    widgets::find,
};

#[derive(Clone, Copy)]
pub(crate) struct Desk {
    backend: Backend,
    pub(super) view: RwSignal<StudyView>,
    pub(super) script: RwSignal<Option<Script>>,
    /// What the engine has found in the position on the board.
    pub(super) lines: Memo<Option<EngineLines>>,
    pub(super) engine_on: RwSignal<bool>,
    pub(super) flipped: RwSignal<bool>,
    /// Says that something was done, until the next request.
    pub(super) remark: RwSignal<Option<String>>,
}

/// Runs `then` with the answer, which may come after the component that asked has gone.
pub(super) fn ask(
    backend: Backend,
    request: StudyRequest,
    then: impl FnOnce(Result<StudyView, Error>) + Send + Sync + 'static,
) {
    backend.in_turn(move || Box::pin(async move { then(call("study", &request).await) }));
}

impl Desk {
    /// Keeps the subject open for as long as the calling component lives.
    pub(super) fn open(subject: Subject, reviews: bool) -> Self {
        let backend = Backend::get();
        let library = Library::get();
        let view = RwSignal::<StudyView>::default();
        let lines = Memo::new(move |_| library.news.read().lines.clone().filter(|found| found.fen == view.read().fen));
        let desk = Self {
            backend,
            view,
            script: RwSignal::new(None),
            lines,
            engine_on: RwSignal::new(false),
            flipped: RwSignal::new(false),
            remark: RwSignal::new(None),
        };
        // When one game takes another's place, that one must have been closed first.
        Effect::new(move || {
            ask(backend, StudyRequest::Open(subject.clone()), move |answer| {
                if desk.take(answer).is_none() && !view.is_disposed() {
                    route::redirect(route::GAMES);
                } else if reviews && !view.is_disposed() {
                    desk.ask(StudyRequest::Review);
                }
            });
        });
        let hiding = window_event_listener(ev::visibilitychange, move |_| desk.run_engine());
        on_cleanup(move || {
            hiding.remove();
            ask(backend, StudyRequest::Close, drop);
        });
        let is_reviewed = Memo::new(move |_| library.news.read().review_percent == Some(100));
        Effect::new(move || _ = is_reviewed.get().then(|| desk.ask(StudyRequest::Look)));
        let entry = desk.select(|view| view.entry);
        Effect::new(move || {
            if let Some(id) = entry.get() {
                route::rename(&route::link_to_study(&Subject::Entry(id)));
                backend.report_page();
            }
        });
        desk
    }

    fn take(self, answer: Result<StudyView, Error>) -> Option<()> {
        let mut view = self.backend.or_report(answer)?;
        if let Some(script) = view.script.take() {
            self.script.try_set(Some(script));
        }
        self.view.try_set(view);
        Some(())
    }

    pub(super) fn ask(self, request: StudyRequest) {
        self.ask_and_then(request, || {});
    }

    /// Runs `then` if the request succeeds.
    pub(super) fn ask_and_then(self, request: StudyRequest, then: impl FnOnce() + Send + Sync + 'static) {
        ask(self.backend, request, move |answer| {
            self.remark.try_set(None);
            if self.take(answer).is_some() {
                then();
            }
        });
    }

    /// On a phone the board may be out of sight above what was tapped.
    pub(super) fn ask_and_look(self, request: StudyRequest) {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        if let Some(panel) = find(".bench .panel") {
            panel.set_scroll_top(0);
        }
        self.ask(request);
    }

    /// The engine runs while it is switched on and can be seen.
    pub(super) fn run_engine(self) {
        self.ask(StudyRequest::Engine(self.engine_on.get_untracked() && !document().hidden()));
    }

    pub(super) fn select<T: PartialEq + Send + Sync + 'static>(self, part: fn(&StudyView) -> T) -> Memo<T> {
        Memo::new(move |_| self.view.with(part))
    }

    pub(super) fn review(self) -> Option<ReviewSummary> {
        self.script.read().as_ref()?.review.clone()
    }

    /// The side that the player had, against the computer.
    pub(super) fn own_side(self) -> Option<Color> {
        Some(!self.listing()?.computer?.color)
    }

    pub(super) fn listing(self) -> Option<Listing> {
        self.script.read().as_ref().map(|script| script.listing.clone())
    }
}
