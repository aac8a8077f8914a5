//! The About dialog.

use leptos::prelude::*;
use oakboard_protocol::{GetAbout, SaveLog};
use oakboard_rules::{Color, Role};
use oakboard_text::text;

use crate::{
    backend::Backend,
    board::Figure,
    widgets::{Button, Dialog, SLOT, fill_slot},
};

#[component]
pub(crate) fn AboutDialog(close: Callback<()>) -> impl IntoView {
    let backend = Backend::get();
    let about = backend.query(|| GetAbout);
    let version = move || text!(app_version, version = about.get().map(|about| about.version).unwrap_or_default());
    let folder = view! { <code>{move || about.get().map(|about| about.data_folder)}</code> };
    let save_log = move || {
        close.run(());
        backend.spawn(SaveLog);
    };
    view! {
        <Dialog title=text!(about_title) close>
            <div class="dialog-body stacked about">
                <div>
                    <Figure piece=Role::Knight.of(Color::Black) />
                    <p>
                        <strong>{version}</strong>
                        <br />
                        {text!(about_motto)}
                    </p>
                </div>
                <p>{text!(about_licence)}</p>
                <p>{fill_slot(&text!(about_folder, folder = SLOT), folder)}</p>
                <p>{text!(about_log)}</p>
                <p>{text!(about_translations)}</p>
            </div>
            <footer>
                <Button label=text!(about_save_log) press=save_log />
                <Button label=text!(button_done) class="primary" press=close />
            </footer>
        </Dialog>
    }
}
