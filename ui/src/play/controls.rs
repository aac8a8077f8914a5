//! The row of buttons, and the small menu beside them.

use leptos::prelude::*;
use oakboard_protocol::{Cue, Request, Status};
use oakboard_text::text;

use super::new_game::NewGameDialog;
use crate::{
    backend::Backend,
    system::on_cue,
    widgets::{Button, Menu, Question},
    words,
};

#[derive(Clone, Copy, PartialEq)]
enum Asking {
    NewGame,
    Resign,
    Draw,
}

#[component]
pub(super) fn Controls(list_open: RwSignal<bool>, flipped: RwSignal<bool>) -> impl IntoView {
    let backend = Backend::get();
    let asking = RwSignal::new(None);
    let close = Callback::new(move |()| asking.set(None));
    let cannot_undo = backend.select(|view| (!view.game.can_undo).to_string());
    let cannot_hint = backend
        .select(|view| matches!(view.game.status, Status::Over(_) | Status::Thinking | Status::Halted).to_string());
    let send = move |request: Request| Callback::new(move |()| backend.send(request.clone()));
    on_cue(Cue::NewGame, move || asking.set(Some(Asking::NewGame)));
    on_cue(Cue::Undo, move || backend.send(Request::Undo));
    on_cue(Cue::Hint, move || backend.send(Request::Hint));
    on_cue(Cue::Flip, move || flipped.update(|flipped| *flipped = !*flipped));
    let dialog = move || {
        Some(match asking.get()? {
            Asking::NewGame => view! { <NewGameDialog close /> }.into_any(),
            Asking::Resign => {
                let text = backend.peek(|view| words::game::resigning(&view.game, words::names(view.settings.theme)));
                let agree = send(Request::Resign);
                view! { <Question title=text!(resign_title) text yes=text!(play_resign) agree close /> }.into_any()
            }
            Asking::Draw => {
                let text = text!(draw_question);
                let agree = send(Request::OfferDraw);
                view! { <Question title=text!(draw_title) text yes=text!(draw_agree) agree close /> }.into_any()
            }
        })
    };
    // `aria-disabled` rather than `disabled`, which would take the focus from a button that was just used.
    view! {
        <div class="controls">
            <button type="button" on:click=move |_| asking.set(Some(Asking::NewGame))>
                {text!(play_new_game)}
            </button>
            <button type="button" aria-disabled=cannot_undo on:click=move |_| backend.send(Request::Undo)>
                {text!(button_undo)}
            </button>
            <button type="button" aria-disabled=cannot_hint on:click=move |_| backend.send(Request::Hint)>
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
                <More asking flipped />
            </div>
        </div>
        {dialog}
    }
}

#[component]
fn More(asking: RwSignal<Option<Asking>>, flipped: RwSignal<bool>) -> impl IntoView {
    let backend = Backend::get();
    let over = backend.select(|view| matches!(view.game.status, Status::Over(_)));
    let offer_draw = move || match backend.peek(|view| view.game.computer) {
        Some(_) => backend.send(Request::OfferDraw),
        None => asking.set(Some(Asking::Draw)),
    };
    view! {
        <Menu>
            <Button label=text!(button_flip) press=move || flipped.update(|flipped| *flipped = !*flipped) />
            <Button label=text!(play_offer_draw) disabled=over press=offer_draw />
            <Button label=text!(play_resign) disabled=over press=move || asking.set(Some(Asking::Resign)) />
        </Menu>
    }
}
