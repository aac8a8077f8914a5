//! The progress of an import, export or backup, and then how it went.

use leptos::prelude::*;
use oakboard_protocol::{CancelTask, Report, UndoDelete};
use oakboard_text::text;

use super::Tasks;
use crate::{
    backend::Backend,
    route::Route,
    system::keep_to_its_page,
    widgets::{Button, Dialog, Icon, IconButton},
    words,
};

#[component]
pub(crate) fn TaskBar(route: Signal<Route>) -> impl IntoView {
    let backend = Backend::get();
    let Tasks { state, .. } = Tasks::get();
    let progress = Memo::new(move |_| state.read().transfer);
    let report = Memo::new(move |_| state.read().report.clone());
    let detailed = RwSignal::new(None::<Vec<String>>);
    let cancel = move || {
        if let Some(progress) = progress.get_untracked() {
            backend.spawn(CancelTask(progress.task));
        }
    };
    let undo_delete = Callback::new(move |()| {
        // The offer goes at once, so that a double click brings back only the last deletion.
        if state.write().report.take().is_some() {
            backend.spawn(UndoDelete);
        }
    });
    let dismiss = Callback::new(move |()| state.write().report = None);
    keep_to_its_page(route, move || report.read().is_some(), move || dismiss.run(()));
    let outcome = move || {
        let report = report.get()?;
        let details = words::task::details(&report);
        let offer = match report {
            Report::Deleted(1..) => Some((text!(games_undelete), undo_delete)),
            _ if details.is_empty() => None,
            _ => Some((text!(import_see_why), Callback::new(move |()| detailed.set(Some(details.clone()))))),
        };
        let has_failed =
            report.parts().iter().any(|part| matches!(part, Report::Failed(_) | Report::Incomplete { .. }));
        Some(view! {
            <div class:failed=has_failed>
                <p tabindex=matches!(report, Report::Several(_)).then_some("0")>{words::task::report(&report)}</p>
                {offer.map(|(label, press)| view! { <Button label press /> })}
                <IconButton icon=Icon::Close label=text!(button_dismiss) press=dismiss />
            </div>
        })
    };
    let faults = move || {
        let details = detailed.get()?;
        Some(view! {
            <Dialog title=text!(import_faults) close=Callback::new(move |()| detailed.set(None))>
                <div class="dialog-body faults" tabindex="0">
                    {details.into_iter().map(|line| view! { <p>{line}</p> }).collect_view()}
                </div>
            </Dialog>
        })
    };
    view! {
        <div class="task-bar">
            <div hidden=move || progress.read().is_none()>
                <p>
                    {move || progress.read().as_ref().map(words::task::progress)}
                    <progress
                        max="100"
                        aria-label=text!(progress_label)
                        value=move || progress.get().and_then(|progress| progress.percent)
                    ></progress>
                </p>
                <Button label=text!(button_cancel) press=cancel />
            </div>
            <section aria-live="polite">{outcome}</section>
        </div>
        {faults}
    }
}
