//! The row of buttons, and the small menu beside them.

use leptos::prelude::*;
use oakboard_protocol::{MenuAction, PlayRequest, Status};
use oakboard_rules::Color;
use oakboard_text::text;

use super::{new_game::NewGameDialog, prompt};
use crate::{
    backend::Backend,
    system::on_menu_action,
    widgets::{Button, Dialog, Menu, Question},
    words,
};

#[derive(Clone, Copy, PartialEq)]
enum OpenDialog {
    NewGame,
    Resign,
    Draw,
    Undo,
    Hint,
}

#[component]
pub(super) fn Controls(list_open: RwSignal<bool>, flipped: RwSignal<bool>) -> impl IntoView {
    let backend = Backend::get();
    let open_dialog = RwSignal::new(None);
    let close = Callback::new(move |()| open_dialog.set(None));
    let cannot_undo = backend.select(|state| (!state.game.can_undo).to_string());
    let can_hint =
        backend.select(|state| !matches!(state.game.status, Status::Over(_) | Status::Thinking | Status::Halted));
    let cannot_hint = move || (!can_hint.get()).to_string();
    let help = move |request, question, has_effect: bool| {
        if has_effect && backend.peek(prompt::asks_before_help) {
            open_dialog.set(Some(question));
        } else {
            backend.play(request);
        }
    };
    let undo =
        move || help(PlayRequest::Undo, OpenDialog::Undo, backend.peek(|state| prompt::undo_takes_back(&state.game)));
    let hint = move || help(PlayRequest::Hint, OpenDialog::Hint, can_hint.get_untracked());
    let send = move |request: PlayRequest| Callback::new(move |()| backend.play(request.clone()));
    on_menu_action(MenuAction::NewGame, move || open_dialog.set(Some(OpenDialog::NewGame)));
    on_menu_action(MenuAction::Undo, undo);
    on_menu_action(MenuAction::Hint, hint);
    on_menu_action(MenuAction::Flip, move || flipped.update(|flipped| *flipped = !*flipped));
    let unrating = move |text, yes, request| {
        view! { <Question title=text!(rated_help_title) text yes agree=send(request) close /> }.into_any()
    };
    let dialog = move || {
        Some(match open_dialog.get()? {
            OpenDialog::NewGame => view! { <NewGameDialog close /> }.into_any(),
            OpenDialog::Resign if backend.peek(|state| state.game.computer.is_none()) => {
                view! { <WhoResigns close /> }.into_any()
            }
            OpenDialog::Resign => {
                let counts = backend.peek(|state| state.game.counts);
                let text = if counts { text!(resign_counts) } else { text!(resign_does_not_count) };
                let agree = send(PlayRequest::Resign);
                view! { <Question title=text!(resign_title) text yes=text!(play_resign) agree close /> }.into_any()
            }
            OpenDialog::Undo => unrating(text!(rated_undo_warning), text!(rated_undo_agree), PlayRequest::Undo),
            OpenDialog::Hint => unrating(text!(rated_hint_warning), text!(rated_hint_agree), PlayRequest::Hint),
            OpenDialog::Draw => {
                let text = text!(draw_question);
                let agree = send(PlayRequest::OfferDraw);
                view! { <Question title=text!(draw_title) text yes=text!(draw_agree) agree close /> }.into_any()
            }
        })
    };
    // `aria-disabled` rather than `disabled`, which would take the focus from a button that was just used.
    view! {
        <div class="controls">
            <button type="button" on:click=move |_| open_dialog.set(Some(OpenDialog::NewGame))>
                {text!(play_new_game)}
            </button>
            <button type="button" aria-disabled=cannot_undo on:click=move |_| undo()>
                {text!(button_undo)}
            </button>
            <button type="button" aria-disabled=cannot_hint on:click=move |_| hint()>
                {text!(button_hint)}
            </button>
            <div>
                <button
                    type="button"
                    aria-expanded=move || list_open.get().to_string()
                    on:click=move |_| list_open.update(|open| *open = !*open)
                >
                    {text!(button_moves)}
                </button>
                <More open_dialog flipped />
            </div>
        </div>
        {dialog}
    }
}

/// The question for two people, either of whom may give up at any time.
#[component]
fn WhoResigns(close: Callback<()>) -> impl IntoView {
    let backend = Backend::get();
    let button = move |side| {
        let press = move || {
            backend.play(PlayRequest::ResignFor(side));
            close.run(());
        };
        view! { <Button label=backend.peek(|state| words::game::resigning(&state.game, side, backend.names())) press /> }
    };
    view! {
        <Dialog title=text!(resign_who) close>
            <footer>
                <Button label=text!(button_go_back) class="quiet" press=close />
                {Color::ALL.map(button)}
            </footer>
        </Dialog>
    }
}

#[component]
fn More(open_dialog: RwSignal<Option<OpenDialog>>, flipped: RwSignal<bool>) -> impl IntoView {
    let backend = Backend::get();
    let cannot_end = backend.select(|state| !state.game.in_progress);
    let is_over = backend.select(|state| matches!(state.game.status, Status::Over(_)));
    let is_blindfold = backend.select(|state| state.game.is_blindfold);
    let blindfold =
        Signal::derive(move || if is_blindfold.get() { text!(play_show_pieces) } else { text!(play_hide_pieces) });
    let toggle_blindfold = move || backend.play(PlayRequest::Blindfold(!is_blindfold.get_untracked()));
    let offer_draw = move || match backend.peek(|state| state.game.computer) {
        Some(_) => backend.play(PlayRequest::OfferDraw),
        None => open_dialog.set(Some(OpenDialog::Draw)),
    };
    view! {
        <Menu>
            <Button label=text!(button_flip) press=move || flipped.update(|flipped| *flipped = !*flipped) />
            <Button label=blindfold disabled=is_over press=toggle_blindfold />
            <Button label=text!(play_offer_draw) disabled=cannot_end press=offer_draw />
            <Button label=text!(play_resign) disabled=cannot_end press=move || open_dialog.set(Some(OpenDialog::Resign)) />
        </Menu>
    }
}
