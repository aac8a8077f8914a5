use leptos::prelude::*;
use oakboard_protocol::{StudyRequest, Subject};
use oakboard_rules::Color;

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
        subject.clone().into_iter().for_each(|subject| ask(backend, StudyRequest::Open(subject), drop));
        ask(backend, StudyRequest::PlayOn(side.get_untracked()), move |answer| {
            backend.or_report(answer).into_iter().for_each(|_| route::go_to(route::PLAY));
        });
        close.run(());
    };
    let in_progress = backend.select(|view| view.game.in_progress);
    view! {
        <Dialog title="Play from here" close>
            <div class="dialog-body stacked">
                <SideChoice legend="You play" side choose=Callback::new(move |chosen| side.set(chosen)) />
                <LevelChoice />
            </div>
            <footer>
                <p>{move || in_progress.get().then_some("The game that you are playing is kept for later.")}</p>
                <Button label="Go back" press=close />
                <Button label="Start game" class="primary" press=start />
            </footer>
        </Dialog>
    }
}
