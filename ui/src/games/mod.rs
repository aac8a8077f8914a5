//! The Games page.

mod chart;
mod filters;
mod list;
mod openings;
mod work;

use chart::Results;
use filters::Filters;
use leptos::prelude::*;
use list::List;
use oakboard_protocol::{Chore, Filter, Selection};
use oakboard_text::text;
use openings::OpeningsDialog;
pub(crate) use work::Work;

use crate::{
    library::Library,
    route,
    widgets::{Button, Icon, Menu, is_paste, on_free_key},
};

#[component]
pub(crate) fn Games() -> impl IntoView {
    let library = Library::get();
    let choosing = RwSignal::new(false);
    let chore = move |chore: Chore| move || library.chore(chore.clone());
    on_free_key(move |event| is_paste(event).then(|| library.paste()).is_some());
    view! {
        <main class="games">
            <header>
                <h1>{text!(tab_games)}</h1>
                <Button label=text!(games_import) press=chore(Chore::Import) />
                <Button label=text!(games_paste) press=move || library.paste() />
                <Menu>
                    <Button
                        label=text!(games_export_all)
                        press=chore(Chore::Export(Selection::Matching(Filter::default())))
                    />
                    <Button label=text!(games_back_up) press=chore(Chore::BackUp) />
                    <Button label=text!(games_restore) press=chore(Chore::Restore) />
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
            <section class="shelf" aria-label=text!(games_list)>
                <Filters />
                <List />
            </section>
            {move || {
                choosing.get().then(|| view! { <OpeningsDialog close=Callback::new(move |()| choosing.set(false)) /> })
            }}
        </main>
    }
}
