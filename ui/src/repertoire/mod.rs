//! The page of one side's repertoire.

mod chapters;
mod departure;
mod gaps;

use chapters::{Chapters, Removal};
pub(crate) use departure::DepartureNote;
use gaps::Gaps;
use leptos::prelude::*;
use oakboard_openings::Starter;
use oakboard_protocol::{AddStarter, ExportRepertoire, GetRepertoire, ImportFiles, RepertoireView, Subject, Topic};
use oakboard_rules::Color;
use oakboard_text::text;

use crate::{
    backend::Backend,
    learn, practice, route,
    widgets::{Button, Icon, Menu, depend_on},
    words,
};

#[component]
pub(crate) fn RepertoirePage(side: Color) -> impl IntoView {
    let backend = Backend::get();
    let changes = backend.select(|state| (state.counts.repertoire_changed, state.counts.games_changed));
    let repertoire = backend.query(move || {
        depend_on(changes);
        GetRepertoire(side)
    });
    let chapters = Memo::new(move |_| repertoire.read().as_ref().map(|it| it.chapters.clone()).unwrap_or_default());
    let is_empty = Memo::new(move |_| chapters.read().is_empty());
    let removal = RwSignal::new(None);
    let import = move || backend.spawn(ImportFiles::Repertoire(side));
    let part = move |of: fn(Color, &RepertoireView) -> Option<AnyView>| move || of(side, repertoire.read().as_ref()?);
    view! {
        <main class="practice repertoire">
            <header>
                <a href=route::PRACTICE aria-label=text!(exercise_back) title=text!(exercise_back)>
                    {Icon::Previous.view()}
                </a>
                <h1>{move || words::openings::repertoire(side, backend.names())}</h1>
                <Menu>
                    <Button label=text!(repertoire_import) press=import />
                    <Button label=text!(repertoire_export) press=move || backend.spawn(ExportRepertoire(side)) hidden=is_empty />
                    <Button label=text!(repertoire_remove_all) press=move || removal.set(Some(Removal::All)) hidden=is_empty />
                </Menu>
            </header>
            {part(drill)}
            {move || (!is_empty.get()).then(|| view! { <Gaps side /> })}
            {part(departure::latest)}
            <section hidden=move || repertoire.read().is_none()>
                <div class="introduction">
                    <h2>{move || if is_empty.get() { text!(repertoire_empty) } else { text!(repertoire_chapters) }}</h2>
                    <p>{move || if is_empty.get() { text!(repertoire_empty_advice) } else { text!(repertoire_chapters_about) }}</p>
                </div>
                <div class="buttons">
                    <a class="button" href=route::link_to_analysis(&Subject::OwnLines(side, Vec::new()))>
                        {text!(repertoire_add_line)}
                    </a>
                    <Button class="button" label=text!(repertoire_import) press=import />
                </div>
                <Chapters chapters removal />
                {part(starters)}
            </section>
        </main>
    }
}

fn drill(side: Color, RepertoireView { cards, unsaved, .. }: &RepertoireView) -> Option<AnyView> {
    let has_work = cards.due + cards.new > 0;
    let (topic, label) = match (cards.due, has_work) {
        (0, true) => (Topic::Lines(side), text!(repertoire_learn)),
        (_, true) => (Topic::Lines(side), text!(repertoire_drill)),
        (_, false) => (Topic::AllLines(side), text!(repertoire_drill_anyway)),
    };
    let failure = |error| view! { <p class="error-note" role="alert">{words::error(error)}</p> };
    let section = view! {
        <section class="next">
            {practice::thumbnail(topic)}
            <div>
                <h2>{words::openings::cards_heading(cards)}</h2>
                <p>{words::openings::cards(cards)}</p>
                {unsaved.as_ref().map(failure)}
            </div>
            {practice::button(topic, label)}
        </section>
    };
    (cards.all > 0).then(|| section.into_any())
}

fn starters(_: Color, repertoire: &RepertoireView) -> Option<AnyView> {
    let backend = Backend::get();
    let offer = move |&starter: &Starter| {
        let (name, about) = words::openings::starter(starter);
        let label = text!(starter_add_named, name = name.clone());
        view! {
            <li>
                {learn::thumbnail(thumbnail_name(starter))}
                <div>
                    <strong>{name}</strong>
                    <span class="aside">{about}</span>
                </div>
                <button type="button" aria-label=label on:click=move |_| backend.send(AddStarter(starter))>
                    {text!(starter_add)}
                </button>
            </li>
        }
    };
    let list = view! {
        <h3>{text!(starters_title)}</h3>
        <ul class="rows starters">{repertoire.starters.iter().map(offer).collect_view()}</ul>
    };
    (!repertoire.starters.is_empty()).then(|| list.into_any())
}

/// Returns the name of the starter's entry in `content/thumbnails.txt`.
fn thumbnail_name(starter: Starter) -> &'static str {
    match starter {
        Starter::E4 => "practice:starter_e4",
        Starter::D4 => "practice:starter_d4",
        Starter::AgainstE4 => "practice:starter_against_e4",
        Starter::AgainstD4 => "practice:starter_against_d4",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_starter_has_a_thumbnail() {
        assert!(Starter::ALL.into_iter().all(|starter| learn::BOOK.thumbnails.contains_key(thumbnail_name(starter))));
    }
}
