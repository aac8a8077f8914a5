//! The dialog that starts a game from a position.

use leptos::prelude::*;
use oakboard_protocol::{Change, FirstMove, GameConfig, GetLine, Leaving, PlayRequest, Settings, Start};
use oakboard_rules::Color;
use oakboard_text::{message, text};

use crate::{
    backend::Backend,
    play::{Draft, GameChoices},
    route,
    widgets::{Button, Dialog},
    words,
};

/// Returns the choices that the dialog opens with: the player's side against the usual level, and nothing else.
fn offered(usual: &Settings, side: Color) -> Settings {
    let mut settings = Settings::default();
    settings.apply(Change::Level(usual.level));
    settings.apply(Change::FirstMove(side.choose(FirstMove::Player, FirstMove::Computer)));
    settings
}

/// A dialog that starts a game from `start`, or else from the line on the analysis board. It changes no setting.
#[component]
pub(crate) fn PlayFromHereDialog(
    /// The one that the player is offered.
    side: Color,
    #[prop(optional)] start: Option<Start>,
    close: Callback<()>,
) -> impl IntoView {
    let backend = Backend::get();
    let draft = Draft::new(backend.peek(|state| offered(&state.settings, side)));
    let begin = move || {
        let chosen = GameConfig::new(&draft.settings(), backend.peek(|state| state.record.strength()));
        let play_from = move |start| {
            let config = Some(GameConfig { start, ..chosen });
            backend
                .play_and_then(PlayRequest::NewGame { config, leaving: Leaving::Keep }, || route::go_to(route::PLAY));
        };
        match start.clone() {
            Some(start) => play_from(start),
            None => backend.send_and_then(GetLine, move |line| {
                if let Some(line) = line {
                    play_from(line);
                }
            }),
        }
        close.run(());
    };
    let kept = backend.select(|state| {
        state.game.in_progress.then(|| words::new_game::keeping(message!(analysis_play_on_kept), &state.game))
    });
    view! {
        <Dialog title=text!(analysis_play_on) close>
            <div class="dialog-body stacked new-game">
                <GameChoices draft is_set_up=true />
            </div>
            <footer>
                <p>{kept}</p>
                <Button label=text!(button_go_back) press=close />
                <Button label=text!(button_start_game) class="primary" disabled=draft.is_faulty() press=begin />
            </footer>
        </Dialog>
    }
}

#[cfg(test)]
mod tests {
    use oakboard_protocol::{Step, TimeControl};

    use super::*;

    #[test]
    fn only_the_level_comes_from_the_usual_game() {
        let mut usual = Settings::default();
        for change in
            [Change::Level(Step::HARD.into()), Change::Clock(Some(TimeControl::new(60, 0))), Change::Blindfold(true)]
        {
            usual.apply(change);
        }
        let config = GameConfig::new(&offered(&usual, Color::Black), 0);
        assert_eq!((config.opponent, config.color), (Some(Step::HARD.into()), Some(Color::Black)));
        assert_eq!((config.clock, config.is_blindfold), (None, false));
    }
}
