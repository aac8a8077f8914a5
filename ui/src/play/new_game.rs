use leptos::prelude::*;
use oakboard_protocol::{Change, KeptGame, Leaving, Opponent, Request, TimeControl};
use oakboard_rules::Variant;

use crate::{
    backend::Backend,
    widgets::{Choice, Dialog, FirstMoveChoice, LevelChoice},
    words,
};

const fn clock(minutes: u16, increment: u16) -> Change {
    Change::Clock(Some(TimeControl { seconds: minutes * 60, increment }))
}

const CLOCKS: [(&str, Change); 6] = [
    ("None", Change::Clock(None)),
    ("3+2", clock(3, 2)),
    ("5+3", clock(5, 3)),
    ("10+5", clock(10, 5)),
    ("15+10", clock(15, 10)),
    ("30+20", clock(30, 20)),
];
const OPPONENTS: [(&str, Change); 2] =
    [("The computer", Change::Opponent(Opponent::Computer)), ("Two players", Change::Opponent(Opponent::Friend))];
const STARTS: [(&str, Change); 2] =
    [("Normal", Change::Variant(Variant::Standard)), ("Chess960", Change::Variant(Variant::Chess960))];

#[component]
pub(super) fn NewGameDialog(close: Callback<()>) -> impl IntoView {
    let backend = Backend::get();
    let against_computer = backend.select(|view| view.settings.opponent == Opponent::Computer);
    let (in_progress, kept) = (backend.select(|view| view.game.in_progress), backend.select(|view| view.kept.clone()));
    let settings = backend.select(|view| view.settings);
    let button = move |label: &'static str, class: &'static str, request: Request| {
        let press = move |_| {
            backend.send(request.clone());
            close.run(());
        };
        view! {
            <button type="button" class=class on:click=press>
                {label}
            </button>
        }
    };
    let resume = move |game: KeptGame| {
        let now = (js_sys::Date::now() / 1000.0) as u64;
        view! {
            <li>
                <span>{words::kept_game(&game, now)}</span>
                {button("Resume", "", Request::Resume(game.id))}
            </li>
        }
    };
    let kept_games = move || {
        let games = Some(kept.get()).filter(|games| !games.is_empty())?;
        Some(view! {
            <section class="kept">
                <h3>"Kept for later"</h3>
                <ul>{games.into_iter().map(resume).collect_view()}</ul>
            </section>
        })
    };
    let starts = move || match in_progress.get() {
        true => vec![
            button("Resign it", "", Request::NewGame(Leaving::Resign)),
            button("Keep for later", "primary", Request::NewGame(Leaving::Keep)),
        ],
        false => vec![button("Start game", "primary", Request::NewGame(Leaving::Keep))],
    };
    view! {
        <Dialog title="New game" close>
            <div class="dialog-body columns">
                <fieldset disabled=move || !against_computer.get() aria-label="The computer">
                    <LevelChoice />
                </fieldset>
                <div>
                    <Choice legend="Opponent" options=OPPONENTS.to_vec() />
                    <fieldset disabled=move || !against_computer.get()>
                        <FirstMoveChoice />
                    </fieldset>
                    <Choice legend="Starting position" options=STARTS.to_vec() />
                    <Choice legend="Clock" options=CLOCKS.to_vec() />
                    <p class="aside">{move || words::terms(&settings.get())}</p>
                </div>
                {kept_games}
            </div>
            <footer>
                <p>
                    {move || in_progress.get().then_some("You are in the middle of a game. What should happen to it?")}
                </p>
                <button type="button" on:click=move |_| close.run(())>
                    "Go back"
                </button>
                {starts}
            </footer>
        </Dialog>
    }
}
