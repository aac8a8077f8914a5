//! The dialog that starts a game from a position.

use leptos::prelude::*;
use oakboard_protocol::{GameConfig, GetLine, Leaving, PlayRequest, Start};
use oakboard_rules::Color;
use oakboard_text::text;

use crate::{
    backend::Backend,
    route,
    widgets::{Button, Dialog, LevelChoice, SideChoice},
};

/// A dialog that starts a game from `fen`, or else from the line on the analysis board. It changes no setting.
#[component]
pub(crate) fn PlayFromHereDialog(
    turn: Color,
    #[prop(optional)] fen: Option<String>,
    close: Callback<()>,
) -> impl IntoView {
    let backend = Backend::get();
    let side = RwSignal::new(turn);
    let level = RwSignal::new(backend.peek(|state| state.settings.level));
    let start = move || {
        let opponent = Some(level.get_untracked().into());
        let color = Some(side.get_untracked());
        let clock = backend.peek(|state| state.settings.clock);
        let play_from = move |start| {
            let config = Some(GameConfig { opponent, color, clock, start });
            backend
                .play_and_then(PlayRequest::NewGame { config, leaving: Leaving::Keep }, || route::go_to(route::PLAY));
        };
        match fen.clone() {
            Some(fen) => play_from(Start::Line { fen, moves: Vec::new() }),
            None => backend.send_and_then(GetLine, move |line| {
                if let Some(line) = line {
                    play_from(line);
                }
            }),
        }
        close.run(());
    };
    let in_progress = backend.select(|state| state.game.in_progress);
    view! {
        <Dialog title=text!(analysis_play_on) close>
            <div class="dialog-body stacked">
                <SideChoice
                    legend=text!(analysis_play_on_side)
                    side
                    choose=Callback::new(move |chosen| side.set(chosen))
                />
                <LevelChoice level choose=Callback::new(move |chosen| level.set(chosen)) />
            </div>
            <footer>
                <p>{move || in_progress.get().then(|| text!(analysis_play_on_kept))}</p>
                <Button label=text!(button_go_back) press=close />
                <Button label=text!(button_start_game) class="primary" press=start />
            </footer>
        </Dialog>
    }
}
