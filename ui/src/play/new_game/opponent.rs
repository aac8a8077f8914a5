//! The choice of whom to play.

use leptos::prelude::*;
use oakboard_human::{Character, Estimate, Rating};
use oakboard_protocol::{Change, Opponent, OpponentId, Settings, Step};
use oakboard_text::text;

use crate::{
    backend::Backend,
    progress::StartQuestion,
    settings::{Choice, Form},
    widgets::{Slider, portrait},
    words::{self, players},
};

/// The steps of the slider for any rating.
const RATING_STEP: u16 = 10;

/// What is chosen, as far as it decides which controls are shown.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Character(Character),
    Matched,
    Rated,
    Friend,
    Ladder,
}

impl Kind {
    fn of(settings: &Settings) -> Self {
        match (settings.opponent, settings.level) {
            (Opponent::Friend, _) => Self::Friend,
            (Opponent::Matched, _) => Self::Matched,
            (Opponent::Computer, OpponentId::Character(character)) => Self::Character(character),
            (Opponent::Computer, OpponentId::Rated(_)) => Self::Rated,
            (Opponent::Computer, OpponentId::Ladder(_)) => Self::Ladder,
        }
    }
}

fn choose(form: Form, opponent: OpponentId) {
    form.change(Change::Opponent(Opponent::Computer));
    form.change(Change::Level(opponent));
}

/// Returns one radio button. They are all one group, whichever row they are in.
fn option(name: String, content: AnyView, is_chosen: Signal<bool>, choose: Callback<()>) -> AnyView {
    view! {
        <label class:chosen=is_chosen>
            <input type="radio" name="opponent" aria-label=name prop:checked=is_chosen on:change=move |_| choose.run(()) />
            {content}
        </label>
    }
    .into_any()
}

/// The characters, the other kinds of opponent, and more about the one that is chosen. `start` takes the answer to Match
/// me's question, and without it Match me is not offered.
#[component]
pub(super) fn OpponentChoice(form: Form, start: Option<RwSignal<Estimate>>) -> impl IntoView {
    let kind = Memo::new(move |_| Kind::of(&form.settings.read()));
    let is = move |opponent| {
        Signal::derive(move || form.settings.with(|it| it.opponent == Opponent::Computer && it.level == opponent))
    };
    let pick = move |opponent| Callback::new(move |()| choose(form, opponent));
    let character = move |character: Character| {
        let opponent = OpponentId::Character(character);
        let name = character.name().text();
        let label = words::joined([name.clone(), players::rating(character.rating()).text()]);
        let content = view! {
            {portrait(character)}
            <strong>{name}</strong>
            <small>{opponent.rating()}</small>
        };
        option(label, content.into_any(), is(opponent), pick(opponent))
    };
    let level = move |level: players::NamedLevel| {
        option(level.name.text(), level.name.text().into_any(), is(level.step.into()), pick(level.step.into()))
    };
    let other = move |name: String, this: Kind, choose: Callback<()>| {
        option(name.clone(), name.into_any(), Signal::derive(move || kind.get() == this), choose)
    };
    let change = move |opponent| Callback::new(move |()| form.change(Change::Opponent(opponent)));
    let any_rating = Callback::new(move |()| {
        let rating = Rating::matched_to(form.settings.read_untracked().level.rating());
        choose(form, OpponentId::Rated(rating));
    });
    view! {
        <fieldset class="opponents">
            <legend>{text!(new_game_opponent)}</legend>
            <div class="characters" role="group" aria-label=text!(opponent_characters)>
                {Character::all().map(character).collect_view()}
            </div>
            <div class="segments">
                {start.map(|_| other(text!(opponent_matched), Kind::Matched, change(Opponent::Matched)))}
                {other(text!(opponent_any_rating), Kind::Rated, any_rating)}
                {other(text!(opponent_friend), Kind::Friend, change(Opponent::Friend))}
            </div>
            <div class="segments levels" role="group" aria-label=text!(new_game_levels)>
                {players::named_levels().map(level)}
            </div>
            <div class="about-opponent">{move || particulars(form, kind.get(), start)}</div>
        </fieldset>
    }
}

/// Returns what there is to say or to choose about one kind of opponent.
fn particulars(form: Form, kind: Kind, start: Option<RwSignal<Estimate>>) -> AnyView {
    let said = |text: Signal<String>| view! { <p class="aside" aria-live="polite">{text}</p> };
    let chosen = move || form.settings.read().level;
    let manner = Signal::derive(move || words::new_game::manner(chosen()));
    match kind {
        Kind::Character(character) => {
            let [animal, ..] = players::about(character);
            view! {
                <p>
                    <strong>{text!(character_heading, name = character.name(), animal)}</strong>
                    <span class="aside">{players::rating(character.rating()).text()}</span>
                </p>
                {said(manner)}
            }
            .into_any()
        }
        Kind::Matched => {
            let backend = Backend::get();
            if let Some(start) = start
                && backend.peek(|state| state.record.wants_start())
            {
                return view! { <StartQuestion start /> }.into_any();
            }
            let next = OpponentId::matched_to(backend.peek(|state| state.record.strength()));
            said(text!(opponent_matched_manner, opponent = players::opponent(next)).into()).into_any()
        }
        Kind::Rated => {
            let rating = move || Rating::nearest(chosen().rating().into());
            view! {
                <Slider
                    label=Signal::derive(move || players::rating(rating()).text())
                    range=Rating::LOWEST.points()..=Rating::HIGHEST.points()
                    step=RATING_STEP
                    value=Signal::derive(move || rating().points())
                    slide=move |points: u16| choose(form, OpponentId::Rated(Rating::nearest(points.into())))
                />
                {said(manner)}
            }
            .into_any()
        }
        Kind::Ladder => {
            let step = move || if let OpponentId::Ladder(step) = chosen() { step } else { Step::BEGINNER };
            let slide = move |number: u16| {
                if let Some(step) = number.try_into().ok().and_then(Step::new) {
                    choose(form, step.into());
                }
            };
            view! {
                <Slider
                    label=Signal::derive(move || players::step_on_ladder(step()).text())
                    range=Step::BEGINNER.number().into()..=Step::EXPERT.number().into()
                    value=Signal::derive(move || step().number().into())
                    slide
                />
                {said(manner)}
            }
            .into_any()
        }
        Kind::Friend => {
            let others = Backend::get().peek(|state| state.profiles.others().cloned().collect::<Vec<_>>());
            let partners = (!others.is_empty()).then(|| {
                let profiles = others.into_iter().map(|other| (other.name, Change::Partner(Some(other.id))));
                let options = profiles.chain([(text!(partner_guest), Change::Partner(None))]).collect();
                view! { <div class="partners"><Choice form name="partner" legend=text!(partner_legend) options /></div> }
            });
            let has_partner = move || form.settings.read().partner.is_some();
            let manner = move || if has_partner() { text!(partner_manner) } else { text!(opponent_friend_manner) };
            (partners, said(Signal::derive(manner))).into_any()
        }
    }
}
