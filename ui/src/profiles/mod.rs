//! The people who share a device: who is playing, and adding, editing and deleting their profiles.

mod backup;
mod chip;
mod editor;

pub(crate) use backup::BackupQuestion;
pub(crate) use chip::{chip, own_chip};
use editor::ProfileEditor;
use leptos::prelude::*;
use oakboard_protocol::{BackUpAll, Profile, ProfileId, ProfileRequest};
use oakboard_text::text;

use crate::{
    backend::{self, Backend},
    route,
    widgets::{Button, Dialog, Icon, IconButton},
};

/// Starts the page afresh once another profile has become the current one, so that nothing of the last stays on it.
pub(crate) fn restart_on_switch(backend: Backend) {
    let current = backend.select(|state| state.profiles.current);
    let restart = move |_: &ProfileId, _: Option<&ProfileId>, _| {
        route::rename(route::PLAY);
        backend::restart();
    };
    Effect::watch(move || current.get(), restart, false);
}

fn is_current(backend: Backend, id: ProfileId) -> bool {
    backend.peek(|state| state.profiles.current == id)
}

/// Returns a large button with a profile's chip and name.
fn tile(profile: &Profile, is_current: bool, press: impl Fn() + 'static) -> AnyView {
    view! {
        <button type="button" class="profile-tile" aria-current=is_current.then_some("true") autofocus=is_current on:click=move |_| press()>
            {chip(profile.chip)}
            <span>{profile.name.clone()}</span>
        </button>
    }
    .into_any()
}

/// Asks who is playing, and leads on to the editor. Closing it keeps the current profile.
#[component]
pub(crate) fn ProfilesDialog(close: Callback<()>) -> impl IntoView {
    let backend = Backend::get();
    let edited = RwSignal::new(None::<Option<Profile>>);
    let stay = Callback::new(move |()| {
        backend.send(ProfileRequest::Choose(backend.peek(|state| state.profiles.current)));
        close.run(());
    });
    let back = Callback::new(move |()| _ = edited.try_set(None));
    let has_several = backend.select(|state| state.profiles.has_several());
    move || match edited.get() {
        Some(profile) => view! { <ProfileEditor profile close=back /> }.into_any(),
        None => {
            let title = if has_several.get() { text!(profiles_who) } else { text!(profiles_title) };
            view! { <Roster title stay edit=move |profile| edited.set(Some(profile)) /> }.into_any()
        }
    }
}

/// `edit` gets nothing for a profile that is to be added.
#[component]
fn Roster(title: String, stay: Callback<()>, #[prop(into)] edit: Callback<(Option<Profile>,)>) -> impl IntoView {
    let backend = Backend::get();
    let profiles = backend.select(|state| state.profiles.clone());
    let entry = move |profile: Profile| {
        let id = profile.id;
        let is_current = is_current(backend, id);
        let choose = move || if is_current { stay.run(()) } else { backend.send_last(ProfileRequest::Choose(id)) };
        let tile = tile(&profile, is_current, choose);
        let label = text!(profile_edit, name = &profile.name);
        view! {
            <li>{tile} <IconButton icon=Icon::Edit label press=Callback::new(move |()| edit.run((Some(profile.clone()),))) /></li>
        }
    };
    let deleted = move |Profile { id, name, .. }| {
        view! {
            <li>
                <span>{name}</span>
                <Button label=text!(profile_undelete) press=move || backend.send(ProfileRequest::Undelete(id)) />
            </li>
        }
    };
    let back_up = move || {
        stay.run(());
        backend.spawn(BackUpAll);
    };
    let is_full = Signal::derive(move || profiles.read().free_chip().is_none());
    let is_alone = Signal::derive(move || !profiles.read().has_several());
    view! {
        <Dialog title close=stay>
            <div class="dialog-body stacked">
                <ul class="profiles">{move || profiles.get().all.into_iter().map(entry).collect_view()}</ul>
                <p class="aside" hidden=move || !is_alone.get()>{text!(profiles_alone)}</p>
                <section class="deleted-profiles" hidden=move || profiles.read().deleted.is_empty()>
                    <h3>{text!(profiles_deleted)}</h3>
                    <ul>{move || profiles.get().deleted.into_iter().map(deleted).collect_view()}</ul>
                    <p class="aside">{text!(profiles_kept, days = Profile::DAYS_KEPT)}</p>
                </section>
            </div>
            <footer>
                <Button label=text!(profiles_back_up) class="quiet" hidden=is_alone press=back_up />
                <Button label=text!(profiles_add) disabled=is_full press=move || edit.run((None,)) />
            </footer>
        </Dialog>
    }
}
