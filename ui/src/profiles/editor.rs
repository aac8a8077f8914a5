//! A profile's name and chip, and deleting it.

use leptos::{ev::SubmitEvent, prelude::*};
use oakboard_protocol::{Profile, ProfileChip, ProfileId, ProfileRequest};
use oakboard_text::text;

use super::{chip, is_current};
use crate::{
    backend::Backend,
    widgets::{Button, Dialog, Question},
};

/// Without a profile, it adds one.
#[component]
pub(super) fn ProfileEditor(profile: Option<Profile>, close: Callback<()>) -> impl IntoView {
    let backend = Backend::get();
    let profiles = backend.peek(|state| state.profiles.clone());
    let id = profile.as_ref().map(|profile| profile.id);
    let name = RwSignal::new(profile.as_ref().map(|profile| profile.name.clone()).unwrap_or_default());
    let chosen =
        RwSignal::new(profile.as_ref().map(|profile| profile.chip).or(profiles.free_chip()).unwrap_or_default());
    let is_deleting = RwSignal::new(false);
    let save = move || {
        let (name, chip) = (name.get_untracked(), chosen.get_untracked());
        let request = match id {
            Some(id) => ProfileRequest::Edit(Profile { id, name, chip }),
            None => ProfileRequest::Add { name, chip },
        };
        backend.error.set(None);
        backend.send_and_then(request, move |saved| _ = saved.and_then(|()| close.try_run(())));
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        save();
    };
    let option = |option: ProfileChip| {
        let is_taken = profiles.all.iter().any(|other| other.chip == option && Some(other.id) != id);
        let is_chosen = move || chosen.get() == option;
        let label = text!(profile_chip_label, number = option.tint() + 1, role = option.role());
        view! {
            <label class:chosen=is_chosen class:taken=is_taken>
                <input type="radio" name="chip" aria-label=label disabled=is_taken prop:checked=is_chosen on:change=move |_| chosen.set(option) />
                {chip(option)}
            </label>
        }
    };
    let chips = ProfileChip::all().map(option).collect_view();
    let cannot_delete = id.is_none() || !profiles.has_several();
    let question = move || {
        let Profile { id, name, .. } = profile.as_ref().filter(|_| is_deleting.get())?;
        let id = *id;
        let text = text!(profile_delete_question, days = Profile::DAYS_KEPT);
        let agree = Callback::new(move |()| delete(backend, id, close));
        let close = Callback::new(move |()| _ = is_deleting.try_set(false));
        Some(view! { <Question title=text!(profile_delete_title, name) text yes=text!(profile_delete) agree close /> })
    };
    view! {
        <Dialog title=if id.is_some() { text!(profile_edit_title) } else { text!(profiles_add) } close>
            <form class="dialog-body stacked profile-editor" on:submit=submit>
                <label>
                    <strong>{text!(profile_name)}</strong>
                    <input type="text" maxlength=Profile::LONGEST_NAME autocomplete="off" spellcheck="false" autofocus bind:value=name />
                </label>
                <fieldset>
                    <legend>{text!(profile_chip)}</legend>
                    <div class="looks">{chips}</div>
                </fieldset>
            </form>
            <footer>
                <Button label=text!(profile_delete) class="quiet" hidden=cannot_delete press=move || is_deleting.set(true) />
                <Button label=text!(button_go_back) press=close />
                <Button label=text!(profile_save) class="primary" disabled=Signal::derive(move || name.read().trim().is_empty()) press=save />
            </footer>
        </Dialog>
        {question}
    }
}

fn delete(backend: Backend, id: ProfileId, close: Callback<()>) {
    if is_current(backend, id) {
        backend.send_last(ProfileRequest::Delete(id));
    } else {
        backend.send_and_then(ProfileRequest::Delete(id), move |_| _ = close.try_run(()));
    }
}
