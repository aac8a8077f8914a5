//! The question of whose backup has come in.

use leptos::prelude::*;
use oakboard_protocol::{PlaceBackup, Profile};
use oakboard_text::text;

use super::{is_current, tile};
use crate::{
    backend::Backend,
    widgets::{Button, Dialog},
};

#[component]
pub(crate) fn BackupQuestion() -> impl IntoView {
    let backend = Backend::get();
    let waiting = backend.select(|state| state.waiting_backup.clone());
    let close = Callback::new(move |()| backend.spawn(PlaceBackup(None)));
    let entry = move |profile: Profile| {
        let id = profile.id;
        view! { <li>{tile(&profile, is_current(backend, id), move || backend.spawn(PlaceBackup(Some(id))))}</li> }
    };
    move || {
        let file = waiting.get()?;
        let profiles = backend.peek(|state| state.profiles.all.clone());
        Some(view! {
            <Dialog title=text!(backup_place_title) close>
                <div class="dialog-body stacked">
                    <p>{text!(backup_place_question, file)}</p>
                    <ul class="profiles">{profiles.into_iter().map(entry).collect_view()}</ul>
                </div>
                <footer>
                    <Button label=text!(button_cancel) press=close />
                </footer>
            </Dialog>
        })
    }
}
