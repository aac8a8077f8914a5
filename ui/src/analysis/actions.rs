//! The buttons under the analysis board's moves, and their dialogs.

use leptos::prelude::*;
use oakboard_protocol::{AnalysisRequest, AnalysisView, CopyText, ExportGames, ExportReview, Selection};
use oakboard_text::text;

use super::{Analysis, PlayFromHereDialog};
use crate::{
    backend::Backend,
    play, route,
    widgets::{Button, Dialog, Menu},
    words,
};

#[derive(Clone, Copy, PartialEq)]
enum OpenDialog {
    PlayFromHere,
    Comment,
    Details,
}

#[component]
pub(super) fn Actions(analysis: Analysis, offers_play: bool) -> impl IntoView {
    let backend = Backend::get();
    let open_dialog = RwSignal::new(offers_play.then_some(OpenDialog::PlayFromHere));
    let close = Callback::new(move |()| open_dialog.set(None));
    let open = move |what| move || open_dialog.set(Some(what));
    let ask = move |request: AnalysisRequest| move || analysis.ask(request.clone());
    let when = move |test: fn(&AnalysisView) -> bool| Signal::from(analysis.select(test));
    let fen = move || analysis.view.read_untracked().fen.clone();
    let turn = analysis.select(|view| view.scene.movable);
    let dialog = move || {
        Some(match open_dialog.get()? {
            OpenDialog::PlayFromHere => view! { <PlayFromHereDialog turn=turn.get()? close /> }.into_any(),
            OpenDialog::Comment => view! { <CommentDialog analysis close /> }.into_any(),
            OpenDialog::Details => view! { <DetailsDialog analysis close /> }.into_any(),
        })
    };
    let resumable = Memo::new(move |_| analysis.summary.read().as_ref()?.resumable);
    let resume = move || {
        if let Some(game) = resumable.get_untracked() {
            play::resume(backend, game);
        }
    };
    let export = move || {
        if let Some(id) = analysis.view.read_untracked().id {
            backend.spawn(ExportGames(Selection::These(vec![id])));
        }
    };
    let export_review = move || {
        if let Some(id) = analysis.view.read_untracked().id {
            backend.spawn(ExportReview(id));
        }
    };
    let remark = move |sentence| {
        analysis.remark.try_set(Some(sentence));
    };
    let copy_fen = move || backend.spawn_and_then(CopyText(fen()), move |()| remark(text!(analysis_fen_copied)));
    let copy_pgn = move || analysis.ask_and_then(AnalysisRequest::CopyPgn, move || remark(text!(analysis_pgn_copied)));
    let cannot_review = Memo::new(move |_| {
        let has_moves = analysis.summary.read().as_ref().is_some_and(|summary| summary.half_moves > 0);
        !has_moves || analysis.is_reviewed() || analysis.view.read().reviewing
    });
    view! {
        <div class="controls">
            <Button
                label=text!(button_review)
                class="primary"
                press=move || analysis.ask_and_show_board(AnalysisRequest::Review)
                hidden=cannot_review
            />
            <Button
                label=text!(analysis_play_on)
                press=open(OpenDialog::PlayFromHere)
                disabled=when(|view| view.outcome.is_some() || view.scene.movable.is_none())
            />
            <Button label=text!(analysis_comment) press=open(OpenDialog::Comment) />
            <Menu>
                <Button
                    label=text!(analysis_resume)
                    press=resume
                    hidden=Signal::derive(move || resumable.read().is_none())
                />
                <Button label=text!(analysis_undo) press=ask(AnalysisRequest::Undo) hidden=when(|view| !view.can_undo) />
                <Button
                    label=text!(analysis_promote)
                    press=ask(AnalysisRequest::Promote)
                    hidden=when(|view| !view.can_promote)
                />
                <Button
                    label=text!(analysis_remove)
                    press=ask(AnalysisRequest::Remove)
                    hidden=when(|view| !view.can_remove)
                />
                <Button label=text!(button_flip) press=move || analysis.flipped.update(|flipped| *flipped = !*flipped) />
                <Button label=text!(analysis_edit) press=move || route::go_to(&route::link_to_editor(&fen())) />
                <Button label=text!(analysis_copy_fen) press=copy_fen />
                <Button label=text!(analysis_copy_pgn) press=copy_pgn />
                <Button label=text!(analysis_export) press=export hidden=when(|view| view.id.is_none()) />
                <Button
                    label=text!(analysis_export_review)
                    press=export_review
                    hidden=Signal::derive(move || !analysis.is_reviewed())
                />
                <Button label=text!(analysis_details) press=open(OpenDialog::Details) />
            </Menu>
        </div>
        {dialog}
    }
}

#[component]
fn CommentDialog(analysis: Analysis, close: Callback<()>) -> impl IntoView {
    let backend = Backend::get();
    let text = RwSignal::new(analysis.view.read_untracked().comment.clone());
    let save = move || {
        // A comment that is refused stays in the box.
        analysis.ask_and_then(AnalysisRequest::Comment(text.get_untracked()), move || {
            close.try_run(());
        });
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
fn DetailsDialog(analysis: Analysis, close: Callback<()>) -> impl IntoView {
    let tags = analysis.move_text.with_untracked(|text| Some(text.as_ref()?.tags.clone())).unwrap_or_default();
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
