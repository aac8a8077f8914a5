//! The progress of a chore, and then how it went.

use leptos::prelude::*;
use oakboard_protocol::{Chore, Report};
use oakboard_text::text;

use crate::{
    library::Library,
    widgets::{Button, Dialog, Icon, IconButton},
    words::transfer as said,
};

#[component]
pub(crate) fn Work() -> impl IntoView {
    let library = Library::get();
    let progress = Memo::new(move |_| library.news.read().progress);
    let report = Memo::new(move |_| library.news.read().report.clone().map(|report| report.1));
    let detailed = RwSignal::new(None::<Vec<String>>);
    let chore = move |chore: Chore| Callback::new(move |()| library.chore(chore.clone()));
    let outcome = move || {
        let report = report.get()?;
        let details = said::details(&report);
        let offer = match report {
            Report::Deleted(1..) => Some((text!(button_undo), chore(Chore::UndoDelete))),
            _ if details.is_empty() => None,
            _ => Some((text!(import_see_why), Callback::new(move |()| detailed.set(Some(details.clone()))))),
        };
        let has_failed =
            report.parts().iter().any(|part| matches!(part, Report::Failed(_) | Report::Incomplete { .. }));
        Some(view! {
            <div class:failed=has_failed>
                <p tabindex=matches!(report, Report::Several(_)).then_some("0")>{said::report(&report)}</p>
                {offer.map(|(label, press)| view! { <Button label press /> })}
                <IconButton icon=Icon::Close label=text!(button_dismiss) press=chore(Chore::DismissReport) />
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
        <div class="work">
            <div hidden=move || progress.read().is_none()>
                <p>
                    {move || progress.read().as_ref().map(said::progress)}
                    <progress
                        max="100"
                        aria-label=text!(progress_label)
                        value=move || progress.get().and_then(|progress| progress.percent)
                    ></progress>
                </p>
                <Button label=text!(button_cancel) press=chore(Chore::Cancel) />
            </div>
            <section aria-live="polite">{outcome}</section>
        </div>
        {faults}
    }
}
