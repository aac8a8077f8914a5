//! What surrounds every page: the tabs, the app's own dialogs, and the hearing of events.

use leptos::prelude::*;
use oakboard_protocol::{Event, MenuAction, PlayRequest, Tab};
use oakboard_text::text;

use crate::{
    analysis::{AnalysisPage, ChosenSample},
    backend::{Backend, State},
    course::{CoursePage, LessonPage},
    editor::{Arrangement, Editor},
    games::{Games, GamesQuery},
    learn::{Learn, ReadersPlace},
    play::{self, Play, Resuming},
    practice::{Exercise, Practice},
    profiles::{self, BackupQuestion, ProfilesDialog},
    progress::Progress,
    repertoire::RepertoirePage,
    route::{self, Route},
    settings::{self, SettingsDialog},
    speech::Speech,
    system::{self, AboutDialog, Messages, WindowMenu, on_menu_action},
    task::{TaskBar, Tasks},
    today::{Plan, TodayPage},
    widgets::{Icon, OpenDialogs, ignore_stray_taps},
};

#[derive(Clone, Copy)]
enum OpenDialog {
    Settings,
    Profiles,
    About,
}

/// Provides the state that outlives the pages, and hands it every event from the first on.
fn connect(state: State, events: Vec<(u64, Event)>) -> Backend {
    // This comes first, so that a file that the app was opened with can still turn the page.
    for (_, event) in &events {
        if let Event::Reopened(page) = event {
            route::rename(page);
        }
    }
    let backend = Backend::provide(state);
    let tasks = Tasks::provide(GamesQuery::provide());
    let menu = WindowMenu::provide(backend);
    backend.follow_events(events, move |event| match event {
        Event::Menu(action) => menu.hear(*action),
        Event::TestMove(text) => backend.play(PlayRequest::TypeMove { text: text.clone(), ply: 0 }),
        Event::TaskProgress(_) | Event::TaskEnded(_) | Event::Report(_) => tasks.hear(event),
        _ => {}
    });
    backend
}

/// The whole page. `events` are those that came before it.
#[component]
pub(crate) fn App(state: State, events: Vec<(u64, Event)>) -> impl IntoView {
    let backend = connect(state, events);
    let route = route::follow();
    ReadersPlace::provide();
    ChosenSample::provide();
    Speech::provide();
    profiles::restart_on_switch(backend);
    Plan::provide(backend, route);
    let resuming = Resuming::provide(backend);
    let flipped = play::flipped_until_the_next_game(backend);
    settings::apply_theme(backend);
    let notices = system::notices(backend);
    let dialogs = OpenDialogs::provide(notices.clone());
    play::report_visibility(backend, route, dialogs);
    system::keep_to_its_page(route, move || backend.error.read().is_some(), move || backend.error.set(None));
    system::follow_back(backend);
    system::wake_on_input(backend);
    ignore_stray_taps();
    Effect::new(move || {
        route.track();
        system::report_page(backend);
    });

    let open_dialog = RwSignal::new(
        match (backend.peek(|state| state.profiles.asks_who), system::restart_on_new_language(backend)) {
            (true, _) => Some(OpenDialog::Profiles),
            (_, was_in_settings) => was_in_settings.then_some(OpenDialog::Settings),
        },
    );
    let open = move |dialog| move || open_dialog.set(Some(dialog));
    on_menu_action(MenuAction::Settings, open(OpenDialog::Settings));
    on_menu_action(MenuAction::Profiles, open(OpenDialog::Profiles));
    on_menu_action(MenuAction::About, open(OpenDialog::About));
    let close = Callback::new(move |()| open_dialog.set(None));
    let dialog = move || {
        Some(match open_dialog.get()? {
            OpenDialog::Settings => {
                view! { <SettingsDialog close about=open(OpenDialog::About) profiles=open(OpenDialog::Profiles) /> }
                    .into_any()
            }
            OpenDialog::Profiles => view! { <ProfilesDialog close /> }.into_any(),
            OpenDialog::About => view! { <AboutDialog close /> }.into_any(),
        })
    };

    let tabs = [
        (Tab::Play, Icon::Play, text!(tab_play)),
        (Tab::Practice, Icon::Practice, text!(tab_practice)),
        (Tab::Games, Icon::Games, text!(tab_games)),
        (Tab::Learn, Icon::Learn, text!(tab_learn)),
        (Tab::Progress, Icon::Progress, text!(tab_progress)),
    ];
    let tab = move |(tab, icon, name): (Tab, Icon, String)| {
        view! {
            <a href=route::link_to_tab(tab) aria-current=move || (route.read().tab() == tab).then_some("page")>
                {icon.view()}
                {name}
            </a>
        }
    };
    // The Learn pages turn themselves, and keep their search meanwhile.
    let page = Memo::new(move |_| Some(route.get()).filter(|route| !matches!(route, Route::Learn(_))));
    let page = move || match page.get() {
        Some(Route::Play) => view! { <Play flipped /> }.into_any(),
        Some(Route::Practice) => view! { <Practice /> }.into_any(),
        Some(Route::Exercise(topic)) => view! { <Exercise topic /> }.into_any(),
        Some(Route::Repertoire(side)) => view! { <RepertoirePage side /> }.into_any(),
        Some(Route::Games) => view! { <Games /> }.into_any(),
        Some(Route::Analysis { subject, reviews, ply }) => view! { <AnalysisPage subject reviews ply /> }.into_any(),
        Some(Route::Editor(fen)) => view! { <Editor start=Arrangement::of_fen(&fen) /> }.into_any(),
        Some(Route::Course) => view! { <CoursePage /> }.into_any(),
        Some(Route::Lesson(topic)) => view! { <LessonPage topic /> }.into_any(),
        Some(Route::Today) => view! { <TodayPage /> }.into_any(),
        Some(Route::Progress) => view! { <Progress /> }.into_any(),
        Some(Route::Learn(_)) | None => view! { <Learn route /> }.into_any(),
    };
    let own_chip = profiles::own_chip(backend);
    let own_name = backend.select(|state| state.profiles.own().map(|own| own.name.clone()));
    let who = move || {
        Some(view! {
            <button type="button" class="who" title=text!(profiles_open) on:click=move |_| open_dialog.set(Some(OpenDialog::Profiles))>
                {profiles::chip(own_chip.get()?)}
                <span>{own_name}</span>
            </button>
        })
    };
    view! {
        <header class="masthead">
            <span class="brand">{text!(app_name)}</span>
            <nav aria-label=text!(app_pages)>
                {tabs.map(tab)} {who} <button type="button" on:click=move |_| open_dialog.set(Some(OpenDialog::Settings))>
                    {move || own_chip.get().map(profiles::chip)}
                    {Icon::Settings.view()}
                    {text!(tab_settings)}
                </button>
            </nav>
        </header>
        {page}
        <Messages>
            <TaskBar route />
            {notices.run()}
        </Messages>
        {dialog}
        <BackupQuestion />
        {move || resuming.question()}
    }
}
