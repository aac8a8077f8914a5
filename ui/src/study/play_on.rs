use leptos::prelude::*;
use oakboard_protocol::{StudyRequest, Subject};
use oakboard_rules::Color;
use oakboard_text::text;

use super::desk::ask;
use crate::{
    backend::Backend,
    route,
    widgets::{Button, Dialog, LevelChoice, SideChoice},
};

/// Starts a game from `subject`, or else from the position on the analysis board.
#[component]
pub(crate) fn PlayOnDialog(
    turn: Color,
    #[prop(optional)] subject: Option<Subject>,
    close: Callback<()>,
) -> impl IntoView {
    let backend = Backend::get();
    let side = RwSignal::new(turn);
    let start = move || {
        if let Some(subject) = subject.clone() {
            ask(backend, StudyRequest::Open(subject), drop);
        }
        ask(backend, StudyRequest::PlayOn(side.get_untracked()), move |answer| {
            if backend.or_report(answer).is_some() {
                route::go_to(route::PLAY);
            }
        });
        close.run(());
    };
    let in_progress = backend.select(|view| view.game.in_progress);
    view! {
        <Dialog title=text!(analysis_play_on) close>
            <div class="dialog-body stacked">
                <SideChoice
                    legend=text!(analysis_play_on_side)
                    side
                    choose=Callback::new(move |chosen| side.set(chosen))
                />
                <LevelChoice />
            </div>
            <footer>
                <p>{move || in_progress.get().then(|| text!(analysis_play_on_kept))}</p>
                <Button label=text!(button_go_back) press=close />
                <Button label=text!(button_start_game) class="primary" press=start />
            </footer>
        </Dialog>
    }
}
