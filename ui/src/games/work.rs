//! The progress of a chore, and then how it went.

use leptos::prelude::*;
use oakboard_protocol::{Chore, Intake, Report};

use crate::{
    library::Library,
    widgets::{Button, Dialog, Icon, IconButton},
    words::{self, library as said},
};

#[component]
pub(crate) fn Work() -> impl IntoView {
    let library = Library::get();
    let progress = Memo::new(move |_| library.news.read().progress);
    let report = Memo::new(move |_| library.news.read().report.clone().map(|report| report.1));
    let detailed = RwSignal::new(None::<Intake>);
    let chore = move |chore: Chore| Callback::new(move |()| library.chore(chore.clone()));
    let outcome = move || {
        let report = report.get()?;
        let offer = match report.clone() {
            Report::Deleted(1..) => Some(("Undo", chore(Chore::UndoDelete))),
            Report::Imported(intake) | Report::Restored(intake) | Report::PuzzlesImported(intake)
                if !intake.faults.is_empty() =>
            {
                Some(("See why", Callback::new(move |()| detailed.set(Some(intake.clone())))))
            }
            _ => None,
        };
        Some(view! {
            <div class:failed=matches!(report, Report::Failed(_))>
                <p>{said::report(&report)}</p>
                {offer.map(|(label, press)| view! { <Button label press /> })}
                <IconButton icon=Icon::Close label="Dismiss" press=chore(Chore::DismissReport) />
            </div>
        })
    };
    let faults = move || {
        let Intake { faults, left_out, .. } = detailed.get()?;
        let untold = left_out.checked_sub(faults.len()).filter(|&untold| untold > 0);
        Some(view! {
            <Dialog title="What was left out" close=Callback::new(move |()| detailed.set(None))>
                <div class="dialog-body faults" tabindex="0">
                    {faults.iter().map(|fault| view! { <p>{words::capitalised(fault)}</p> }).collect_view()}
                    {untold
                        .map(|untold| view! { <p class="aside">{format!("And {} more.", words::number(untold))}</p> })}
                </div>
            </Dialog>
        })
    };
    view! {
        <div class="work">
            <div hidden=move || progress.read().is_none()>
                <p>
                    {move || progress.read().as_ref().map(said::progress)}
                    <progress
                        max="100"
                        aria-label="Progress"
                        value=move || progress.get().and_then(|progress| progress.percent)
                    ></progress>
                </p>
                <Button label="Cancel" press=chore(Chore::Cancel) />
            </div>
            <section aria-live="polite">{outcome}</section>
        </div>
        {faults}
    }
}
