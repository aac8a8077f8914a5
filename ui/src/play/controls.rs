//! The row of buttons, and the small menu beside them.

use leptos::prelude::*;
use oakboard_protocol::{MenuAction, PlayRequest, Status};
use oakboard_text::text;

use super::new_game::NewGameDialog;
use crate::{
    backend::Backend,
    system::on_menu_action,
    widgets::{Button, Menu, Question},
    words,
};

#[derive(Clone, Copy, PartialEq)]
enum OpenDialog {
    NewGame,
    Resign,
    Draw,
}

#[component]
pub(super) fn Controls(list_open: RwSignal<bool>, flipped: RwSignal<bool>) -> impl IntoView {
    let backend = Backend::get();
    let open_dialog = RwSignal::new(None);
    let close = Callback::new(move |()| open_dialog.set(None));
    let cannot_undo = backend.select(|state| (!state.game.can_undo).to_string());
    let cannot_hint = backend
        .select(|state| matches!(state.game.status, Status::Over(_) | Status::Thinking | Status::Halted).to_string());
    let send = move |request: PlayRequest| Callback::new(move |()| backend.play(request.clone()));
    on_menu_action(MenuAction::NewGame, move || open_dialog.set(Some(OpenDialog::NewGame)));
    on_menu_action(MenuAction::Undo, move || backend.play(PlayRequest::Undo));
    on_menu_action(MenuAction::Hint, move || backend.play(PlayRequest::Hint));
    on_menu_action(MenuAction::Flip, move || flipped.update(|flipped| *flipped = !*flipped));
    let dialog = move || {
        Some(match open_dialog.get()? {
            OpenDialog::NewGame => view! { <NewGameDialog close /> }.into_any(),
            OpenDialog::Resign => {
                let text =
                    backend.peek(|state| words::game::resigning(&state.game, words::names(state.settings.theme)));
                let agree = send(PlayRequest::Resign);
                view! { <Question title=text!(resign_title) text yes=text!(play_resign) agree close /> }.into_any()
            }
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
            <button type="button" aria-disabled=cannot_undo on:click=move |_| backend.play(PlayRequest::Undo)>
                {text!(button_undo)}
            </button>
            <button type="button" aria-disabled=cannot_hint on:click=move |_| backend.play(PlayRequest::Hint)>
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

#[component]
fn More(open_dialog: RwSignal<Option<OpenDialog>>, flipped: RwSignal<bool>) -> impl IntoView {
    let backend = Backend::get();
    let over = backend.select(|state| matches!(state.game.status, Status::Over(_)));
    let offer_draw = move || match backend.peek(|state| state.game.computer) {
        Some(_) => backend.play(PlayRequest::OfferDraw),
        None => open_dialog.set(Some(OpenDialog::Draw)),
    };
    view! {
        <Menu>
            <Button label=text!(button_flip) press=move || flipped.update(|flipped| *flipped = !*flipped) />
            <Button label=text!(play_offer_draw) disabled=over press=offer_draw />
            <Button label=text!(play_resign) disabled=over press=move || open_dialog.set(Some(OpenDialog::Resign)) />
        </Menu>
    }
}
