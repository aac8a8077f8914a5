//! The Settings dialog, and the choices that it shares with New game.

use leptos::prelude::*;
use oakboard_protocol::{Change, FirstMove, Scheme, Step, Theme};

use crate::{
    backend::Backend,
    widgets::{Button, Choice, Dialog, Toggle},
    words,
};

#[component]
pub(crate) fn SettingsDialog(close: Callback<()>, #[prop(into)] about: Callback<()>) -> impl IntoView {
    let waits = Backend::get().select(|view| view.game.settings_wait);
    let themes = vec![("Oak", Change::Theme(Theme::Oak)), ("Classic", Change::Theme(Theme::Classic))];
    let schemes = [("System", Scheme::System), ("Light", Scheme::Light), ("Dark", Scheme::Dark)];
    view! {
        <Dialog title="Settings" close>
            <div class="dialog-body columns">
                <div>
                    <LevelChoice />
                    <FirstMoveChoice />
                </div>
                <div>
                    <Choice legend="Board" options=themes />
                    <Choice
                        legend="Light or dark"
                        options=schemes.map(|(label, scheme)| (label, Change::Scheme(scheme))).to_vec()
                    />
                    <div>
                        <Toggle label="Sound" change=Change::Sound />
                        <Toggle label="Coordinates" change=Change::Coordinates />
                        <Toggle label="Show legal moves" change=Change::ShowTargets />
                        <Toggle label="Always promote to a queen" change=Change::AlwaysQueen />
                        <Toggle label="Confirm each move" change=Change::ConfirmMoves />
                        <Toggle label="Show what the computer attacks" change=Change::ShowAttacks />
                        <Toggle label="Stop me after a blunder" change=Change::StopAfterBlunder />
                    </div>
                </div>
            </div>
            <footer>
                <p aria-live="polite">{move || waits.get().then_some(words::APPLIES_TO_NEXT_GAME)}</p>
                <Button label="About" class="quiet" press=about />
                <Button label="Done" class="primary" press=close />
            </footer>
        </Dialog>
    }
}

#[component]
pub(crate) fn FirstMoveChoice() -> impl IntoView {
    let options = [("You", FirstMove::Player), ("Computer", FirstMove::Computer), ("Random", FirstMove::Random)];
    view! {
        <Choice legend="Who moves first" options=options.map(|(label, who)| (label, Change::FirstMove(who))).to_vec() />
    }
}

/// The five names, and a slider for the steps between them.
#[component]
pub(crate) fn LevelChoice() -> impl IntoView {
    let backend = Backend::get();
    let level = backend.select(|view| view.settings.level);
    let named = move |(step, name, manner): (Step, &'static str, &'static str)| {
        let chosen = move || level.get() == step;
        view! {
            <label class:chosen=chosen>
                <input
                    type="radio"
                    name="level"
                    prop:checked=chosen
                    on:change=move |_| backend.change(Change::Level(step))
                />
                <strong>{name}</strong>
                <span>{manner}</span>
            </label>
        }
    };
    let slide =
        move |value: String| value.parse().ok().and_then(Step::new).map(|step| backend.change(Change::Level(step)));
    view! {
        <fieldset>
            <legend>"Level"</legend>
            <div class="levels">{words::LEVELS.map(named)}</div>
            <label class="slider">
                <span>{move || words::step_on_ladder(level.get())}</span>
                <input
                    type="range"
                    min=Step::BEGINNER.number()
                    max=Step::EXPERT.number()
                    prop:value=move || level.get().number()
                    on:input:target=move |event| _ = slide(event.target().value())
                />
            </label>
        </fieldset>
    }
}
