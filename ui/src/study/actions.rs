//! The buttons under the analysis board's moves, and their dialogs.

use leptos::prelude::*;
use oakboard_protocol::{Chore, Request, Selection, StudyRequest, StudyView};
use oakboard_text::text;

use super::{Desk, PlayOnDialog};
use crate::{
    backend::Backend,
    library::Library,
    route,
    widgets::{Button, Dialog, Menu},
    words,
};

#[derive(Clone, Copy, PartialEq)]
enum Asking {
    PlayOn,
    Comment,
    Details,
}

#[component]
pub(super) fn Actions(desk: Desk, offers_play: bool) -> impl IntoView {
    let backend = Backend::get();
    let library = Library::get();
    let asking = RwSignal::new(offers_play.then_some(Asking::PlayOn));
    let close = Callback::new(move |()| asking.set(None));
    let open = move |what| move || asking.set(Some(what));
    let ask = move |request: StudyRequest| move || desk.ask(request.clone());
    let when = move |test: fn(&StudyView) -> bool| Signal::from(desk.select(test));
    let fen = move || desk.view.read_untracked().fen.clone();
    let turn = desk.select(|view| view.scene.movable);
    let dialog = move || {
        Some(match asking.get()? {
            Asking::PlayOn => view! { <PlayOnDialog turn=turn.get()? close /> }.into_any(),
            Asking::Comment => view! { <CommentDialog desk close /> }.into_any(),
            Asking::Details => view! { <DetailsDialog desk close /> }.into_any(),
        })
    };
    let resumable = Memo::new(move |_| desk.listing()?.resumable);
    let resume = move || {
        if let Some(game) = resumable.get_untracked() {
            backend.send(Request::Resume(game));
        }
        route::go_to(route::PLAY);
    };
    let export =
        move || library.chore(Chore::Export(Selection::These(desk.view.read_untracked().entry.into_iter().collect())));
    let export_review = move || {
        if let Some(id) = desk.view.read_untracked().entry {
            library.chore(Chore::ExportReview(id));
        }
    };
    let remark = move |remark| move || _ = desk.remark.try_set(Some(remark));
    let copy_fen = move || library.copy(fen(), remark(text!(analysis_fen_copied)));
    let copy_pgn = move || desk.ask_and_then(StudyRequest::CopyPgn, remark(text!(analysis_pgn_copied)));
    let is_reviewed = Memo::new(move |_| desk.review().is_some());
    view! {
        <div class="controls">
            <Button
                label=text!(button_review)
                class="primary"
                press=move || desk.ask_and_look(StudyRequest::Review)
                hidden=Signal::derive(move || {
                    is_reviewed.get() || desk.view.read().reviewing
                        || desk.listing().is_none_or(|listing| listing.half_moves == 0)
                })
            />
            <Button
                label=text!(analysis_play_on)
                press=open(Asking::PlayOn)
                disabled=when(|view| view.outcome.is_some() || view.scene.movable.is_none())
            />
            <Button label=text!(analysis_comment) press=open(Asking::Comment) />
            <Menu>
                <Button
                    label=text!(analysis_resume)
                    press=resume
                    hidden=Signal::derive(move || resumable.read().is_none())
                />
                <Button label=text!(analysis_undo) press=ask(StudyRequest::Undo) hidden=when(|view| !view.can_undo) />
                <Button
                    label=text!(analysis_promote)
                    press=ask(StudyRequest::Promote)
                    hidden=when(|view| !view.can_promote)
                />
                <Button
                    label=text!(analysis_remove)
                    press=ask(StudyRequest::Remove)
                    hidden=when(|view| !view.can_remove)
                />
                <Button label=text!(button_flip) press=move || desk.flipped.update(|flipped| *flipped = !*flipped) />
                <Button label=text!(analysis_edit) press=move || route::go_to(&route::link_to_editor(&fen())) />
                <Button label=text!(analysis_copy_fen) press=copy_fen />
                <Button label=text!(analysis_copy_pgn) press=copy_pgn />
                <Button label=text!(analysis_export) press=export hidden=when(|view| view.entry.is_none()) />
                <Button
                    label=text!(analysis_export_review)
                    press=export_review
                    hidden=Signal::derive(move || !is_reviewed.get())
                />
                <Button label=text!(analysis_details) press=open(Asking::Details) />
            </Menu>
        </div>
        {dialog}
    }
}

#[component]
fn CommentDialog(desk: Desk, close: Callback<()>) -> impl IntoView {
    let backend = Backend::get();
    let text = RwSignal::new(desk.view.read_untracked().comment.clone());
    let save = move || {
        // A comment that is refused stays in the box.
        desk.ask_and_then(StudyRequest::Comment(text.get_untracked()), move || _ = close.try_run(()));
    };
    view! {
        <Dialog title=text!(analysis_comment) close>
            <div class="dialog-body">
                <textarea aria-label=text!(analysis_comment_field) rows="5" autofocus bind:value=text></textarea>
                <p class="wrong" aria-live="polite">
                    {move || backend.error.read().as_ref().map(words::error)}
                </p>
            </div>
            <footer>
                <Button label=text!(button_go_back) press=close />
                <Button label=text!(analysis_comment_save) class="primary" press=save />
            </footer>
        </Dialog>
    }
}

#[component]
fn DetailsDialog(desk: Desk, close: Callback<()>) -> impl IntoView {
    let tags =
        desk.script.with_untracked(|script| script.as_ref().map(|script| script.tags.clone())).unwrap_or_default();
    view! {
        <Dialog title=text!(analysis_details) close>
            <dl class="dialog-body tags" tabindex="0">
                {tags
                    .into_iter()
                    .map(|(name, value)| {
                        view! {
                            <dt>{name}</dt>
                            <dd>{value}</dd>
                        }
                    })
                    .collect_view()}
            </dl>
        </Dialog>
    }
}
