//! What can be done with the game on the analysis board, and with its position.

use leptos::prelude::*;
use oakboard_protocol::{AnalysisRequest, AnalysisView, CopyText, ExportGames, ExportReview, Selection, Source};
use oakboard_text::text;

use super::{
    Analysis, Pane,
    dialogs::{Field, OpenDialog},
};
use crate::{
    backend::Backend,
    play::Resuming,
    route,
    widgets::{Button, Menu},
};

#[component]
pub(super) fn PositionActions(analysis: Analysis, #[prop(into)] hidden: Signal<bool>) -> impl IntoView {
    let open = move |dialog| move || analysis.dialog.set(Some(dialog));
    let cannot_play = analysis.select(|view| view.outcome.is_some() || view.scene.movable.is_none());
    view! {
        <Button label=text!(analysis_comment) press=open(OpenDialog::Typing(Field::Comment)) hidden />
        <Button label=text!(analysis_play_on) press=open(OpenDialog::PlayFromHere) disabled=cannot_play hidden />
    }
}

#[component]
pub(super) fn MoreActions(analysis: Analysis) -> impl IntoView {
    let backend = Backend::get();
    let open = move |dialog| move || analysis.dialog.set(Some(dialog));
    let ask = move |request: AnalysisRequest| move || analysis.ask(request.clone());
    let when = move |test: fn(&AnalysisView) -> bool| Signal::from(analysis.select(test));
    let fen = move || analysis.view.read_untracked().fen.clone();
    let resumable = Memo::new(move |_| analysis.summary.read().as_ref()?.resumable);
    let resuming = Resuming::get();
    let resume = move || {
        if let Some(game) = resumable.get_untracked() {
            resuming.resume(game);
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
    let is_phone = backend.is_phone();
    let has_no_name =
        Memo::new(move |_| analysis.summary.read().as_ref().is_none_or(|it| it.source != Source::Analysis));
    view! {
        <div class="corner">
            <Menu>
                <PositionActions analysis hidden=Signal::derive(move || analysis.pane.get() == Pane::Moves) />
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
                <Button label=text!(button_flip) press=move || analysis.flip() />
                <Button label=text!(analysis_rename) press=open(OpenDialog::Typing(Field::Name)) hidden=has_no_name />
                <Button label=text!(analysis_edit) press=move || route::go_to(&route::link_to_editor(&fen())) />
                <Button label=text!(analysis_copy_fen) press=copy_fen />
                <Button label=text!(analysis_copy_pgn) press=copy_pgn />
                <Button label=text!(analysis_share) press=ask(AnalysisRequest::SharePgn) hidden=Signal::derive(move || !is_phone.get()) />
                <Button label=text!(analysis_export) press=export hidden=when(|view| view.id.is_none()) />
                <Button
                    label=text!(analysis_export_review)
                    press=export_review
                    hidden=Signal::derive(move || !analysis.is_reviewed())
                />
                <Button label=text!(analysis_details) press=open(OpenDialog::Details) />
            </Menu>
        </div>
    }
}
