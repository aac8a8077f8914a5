use leptos::prelude::*;
use oakboard_protocol::{Chore, Colophon};
use oakboard_rules::{Color, Role};

use crate::{
    backend::Backend,
    board::Figure,
    library::Library,
    widgets::{Button, Dialog},
};

#[component]
pub(crate) fn AboutDialog(close: Callback<()>) -> impl IntoView {
    let (colophon, library) = (Backend::get().follow::<_, Colophon>("colophon", || ()), Library::get());
    let save_log = move || {
        close.run(());
        library.chore(Chore::SaveLog);
    };
    view! {
        <Dialog title="About Oakboard" close>
            <div class="dialog-body stacked about">
                <div>
                    <Figure piece=Role::Knight.of(Color::Black) />
                    <p>
                        <strong>"Oakboard " {move || colophon.get().map(|it| it.version)}</strong>
                        <br />
                        "Chess with no account and no network."
                    </p>
                </div>
                <p>"It is free software, under the MIT or the Apache 2.0 licence, at your choice."</p>
                <p>"All that it keeps is in " <code>{move || colophon.get().map(|it| it.data_folder)}</code></p>
                <p>"If something has gone wrong, send the log with your report. It may name files, and holds no games."</p>
            </div>
            <footer>
                <Button label="Save the log" press=save_log />
                <Button label="Done" class="primary" press=close />
            </footer>
        </Dialog>
    }
}
