//! The choices for a game: who and which colour, and the rest folded away.

use leptos::prelude::*;
use oakboard_human::Estimate;
use oakboard_protocol::{Change, FirstMove, Opponent, Settings};
use oakboard_rules::{Color, Variant};
use oakboard_text::text;

use super::{clock::ClockChoice, opponent::OpponentChoice};
use crate::{
    backend::Backend,
    settings::{Choice, Form, Toggle},
    words,
};

/// Choices that are being made, and have changed nothing yet.
#[derive(Clone, Copy)]
pub(crate) struct Draft {
    form: Form,
    /// Why the clock that is typed in cannot be used.
    fault: RwSignal<Option<String>>,
    /// Where the rating is to start, if Match me has to ask.
    pub(super) start: RwSignal<Estimate>,
}

impl Draft {
    pub(crate) fn new(mut settings: Settings) -> Self {
        let is_here = |partner| Backend::get().peek(|state| state.profiles.others().any(|other| other.id == partner));
        settings.partner.take_if(|partner| !is_here(*partner));
        Self {
            form: Form::draft(settings),
            fault: RwSignal::new(None),
            start: RwSignal::new(Estimate::KNOWS_THE_MOVES),
        }
    }

    pub(crate) fn settings(self) -> Settings {
        self.form.settings.get_untracked()
    }

    /// Returns whether no game can be started from it as it is.
    pub(crate) fn is_faulty(self) -> Signal<bool> {
        Signal::derive(move || self.fault.read().is_some())
    }
}

#[component]
pub(crate) fn GameChoices(
    draft: Draft,
    /// The game goes on from a position, so there is no start to choose.
    #[prop(optional)]
    is_set_up: bool,
) -> impl IntoView {
    let Draft { form, fault, .. } = draft;
    let is_with_a_guest =
        Memo::new(move |_| form.settings.with(|it| it.opponent == Opponent::Friend && it.partner.is_none()));
    let names = Backend::get().names();
    let side = |side| text!(side_label, side = names.side(side));
    let colors = vec![
        (side(Color::White), Change::FirstMove(FirstMove::Player)),
        (side(Color::Black), Change::FirstMove(FirstMove::Computer)),
        (text!(new_game_random_color), Change::FirstMove(FirstMove::Random)),
    ];
    let variants = vec![
        (text!(new_game_standard), Change::Variant(Variant::Standard)),
        (text!(new_game_chess960), Change::Variant(Variant::Chess960)),
    ];
    let start =
        (!is_set_up).then(|| view! { <Choice form name="variant" legend=text!(new_game_variant) options=variants /> });
    // A fault stays in sight when its field is folded away, since it keeps the game from starting.
    let in_short = move || fault.get().unwrap_or_else(|| words::new_game::in_short(&form.settings.get(), is_set_up));
    view! {
        <OpponentChoice form start=(!is_set_up).then_some(draft.start) />
        <fieldset disabled=is_with_a_guest>
            <Choice form name="color" legend=text!(new_game_color) options=colors />
        </fieldset>
        <details>
            <summary>
                <strong>{text!(new_game_more)}</strong>
                <span class:error-note=draft.is_faulty()>{in_short}</span>
            </summary>
            <div class="stacked">
                <ClockChoice form fault />
                {start}
                <Toggle form label=text!(new_game_blindfold) change=Change::Blindfold />
                {(!is_set_up)
                    .then(|| view! { <Toggle form label=text!(new_game_play_to_mate) change=Change::PlayToMate /> })}
                <p class="aside">{move || words::new_game::terms(&form.settings.get(), is_set_up)}</p>
            </div>
        </details>
    }
}
