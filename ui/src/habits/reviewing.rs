//! Starting, pausing and following the brief reviews of the player's games.

use leptos::prelude::*;
use oakboard_protocol::{Change, CountOwnGames, OwnGames};
use oakboard_text::text;

use crate::{
    backend::Backend,
    route,
    widgets::{Button, depend_on},
};

/// The list of games makes its offer only once there are so many.
const WORTH_OFFERING: usize = 10;

pub(super) fn follow_own_games() -> ReadSignal<Option<OwnGames>> {
    let backend = Backend::get();
    let changes = backend.select(|state| (state.counts.games_changed, state.counts.insights_changed));
    backend.query(move || {
        depend_on(changes);
        CountOwnGames
    })
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Stage {
    NoGames,
    Offered,
    Running,
    Paused,
    Done,
}

fn stage(games: OwnGames, is_wanted: bool) -> Stage {
    match games {
        OwnGames { all: 0, .. } => Stage::NoGames,
        _ if games.done == games.all => Stage::Done,
        _ if is_wanted => Stage::Running,
        OwnGames { done: 0, .. } => Stage::Offered,
        _ => Stage::Paused,
    }
}

#[component]
pub(super) fn Reviewing(own_games: ReadSignal<Option<OwnGames>>) -> impl IntoView {
    let backend = Backend::get();
    let is_wanted = backend.select(|state| state.settings.reviews_own_games);
    let games = move || own_games.get().unwrap_or_default();
    let stage = Memo::new(move |_| own_games.get().map(|games| stage(games, is_wanted.get())));
    let is_begun = move || matches!(stage.get(), Some(Stage::Running | Stage::Paused));
    let words = move || {
        let OwnGames { all, done, unreadable } = games();
        match stage.get()? {
            Stage::NoGames => Some(text!(own_games_none)),
            Stage::Offered => Some(text!(own_games_offer, count = all)),
            Stage::Running | Stage::Paused => Some(text!(own_games_progress, done, all)),
            Stage::Done => (unreadable > 0).then(|| text!(own_games_unreadable, count = unreadable)),
        }
    };
    let label = Signal::derive(move || match stage.get() {
        Some(Stage::Running) => text!(own_games_pause),
        Some(Stage::Paused) => text!(own_games_resume),
        _ => text!(own_games_start),
    });
    let hidden = Signal::derive(move || matches!(stage.get(), None | Some(Stage::NoGames | Stage::Done)));
    view! {
        <div class="own-reviews" hidden=move || words().is_none()>
            <p>
                {words}
                <progress hidden=move || !is_begun() aria-label=words max=move || games().all value=move || games().done></progress>
            </p>
            <Button label hidden press=move || backend.send(Change::ReviewsOwnGames(!is_wanted.get_untracked())) />
        </div>
    }
}

/// The offer above the list of games, until it has been taken. It leads to the Progress page.
#[component]
pub(crate) fn ReviewOffer() -> impl IntoView {
    let backend = Backend::get();
    let own_games = follow_own_games();
    let is_wanted = backend.select(|state| state.settings.reviews_own_games);
    let start = move || backend.send_and_then(Change::ReviewsOwnGames(true), |_| route::go_to(route::PROGRESS));
    move || {
        let games = own_games
            .get()
            .filter(|&games| games.all >= WORTH_OFFERING && stage(games, is_wanted.get()) == Stage::Offered)?;
        Some(view! {
            <div class="name-offer">
                <div>
                    <p>{text!(own_games_offer, count = games.all)}</p>
                </div>
                <Button label=text!(own_games_start) class="primary" press=start />
            </div>
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_offered_until_it_begins_and_can_be_paused_until_it_is_done() {
        let stages = [(0, 0, true), (9, 0, false), (9, 0, true), (9, 4, false), (9, 9, true)]
            .map(|(all, done, is_wanted)| stage(OwnGames { all, done, unreadable: 0 }, is_wanted));
        assert_eq!(stages, [Stage::NoGames, Stage::Offered, Stage::Running, Stage::Paused, Stage::Done]);
    }
}
