use leptos::prelude::*;
use oakboard_protocol::{Chore, Colophon};
use oakboard_rules::{Color, Role};
use oakboard_text::text;

use crate::{
    backend::Backend,
    board::Figure,
    library::Library,
    widgets::{Button, Dialog, SLOT, fill_slot},
};

#[component]
pub(crate) fn AboutDialog(close: Callback<()>) -> impl IntoView {
    let colophon = Backend::get().follow::<_, Colophon>("colophon", || ());
    let library = Library::get();
    let version = move || text!(app_version, version = colophon.get().map(|it| it.version).unwrap_or_default());
    let folder = view! { <code>{move || colophon.get().map(|it| it.data_folder)}</code> };
    let save_log = move || {
        close.run(());
        library.chore(Chore::SaveLog);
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
            </div>
            <footer>
                <Button label=text!(about_save_log) press=save_log />
                <Button label=text!(button_done) class="primary" press=close />
            </footer>
        </Dialog>
    }
}
