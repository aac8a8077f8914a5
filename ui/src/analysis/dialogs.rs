//! The analysis board's dialogs.

use leptos::{ev::SubmitEvent, html, prelude::*};
use oakboard_protocol::AnalysisRequest;
use oakboard_text::text;

use super::{Analysis, PlayFromHereDialog};
use crate::{
    backend::Backend,
    widgets::{Button, Dialog},
    words,
};

/// In characters. The list of games shows no more.
const LONGEST_NAME: usize = 120;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum OpenDialog {
    PlayFromHere,
    Typing(Field),
    Details,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Field {
    Comment,
    Name,
}

/// What has been typed into a dialog, and is not saved yet.
#[derive(Clone)]
pub(super) struct Draft {
    pub(super) field: Field,
    text: String,
}

impl Draft {
    pub(super) fn request(&self) -> AnalysisRequest {
        match self.field {
            Field::Comment => AnalysisRequest::Comment(self.text.clone()),
            Field::Name => AnalysisRequest::Rename(self.text.clone()),
        }
    }
}

#[component]
pub(super) fn Dialogs(analysis: Analysis) -> impl IntoView {
    let close = Callback::new(move |()| analysis.dialog.set(None));
    let turn = analysis.select(|view| view.scene.movable);
    move || {
        Some(match analysis.dialog.get()? {
            OpenDialog::PlayFromHere => view! { <PlayFromHereDialog side=turn.get()? close /> }.into_any(),
            OpenDialog::Typing(field) => view! { <TypingDialog analysis field /> }.into_any(),
            OpenDialog::Details => view! { <DetailsDialog analysis close /> }.into_any(),
        })
    }
}

/// A dialog for a comment or a name. Every way out of it but Discard keeps what was typed.
#[component]
fn TypingDialog(analysis: Analysis, field: Field) -> impl IntoView {
    let backend = Backend::get();
    let saved = move || match field {
        Field::Comment => analysis.view.read_untracked().comment.clone(),
        Field::Name => analysis.summary.get_untracked().map(|summary| summary.event).unwrap_or_default(),
    };
    let at_first = StoredValue::new(saved());
    let text = analysis.draft.get_value().map_or_else(saved, |refused| refused.text);
    let typed = move |text| analysis.draft.set_value(Some(Draft { field, text }));
    let save = Callback::new(move |()| {
        analysis.dialog.set(None);
        analysis.save_draft();
    });
    let discard = move || {
        // Hiding the app may have saved the draft meanwhile.
        let text = at_first.get_value();
        analysis.draft.set_value((saved() != text).then_some(Draft { field, text }));
        save.run(());
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        save.run(());
    };
    let (title, input) = match field {
        Field::Comment => {
            let input = view! {
                <textarea
                    aria-label=text!(analysis_comment_field)
                    rows="5"
                    autofocus
                    prop:value=text
                    on:input:target=move |event| typed(event.target().value())
                ></textarea>
            };
            (text!(analysis_comment), input.into_any())
        }
        Field::Name => {
            let name = NodeRef::<html::Input>::new();
            // Opening the dialog puts the caret at the end, so this comes after it.
            name.on_load(|name| request_animation_frame(move || name.select()));
            let input = view! {
                <input
                    type="text"
                    aria-label=text!(analysis_name_field)
                    maxlength=LONGEST_NAME
                    autofocus
                    prop:value=text
                    node_ref=name
                    on:input:target=move |event| typed(event.target().value())
                />
            };
            (text!(analysis_rename), input.into_any())
        }
    };
    view! {
        <Dialog title close=save>
            <form class="dialog-body" on:submit=submit>
                {input}
                <p class="wrong" aria-live="polite">
                    {move || backend.error.read().as_ref().map(words::error)}
                </p>
            </form>
            <footer>
                <Button label=text!(analysis_discard) press=discard />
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
                            <dt>{tag_name(name)}</dt>
                            <dd>{value}</dd>
                        }
                    })
                    .collect_view()}
            </dl>
        </Dialog>
    }
}

/// Returns a common tag's name in words, and any other as the file has it.
fn tag_name(tag: String) -> String {
    match tag.as_str() {
        "Event" => text!(tag_event),
        "Site" => text!(tag_site),
        "Date" => text!(tag_date),
        "Round" => text!(tag_round),
        "White" => text!(tag_white),
        "Black" => text!(tag_black),
        "Result" => text!(tag_result),
        "TimeControl" => text!(tag_time_control),
        "WhiteElo" => text!(tag_white_elo),
        "BlackElo" => text!(tag_black_elo),
        "Opening" => text!(tag_opening),
        "Termination" => text!(tag_termination),
        "Variant" => text!(tag_variant),
        _ => tag,
    }
}
