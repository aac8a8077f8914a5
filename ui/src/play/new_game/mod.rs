//! The New game dialog.

mod choices;
mod clock;
mod kept;
mod opponent;

pub(crate) use choices::{Draft, GameChoices};
use kept::KeptGames;
use leptos::prelude::*;
use oakboard_protocol::{Change, Changes, Leaving, Opponent, PlayRequest, SetStart, Settings};
use oakboard_rules::Color;
use oakboard_text::text;

use crate::{
    backend::Backend,
    widgets::{Button, Dialog, Segment, segments},
    words,
};

/// Returns the changes that make these choices the ones that New game offers next.
fn remembered(settings: Settings) -> Changes {
    Changes(vec![
        Change::Opponent(settings.opponent),
        Change::Level(settings.level),
        Change::Partner(settings.partner),
        Change::FirstMove(settings.first_move),
        Change::Variant(settings.variant),
        Change::Clock(settings.clock),
        Change::Blindfold(settings.blindfold),
        Change::PlayToMate(settings.play_to_mate),
    ])
}

/// A dialog whose choices change nothing until a game is started with them.
#[component]
pub(super) fn NewGameDialog(close: Callback<()>) -> impl IntoView {
    let backend = Backend::get();
    let draft = Draft::new(backend.peek(|state| state.settings));
    let in_progress = backend.select(|state| state.game.in_progress);
    let resigning = RwSignal::new(None);
    let start = move || {
        if draft.settings().opponent == Opponent::Matched && backend.peek(|state| state.record.wants_start()) {
            backend.send(SetStart(draft.start.get_untracked()));
        }
        if let Some(side) = resigning.get_untracked() {
            backend.play(PlayRequest::ResignFor(side));
        }
        backend.send(remembered(draft.settings()));
        backend.play(PlayRequest::NewGame { config: None, leaving: Leaving::Keep });
        close.run(());
    };
    view! {
        <Dialog title=text!(new_game_title) close>
            <div class="dialog-body stacked new-game">
                <GameChoices draft />
                <KeptGames close />
            </div>
            <footer>
                {move || in_progress.get().then(|| view! { <LeavingChoice resigning /> })}
                <Button label=text!(button_go_back) press=close />
                <Button label=text!(button_start_game) class="primary" disabled=draft.is_faulty() press=start />
            </footer>
        </Dialog>
    }
}

/// What becomes of the game in progress: it is kept, or a side resigns it.
#[component]
fn LeavingChoice(resigning: RwSignal<Option<Color>>) -> impl IntoView {
    let backend = Backend::get();
    let mut options = vec![(text!(new_game_keep), None)];
    match backend.peek(|state| state.game.computer) {
        Some(computer) => options.push((text!(new_game_resign), Some(!computer.color))),
        None => {
            let label = |side| backend.peek(|state| words::game::resigning(&state.game, side, backend.names()));
            options.extend(Color::ALL.map(|side| (label(side), Some(side))));
        }
    }
    let segment = |(label, side): (String, Option<Color>)| Segment {
        label: label.into(),
        chosen: Memo::new(move |_| resigning.get() == side),
        choose: Callback::new(move |()| resigning.set(side)),
    };
    let warning = backend.peek(|state| words::new_game::is_at_stake(&state.game)).then(|| {
        // It keeps its room, so that nothing moves under the finger.
        view! { <p class="aside leaving" class:unsaid=move || resigning.read().is_some()>{text!(rated_kept)}</p> }
    });
    (segments("leaving", text!(new_game_in_progress), options.into_iter().map(segment).collect()), warning)
}
