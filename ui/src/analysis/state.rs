//! The page's side of the analysis board in the core.

use leptos::{ev, prelude::*};
use oakboard_protocol::{
    AnalysisRequest, AnalysisView, EngineLines, Feedback, GameSummary, MoveText, Presentation, ReviewSummary, Subject,
};
use oakboard_rules::Color;
use oakboard_text::text;

use super::dialogs::{Draft, OpenDialog};
use crate::{backend::Backend, route, system};

/// What is shown under the row of steps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pane {
    Moves,
    Explorer,
    Drawing,
    /// A review is wanted, and not ready.
    Progress,
    Review,
}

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
    pub(super) feedback: Memo<Option<Feedback>>,
    /// The move of the main line that is looked at or tried again, or else the last that was.
    pub(super) ply: Memo<usize>,
    /// What the engine has found in the position on the board.
    pub(super) lines: Memo<Option<EngineLines>>,
    pub(super) engine_on: RwSignal<bool>,
    pub(super) flipped: RwSignal<bool>,
    wants_review: RwSignal<bool>,
    wants_explorer: RwSignal<bool>,
    pub(super) is_drawing: RwSignal<bool>,
    pub(super) pane: Memo<Pane>,
    pub(super) dialog: RwSignal<Option<OpenDialog>>,
    pub(super) draft: StoredValue<Option<Draft>>,
    /// A sentence that says that something was done, until the next request.
    pub(super) remark: RwSignal<Option<String>>,
}

impl Analysis {
    /// Keeps the subject open for as long as the calling component lives.
    pub(super) fn open(subject: Subject, reviews: bool, ply: Option<usize>) -> Self {
        let backend = Backend::get();
        let analysis = Self::new(backend);
        if matches!(subject, Subject::Opening(_)) {
            analysis.dialog.set(Some(OpenDialog::PlayFromHere));
        }
        // An effect runs after the game whose place this one takes has been closed.
        Effect::new(move || analysis.load(subject.clone(), reviews, ply));
        let visibility = window_event_listener(ev::visibilitychange, move |_| {
            // A phone may kill the app while it is hidden.
            if document().hidden() {
                analysis.save_draft();
            }
            analysis.run_engine();
        });
        on_cleanup(move || {
            visibility.remove();
            analysis.leave();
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
        let review = Memo::new(move |_| move_text.read().as_ref()?.review.clone());
        let feedback = Memo::new(move |_| view.read().feedback.clone());
        let wants_review = RwSignal::new(false);
        let wants_explorer = RwSignal::new(false);
        let is_drawing = RwSignal::new(false);
        let pane = Memo::new(move |_| match wants_review.get() {
            _ if is_drawing.get() => Pane::Drawing,
            true if review.read().is_some() => Pane::Review,
            true if view.read().reviewing => Pane::Progress,
            _ if wants_explorer.get() => Pane::Explorer,
            _ => Pane::Moves,
        });
        let ply = Memo::new(move |before| {
            let tried = feedback.read().as_ref().map(|feedback| feedback.ply);
            tried.or(view.read().ply).or(before.copied()).unwrap_or(0)
        });
        Self {
            backend,
            view,
            move_text,
            summary: Memo::new(move |_| Some(move_text.read().as_ref()?.summary.clone())),
            review,
            feedback,
            ply,
            lines: Memo::new(move |_| lines.get().filter(|found| found.fen == view.read().fen)),
            engine_on: RwSignal::new(false),
            flipped: RwSignal::new(false),
            wants_review,
            wants_explorer,
            is_drawing,
            pane,
            dialog: RwSignal::new(None),
            draft: StoredValue::new(None),
            remark: RwSignal::new(None),
        }
    }

    fn load(self, subject: Subject, reviews: bool, ply: Option<usize>) {
        let explores = matches!(subject, Subject::Line(_) | Subject::OwnLines(..));
        self.backend.send_and_then(AnalysisRequest::Return(subject), move |view| match view {
            _ if self.view.is_disposed() => {}
            Some(view) => {
                self.begin(view, reviews, explores);
                if let Some(ply) = ply {
                    self.ask(AnalysisRequest::GoToPly(ply));
                }
            }
            None => route::redirect(route::GAMES),
        });
    }

    /// Shows the first view, in the way that the game was left.
    fn begin(self, view: AnalysisView, reviews: bool, explores: bool) {
        let has_review = view.reviewing || view.move_text.as_ref().is_some_and(|text| text.review.is_some());
        let usual = Presentation { shows_review: has_review, shows_explorer: explores, ..Presentation::default() };
        let Presentation { flipped, engine_on, shows_review, shows_explorer } = view.left_as.unwrap_or(usual);
        self.show(view);
        self.flipped.set(flipped);
        self.wants_explorer.set(shows_explorer);
        self.engine_on.set(engine_on);
        if engine_on {
            self.run_engine();
        }
        if reviews || shows_review {
            self.show_review();
        }
    }

    fn leave(self) {
        self.save_draft();
        let presentation = Presentation {
            flipped: self.flipped.get_untracked(),
            engine_on: self.engine_on.get_untracked(),
            shows_review: self.wants_review.get_untracked(),
            shows_explorer: self.wants_explorer.get_untracked(),
        };
        self.backend.send_and_then(AnalysisRequest::Leave(presentation), |_| {});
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

    /// Saves what has been typed. If that is refused, its dialog comes back with the text in it.
    pub(super) fn save_draft(self) {
        let Some(draft) = self.draft.try_update_value(Option::take).flatten() else { return };
        self.backend.send_and_then(draft.request(), move |view| {
            if let Some(view) = view {
                self.show(view);
            } else {
                let dialog = OpenDialog::Typing(draft.field);
                self.draft.try_set_value(Some(draft));
                self.dialog.try_set(Some(dialog));
            }
        });
    }

    /// Shows the review, and starts one if there is none.
    pub(super) fn show_review(self) {
        self.is_drawing.set(false);
        self.wants_review.set(true);
        if self.review.read_untracked().is_none() {
            self.ask(AnalysisRequest::Review);
        }
    }

    pub(super) fn show_moves(self) {
        self.take_the_board_back();
        self.is_drawing.set(false);
        self.wants_review.set(false);
        self.wants_explorer.set(false);
    }

    pub(super) fn show_explorer(self) {
        self.show_moves();
        self.wants_explorer.set(true);
    }

    pub(super) fn toggle_drawing(self) {
        self.take_the_board_back();
        self.is_drawing.update(|is_drawing| *is_drawing = !*is_drawing);
    }

    /// Ends a try or a demonstration, whose words are about to be hidden.
    fn take_the_board_back(self) {
        if let Some(feedback) = self.feedback.get_untracked()
            && (feedback.retry.is_some() || feedback.shown.is_some())
        {
            self.ask(AnalysisRequest::GoToPly(feedback.ply));
        }
    }

    pub(super) fn flip(self) {
        self.flipped.update(|flipped| *flipped = !*flipped);
    }

    /// Returns what there is to say about the last thing that the player did, if anything.
    pub(super) fn news(self) -> Option<String> {
        let view = self.view.read();
        if let Some(refusal) = &view.refusal {
            return Some(self.backend.names().refusal_message(refusal).text());
        }
        let unsaved = view.unsaved.as_ref().map(|error| text!(analysis_unsaved, cause = error.message()));
        unsaved.or_else(|| self.remark.get())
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
