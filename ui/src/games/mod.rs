//! The Games page.

mod chart;
mod conditions;
mod filters;
mod list;
mod openings;
mod paste;
mod query;
mod tally;
mod ticked;

use chart::Results;
use filters::Filters;
use leptos::prelude::*;
use list::List;
use oakboard_protocol::{BackUp, ExportGames, Filter, ImportFiles, Selection};
use oakboard_text::text;
use openings::OpeningsDialog;
use paste::paste;
pub(crate) use query::GamesQuery;

use crate::{
    backend::Backend,
    route,
    widgets::{Button, Icon, Menu, on_paste},
};

#[component]
pub(crate) fn Games() -> impl IntoView {
    let backend = Backend::get();
    let choosing = RwSignal::new(false);
    let export_all = move || backend.spawn(ExportGames(Selection::Matching(Filter::default())));
    on_paste(move || paste(backend));
    view! {
        <main class="games">
            <header>
                <h1>{text!(tab_games)}</h1>
                <Button label=text!(games_import) press=move || backend.spawn(ImportFiles::Games) />
                <Button label=text!(games_paste) press=move || paste(backend) />
                <Menu>
                    <Button label=text!(games_export_all) press=export_all />
                    <Button label=text!(games_back_up) press=move || backend.spawn(BackUp) />
                    <Button label=text!(games_restore) press=move || backend.spawn(ImportFiles::Backups) />
                </Menu>
            </header>
            <div class="beside">
                <div class="tools">
                    <a href=route::ANALYSIS>{Icon::Analysis.view()} {text!(games_analysis_board)}</a>
                    <a href=route::EDITOR>{Icon::Edit.view()} {text!(games_editor)}</a>
                    <button type="button" on:click=move |_| choosing.set(true)>
                        {Icon::Learn.view()}
                        {text!(games_openings)}
                    </button>
                </div>
                <Results />
            </div>
            <section class="game-browser" aria-label=text!(games_list)>
                <Filters />
                <List />
            </section>
            {move || {
                choosing.get().then(|| view! { <OpeningsDialog close=Callback::new(move |()| choosing.set(false)) /> })
            }}
        </main>
    }
}
