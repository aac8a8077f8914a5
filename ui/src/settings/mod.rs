//! The Settings dialog.

mod controls;
mod theme;

use controls::Toggle;
pub(crate) use controls::{Choice, FirstMoveSetting, Form, LevelSetting};
use leptos::prelude::*;
use oakboard_protocol::{Change, Scheme, Theme};
use oakboard_text::text;
pub(crate) use theme::apply_theme;

use crate::{
    backend::Backend,
    widgets::{Button, Dialog},
};

#[component]
pub(crate) fn SettingsDialog(close: Callback<()>, #[prop(into)] about: Callback<()>) -> impl IntoView {
    let waits = Backend::get().select(|state| state.game.settings_wait);
    let form = Form::live(Backend::get());
    let themes = vec![
        (text!(settings_theme_oak), Change::Theme(Theme::Oak)),
        (text!(settings_theme_classic), Change::Theme(Theme::Classic)),
    ];
    let schemes = [
        (text!(settings_scheme_system), Scheme::System),
        (text!(settings_scheme_light), Scheme::Light),
        (text!(settings_scheme_dark), Scheme::Dark),
    ];
    view! {
        <Dialog title=text!(settings_title) close>
            <div class="dialog-body columns">
                <div>
                    <LevelSetting form />
                    <FirstMoveSetting form />
                </div>
                <div>
                    <Choice form name="theme" legend=text!(settings_theme) options=themes />
                    <Choice
                        form
                        name="scheme"
                        legend=text!(settings_scheme)
                        options=schemes.map(|(label, scheme)| (label, Change::Scheme(scheme))).to_vec()
                    />
                    <div>
                        <Toggle label=text!(settings_sound) change=Change::Sound />
                        <Toggle label=text!(settings_coordinates) change=Change::Coordinates />
                        <Toggle label=text!(settings_show_targets) change=Change::ShowTargets />
                        <Toggle label=text!(settings_always_queen) change=Change::AlwaysQueen />
                        <Toggle label=text!(settings_confirm_moves) change=Change::ConfirmMoves />
                        <Toggle label=text!(settings_show_attacks) change=Change::ShowAttacks />
                        <Toggle label=text!(settings_stop_after_blunder) change=Change::StopAfterBlunder />
                    </div>
                </div>
            </div>
            <footer>
                <p aria-live="polite">{move || waits.get().then(|| text!(note_next_game))}</p>
                <Button label=text!(settings_about) class="quiet" press=about />
                <Button label=text!(button_done) class="primary" press=close />
            </footer>
        </Dialog>
    }
}
