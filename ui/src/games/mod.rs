//! The Games page.

mod chart;
mod conditions;
mod filters;
mod list;
mod names;
mod openings;
mod order;
mod paste;
mod query;
mod row;
mod tally;
mod ticked;

use chart::Results;
use filters::Filters;
use leptos::prelude::*;
use list::{List, follow_page};
use names::{NameOffer, NamesDialog};
use oakboard_protocol::{BackUp, BackUpAll, ExportGames, Filter, ImportFiles, Selection};
use oakboard_text::text;
use openings::OpeningsDialog;
use paste::paste;
pub(crate) use query::GamesQuery;

use crate::{
    backend::Backend,
    habits::ReviewOffer,
    route,
    widgets::{Button, Icon, Menu, on_paste},
};

#[derive(Clone, Copy)]
enum OpenDialog {
    Openings,
    Names,
}

#[component]
pub(crate) fn Games() -> impl IntoView {
    let backend = Backend::get();
    let page = follow_page();
    let offered_name = Memo::new(move |_| page.read().as_ref()?.offered_name.clone());
    let open_dialog = RwSignal::new(None);
    let edit_names = Callback::new(move |()| open_dialog.set(Some(OpenDialog::Names)));
    let close = Callback::new(move |()| open_dialog.set(None));
    let dialog = move || {
        Some(match open_dialog.get()? {
            OpenDialog::Openings => view! { <OpeningsDialog close /> }.into_any(),
            OpenDialog::Names => view! { <NamesDialog close /> }.into_any(),
        })
    };
    let export_all = move || backend.spawn(ExportGames(Selection::Matching(Filter::default())));
    let is_alone = backend.select(|state| !state.profiles.has_several());
    let back_up = Signal::derive(move || if is_alone.get() { text!(games_back_up) } else { text!(games_back_up_own) });
    on_paste(move || paste(backend));
    view! {
        <main class="games">
            <header>
                <h1>{text!(tab_games)}</h1>
                <div>
                    <Button label=text!(games_import) press=move || backend.spawn(ImportFiles::Games) />
                    <Button label=text!(games_paste) press=move || paste(backend) />
                    <Menu>
                        <Button label=text!(names_title) press=edit_names />
                        <Button label=text!(games_export_all) press=export_all />
                        <Button label=back_up press=move || backend.spawn(BackUp) />
                        <Button label=text!(profiles_back_up) hidden=is_alone press=move || backend.spawn(BackUpAll) />
                        <Button label=text!(games_restore) press=move || backend.spawn(ImportFiles::Backups) />
                    </Menu>
                </div>
            </header>
            <div class="beside">
                <div class="tools">
                    <a href=route::ANALYSIS>{Icon::Analysis.view()} {text!(games_analysis_board)}</a>
                    <a href=route::EDITOR>{Icon::Edit.view()} {text!(games_editor)}</a>
                    <button type="button" on:click=move |_| open_dialog.set(Some(OpenDialog::Openings))>
                        {Icon::Learn.view()}
                        {text!(games_openings)}
                    </button>
                </div>
                <Results />
            </div>
            <section class="game-browser" aria-label=text!(games_list)>
                {move || offered_name.get().map(|name| view! { <NameOffer name /> })}
                <ReviewOffer />
                <Filters />
                <List loaded=page edit_names />
            </section>
            {dialog}
        </main>
    }
}
