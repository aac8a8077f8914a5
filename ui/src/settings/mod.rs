//! The Settings dialog, which holds what is not about one game.

mod controls;
mod language;
mod looks;
mod theme;

pub(crate) use controls::{Choice, Form, Toggle};
use language::LanguageChoice;
use leptos::prelude::*;
use looks::{BoardChoice, PiecesChoice};
use oakboard_protocol::{Change, Scheme};
use oakboard_text::text;
pub(crate) use theme::apply_theme;

use crate::{
    backend::Backend,
    profiles::chip,
    speech::Speech,
    widgets::{Button, Dialog},
};

#[component]
pub(crate) fn SettingsDialog(
    close: Callback<()>,
    #[prop(into)] about: Callback<()>,
    #[prop(into)] profiles: Callback<()>,
) -> impl IntoView {
    let form = Form::live(Backend::get());
    let decided = Backend::get().select(|state| {
        let mut settings = state.settings;
        settings.coach_speaks = Some(settings.speaks_in_play(&state.record));
        settings
    });
    let with_coach_decided = form.showing(decided.into());
    let coach_speaks = |speaks| Change::CoachSpeaks(Some(speaks));
    let schemes = vec![
        (text!(settings_scheme_system), Change::Scheme(Scheme::System)),
        (text!(settings_scheme_light), Change::Scheme(Scheme::Light)),
        (text!(settings_scheme_dark), Change::Scheme(Scheme::Dark)),
    ];
    let own = Backend::get().peek(|state| state.profiles.own().filter(|_| state.profiles.has_several()).cloned());
    let has_several = own.is_some();
    let whose = own.map(|own| {
        view! {
            <p class="whose">
                {chip(own.chip)} <strong>{own.name}</strong> <Button label=text!(profiles_open) press=profiles />
            </p>
        }
    });
    let is_phone = Backend::get().is_phone();
    let vibrates = move || {
        is_phone.get().then(|| view! { <Toggle form label=text!(settings_vibrates) change=Change::Vibrates /> })
    };
    let Speech { has_voice } = Speech::get();
    let reads_aloud = move || {
        has_voice.get().then(|| view! { <Toggle form label=text!(settings_reads_aloud) change=Change::ReadsAloud /> })
    };
    view! {
        <Dialog title=text!(settings_title) close>
            <div class="dialog-body columns">
                {whose}
                <div>
                    <BoardChoice form />
                    <PiecesChoice form />
                    <p class="aside">{text!(settings_low_vision)}</p>
                    <Choice form name="scheme" legend=text!(settings_scheme) options=schemes />
                    <LanguageChoice form />
                </div>
                <div>
                    <fieldset>
                        <legend>{text!(settings_playing)}</legend>
                        <Toggle form label=text!(settings_sound) change=Change::Sound />
                        {vibrates}
                        {reads_aloud}
                        <Toggle form label=text!(settings_coordinates) change=Change::Coordinates />
                        <Toggle form label=text!(settings_always_queen) change=Change::AlwaysQueen />
                        <Toggle form label=text!(settings_confirm_moves) change=Change::ConfirmMoves />
                    </fieldset>
                    <fieldset>
                        <legend>{text!(settings_help)}</legend>
                        <Toggle form label=text!(settings_show_targets) change=Change::ShowTargets />
                        <Toggle form label=text!(settings_show_attacks) change=Change::ShowAttacks />
                        <Toggle form=with_coach_decided label=text!(settings_coach_speaks) change=coach_speaks />
                        <Toggle form label=text!(settings_stop_after_blunder) change=Change::StopAfterBlunder />
                    </fieldset>
                </div>
            </div>
            <footer>
                <Button label=text!(profiles_title) class="quiet" hidden=has_several press=profiles />
                <Button label=text!(settings_about) class="quiet" press=about />
                <Button label=text!(button_done) class="primary" press=close />
            </footer>
        </Dialog>
    }
}
