//! The page's side of the analysis board in the core.

use leptos::{ev, prelude::*};
use oakboard_protocol::{AnalysisRequest, AnalysisView, EngineLines, GameSummary, MoveText, ReviewSummary, Subject};
use oakboard_rules::Color;

use crate::{
    backend::Backend,
    route, system,
    widgets::{find, scroll_to_top},
};

/// What the parts of the analysis page share.
///
/// A step changes only `view`. The move text and its parts may be very long, so they are read in place.
#[derive(Clone, Copy)]
pub(super) struct Analysis {
    backend: Backend,
    pub(super) view: RwSignal<AnalysisView>,
    pub(super) move_text: RwSignal<Option<MoveText>>,
    pub(super) summary: Memo<Option<GameSummary>>,
    pub(super) review: Memo<Option<ReviewSummary>>,
    /// What the engine has found in the position on the board.
    pub(super) lines: Memo<Option<EngineLines>>,
    pub(super) engine_on: RwSignal<bool>,
    pub(super) flipped: RwSignal<bool>,
    /// A sentence that says that something was done, until the next request.
    pub(super) remark: RwSignal<Option<String>>,
}

impl Analysis {
    /// Keeps the subject open for as long as the calling component lives.
    pub(super) fn open(subject: Subject, reviews: bool) -> Self {
        let backend = Backend::get();
        let analysis = Self::new(backend);
        // An effect runs after the game whose place this one takes has been closed.
        Effect::new(move || analysis.load(subject.clone(), reviews));
        let visibility = window_event_listener(ev::visibilitychange, move |_| analysis.run_engine());
        on_cleanup(move || {
            visibility.remove();
            backend.send_and_then(AnalysisRequest::Close, |_| {});
        });
        let reviews_ended = backend.select(|state| state.counts.reviews_ended);
        Effect::watch(move || reviews_ended.get(), move |_, _, _| analysis.ask(AnalysisRequest::Refresh), false);
        let id = analysis.select(|view| view.id);
        Effect::new(move || {
            if let Some(id) = id.get() {
                route::rename(&route::link_to_analysis(&Subject::Stored(id)));
                system::report_page(backend);
            }
        });
        analysis
    }

    fn new(backend: Backend) -> Self {
        let view = RwSignal::new(AnalysisView::default());
        let move_text = RwSignal::new(None::<MoveText>);
        let lines = backend.select(|state| state.engine_lines.clone());
        Self {
            backend,
            view,
            move_text,
            summary: Memo::new(move |_| Some(move_text.read().as_ref()?.summary.clone())),
            review: Memo::new(move |_| move_text.read().as_ref()?.review.clone()),
            lines: Memo::new(move |_| lines.get().filter(|found| found.fen == view.read().fen)),
            engine_on: RwSignal::new(false),
            flipped: RwSignal::new(false),
            remark: RwSignal::new(None),
        }
    }

    fn load(self, subject: Subject, reviews: bool) {
        self.backend.send_and_then(AnalysisRequest::Open(subject), move |view| match view {
            _ if self.view.is_disposed() => {}
            Some(view) => {
                self.show(view);
                if reviews {
                    self.ask(AnalysisRequest::Review);
                }
            }
            None => route::redirect(route::GAMES),
        });
    }

    fn show(self, mut view: AnalysisView) {
        if let Some(move_text) = view.move_text.take() {
            self.move_text.try_set(Some(move_text));
        }
        self.view.try_set(view);
    }

    pub(super) fn ask(self, request: AnalysisRequest) {
        self.ask_and_then(request, || {});
    }

    /// Sends a request, and runs `then` if it succeeds.
    pub(super) fn ask_and_then(self, request: AnalysisRequest, then: impl FnOnce() + 'static) {
        self.backend.send_and_then(request, move |view| {
            self.remark.try_set(None);
            if let Some(view) = view {
                self.show(view);
                then();
            }
        });
    }

    /// Sends a request and scrolls to the board, which on a phone may be out of sight above what was tapped.
    pub(super) fn ask_and_show_board(self, request: AnalysisRequest) {
        scroll_to_top();
        if let Some(panel) = find(".board-page .panel") {
            panel.set_scroll_top(0);
        }
        self.ask(request);
    }

    /// Has the engine run if it is switched on and can be seen, and stop if not.
    pub(super) fn run_engine(self) {
        self.ask(AnalysisRequest::Engine(self.engine_on.get_untracked() && !document().hidden()));
    }

    /// Returns a part of the view, which notifies only when that part changes.
    pub(super) fn select<T: PartialEq + Send + Sync + 'static>(self, part: fn(&AnalysisView) -> T) -> Memo<T> {
        Memo::new(move |_| self.view.with(part))
    }

    pub(super) fn is_reviewed(self) -> bool {
        self.review.read().is_some()
    }

    /// Returns the side that the player had, if that is known.
    pub(super) fn own_side(self) -> Option<Color> {
        self.summary.read().as_ref()?.own_side
    }
}
