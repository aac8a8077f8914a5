use leptos::prelude::*;
use oakboard_protocol::{Change, Scheme, Theme};

use crate::{
    backend::Backend,
    widgets::{Button, Choice, Dialog, FirstMoveChoice, LevelChoice, Toggle},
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
