//! The New game dialog.

use leptos::prelude::*;
use oakboard_protocol::{Change, Changes, KeptGame, Leaving, Opponent, PlayRequest, Settings, TimeControl};
use oakboard_rules::Variant;
use oakboard_text::text;

use crate::{
    backend::Backend,
    settings::{Choice, FirstMoveSetting, Form, LevelSetting},
    widgets::Dialog,
    words,
};

/// The time controls, as minutes and seconds more for every move.
const CLOCKS: [(u16, u16); 5] = [(3, 2), (5, 3), (10, 5), (15, 10), (30, 20)];

fn clocks() -> Vec<(String, Change)> {
    let mut options = vec![(text!(new_game_no_clock), Change::Clock(None))];
    for (minutes, increment) in CLOCKS {
        let clock = TimeControl { seconds: minutes * 60, increment };
        options.push((format!("{minutes}+{increment}"), Change::Clock(Some(clock))));
    }
    options
}

fn opponents() -> Vec<(String, Change)> {
    vec![
        (text!(opponent_computer), Change::Opponent(Opponent::Computer)),
        (text!(opponent_friend), Change::Opponent(Opponent::Friend)),
    ]
}

fn variants() -> Vec<(String, Change)> {
    vec![
        (text!(new_game_standard), Change::Variant(Variant::Standard)),
        (text!(new_game_chess960), Change::Variant(Variant::Chess960)),
    ]
}

/// Returns the changes that make these choices the ones for a new game.
fn choices(settings: Settings) -> Changes {
    Changes(vec![
        Change::Opponent(settings.opponent),
        Change::Level(settings.level),
        Change::FirstMove(settings.first_move),
        Change::Variant(settings.variant),
        Change::Clock(settings.clock),
    ])
}

/// A dialog whose choices change nothing until a game is started with them.
#[component]
pub(super) fn NewGameDialog(close: Callback<()>) -> impl IntoView {
    let backend = Backend::get();
    let form = Form::draft(backend);
    let settings = form.settings;
    let against_computer = Memo::new(move |_| settings.get().opponent == Opponent::Computer);
    let in_progress = backend.select(|state| state.game.in_progress);
    let kept = backend.select(|state| state.kept.clone());
    let button = move |label: String, class: &'static str, request: PlayRequest| {
        let press = move |_| {
            if matches!(request, PlayRequest::NewGame { .. }) {
                backend.send(choices(settings.get_untracked()));
            }
            backend.play(request.clone());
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
                <span>{words::new_game::kept_game(&game, now)}</span>
                {button(text!(button_resume), "", PlayRequest::Resume(game.id))}
            </li>
        }
    };
    let kept_games = move || {
        let games = Some(kept.get()).filter(|games| !games.is_empty())?;
        Some(view! {
            <section class="kept">
                <h3>{text!(new_game_kept)}</h3>
                <ul>{games.into_iter().map(resume).collect_view()}</ul>
            </section>
        })
    };
    let new_game = |leaving| PlayRequest::NewGame { config: None, leaving };
    let starts = move || match in_progress.get() {
        true => vec![
            button(text!(new_game_resign), "", new_game(Leaving::Resign)),
            button(text!(new_game_keep), "primary", new_game(Leaving::Keep)),
        ],
        false => vec![button(text!(button_start_game), "primary", new_game(Leaving::Keep))],
    };
    view! {
        <Dialog title=text!(new_game_title) close>
            <div class="dialog-body columns">
                <fieldset disabled=move || !against_computer.get() aria-label=text!(opponent_computer)>
                    <LevelSetting form />
                </fieldset>
                <div>
                    <Choice form name="opponent" legend=text!(new_game_opponent) options=opponents() />
                    <fieldset disabled=move || !against_computer.get()>
                        <FirstMoveSetting form />
                    </fieldset>
                    <Choice form name="variant" legend=text!(new_game_variant) options=variants() />
                    <Choice form name="clock" legend=text!(new_game_clock) options=clocks() />
                    <p class="aside">{move || words::new_game::terms(&settings.get())}</p>
                </div>
                {kept_games}
            </div>
            <footer>
                <p>
                    {move || in_progress.get().then(|| text!(new_game_in_progress))}
                </p>
                <button type="button" on:click=move |_| close.run(())>
                    {text!(button_go_back)}
                </button>
                {starts}
            </footer>
        </Dialog>
    }
}
