//! The names that the player has in imported games: the offer of one, and the dialog with all of them.

use leptos::{ev::SubmitEvent, prelude::*};
use oakboard_protocol::{AddName, ListNames, OwnName, RefuseName};
use oakboard_text::text;

use crate::{
    backend::Backend,
    widgets::{Button, Dialog, Icon, IconButton, depend_on},
};

#[component]
pub(super) fn NameOffer(name: String) -> impl IntoView {
    let backend = Backend::get();
    let question = text!(names_offer, name = &name);
    let name = StoredValue::new(name);
    view! {
        <section class="name-offer" aria-labelledby="name-offer">
            <div>
                <h2 id="name-offer">{question}</h2>
                <p>{text!(names_offer_reason)}</p>
            </div>
            <Button label=text!(names_refuse) press=move || backend.send(RefuseName(name.get_value())) />
            <Button label=text!(names_accept) class="primary" press=move || backend.send(AddName(name.get_value())) />
        </section>
    }
}

#[component]
pub(super) fn NamesDialog(close: Callback<()>) -> impl IntoView {
    let backend = Backend::get();
    let changes = backend.select(|state| state.counts.games_changed);
    let names = backend.query(move || {
        depend_on(changes);
        ListNames
    });
    let typed = RwSignal::new(String::new());
    let add = move |event: SubmitEvent| {
        event.prevent_default();
        backend.send_and_then(AddName(typed.get_untracked()), move |added| {
            if added.is_some() {
                typed.try_set(String::new());
            }
        });
    };
    let entry = move |OwnName { name, games }| {
        let label = text!(names_remove, name = &name);
        let refusal = RefuseName(name.clone());
        view! {
            <li>
                <p>
                    <strong>{name}</strong>
                    <span class="aside">{text!(names_in_games, count = games)}</span>
                </p>
                <IconButton icon=Icon::Close label press=Callback::new(move |()| backend.send(refusal.clone())) />
            </li>
        }
    };
    view! {
        <Dialog title=text!(names_title) close>
            <div class="dialog-body own-names">
                <p class="aside">{text!(names_explanation)}</p>
                <form on:submit=add>
                    <input
                        type="text"
                        aria-label=text!(names_new)
                        placeholder=text!(names_new)
                        maxlength=OwnName::LONGEST
                        autocomplete="off"
                        autocapitalize="off"
                        spellcheck="false"
                        bind:value=typed
                    />
                    <button type="submit" disabled=move || typed.read().trim().is_empty()>
                        {text!(names_add)}
                    </button>
                </form>
                <ul>{move || names.get().into_iter().flatten().map(entry).collect_view()}</ul>
                <p class="aside" hidden=move || names.read().as_ref().is_none_or(|names| !names.is_empty())>
                    {text!(names_none)}
                </p>
            </div>
        </Dialog>
    }
}
