//! The Practice page.

mod exercise;
mod guidance;
mod reading;

pub(crate) use exercise::Exercise;
use leptos::prelude::*;
use oakboard_practice::{Drill, Pattern};
use oakboard_protocol::{Cost, DrillRecord, GetOverview, ImportFiles, Overview, RemovePuzzles, Suggestion, Topic};
use oakboard_rules::{Color, Role};
use oakboard_text::text;

use crate::{
    backend::Backend,
    board::Figure,
    route,
    widgets::{Button, Icon, Menu, Question, SLOT, depend_on, fill_slot, scroll_to_top},
    words,
};

/// The patterns to choose from, the simplest first.
const PATTERNS: [Pattern; 12] = [
    Pattern::HangingPiece,
    Pattern::MateInOne,
    Pattern::Fork,
    Pattern::BackRankMate,
    Pattern::Pin,
    Pattern::Skewer,
    Pattern::MateInTwo,
    Pattern::DiscoveredAttack,
    Pattern::Promotion,
    Pattern::TrappedPiece,
    Pattern::RemovedDefender,
    Pattern::LongerMate,
];
const COSTS_SHOWN: usize = 5;

#[component]
pub(crate) fn Practice() -> impl IntoView {
    let backend = Backend::get();
    let changes = backend.select(|state| state.counts.games_changed);
    let overview = backend.query(move || {
        depend_on(changes);
        GetOverview
    });
    let removing = RwSignal::new(false);
    let question = move || {
        let text = text!(practice_remove_warning);
        let agree = Callback::new(move |()| backend.spawn(RemovePuzzles));
        let close = Callback::new(move |()| removing.set(false));
        let title = text!(practice_remove_title);
        removing.get().then(|| view! { <Question title text yes=text!(practice_remove_agree) agree close /> })
    };
    scroll_to_top();
    view! {
        <main class="practice">
            <header>
                <h1>{text!(tab_practice)}</h1>
                <Menu>
                    <Button label=text!(practice_import) press=move || backend.spawn(ImportFiles::Puzzles) />
                    <Button
                        label=text!(practice_remove)
                        press=move || removing.set(true)
                        hidden=Signal::derive(move || overview.read().as_ref().is_none_or(|it| it.imported == 0))
                    />
                </Menu>
            </header>
            {move || overview.get().map(|it| (next(&it), mistakes(&it), tactics(&it), endgames(&it)))}
            {question}
        </main>
    }
}

fn next(overview: &Overview) -> AnyView {
    let (title, reason) = words::practice::suggestion(overview);
    let link = match overview.suggestion {
        Suggestion::Review(game) => route::link_to_review(game),
        Suggestion::Practise(topic) => route::link_to_topic(topic),
    };
    let failure = |error| view! { <p class="error-note" role="alert">{words::error(error)}</p> };
    view! {
        <section class="next" aria-label=text!(practice_next)>
            <Figure piece=Role::Knight.of(Color::White) />
            <div>
                <h2>{title}</h2>
                <p>{reason}</p>
                {overview.failure.as_ref().map(failure)}
            </div>
            <a class="button" href=link>
                {text!(practice_start)}
            </a>
        </section>
    }
    .into_any()
}

fn mistakes(overview: &Overview) -> AnyView {
    let dearest = overview.costs.first().map_or(1, |cost| cost.points.max(1));
    let cost = |&Cost { pattern, mistakes, points }: &Cost| {
        let name = words::practice::pattern(pattern);
        let learn = text!(cost_learn, pattern = name.clone());
        let puzzles = text!(cost_puzzles, pattern = name.clone());
        view! {
            <li>
                <div>
                    {name.text()} " " <span class="aside">"· " {text!(count_times, count = mistakes)}</span>
                    <progress max=dearest value=points aria-label=text!(practice_cost)></progress>
                </div>
                <a href=reading::of_pattern(pattern) aria-label=learn>
                    {text!(practice_learn)}
                </a>
                <a href=route::link_to_topic(Topic::Puzzles(Some(pattern))) aria-label=puzzles>
                    {text!(practice_puzzles)}
                </a>
            </li>
        }
    };
    let (link, label) = match overview.due {
        0 => (route::GAMES.into(), text!(practice_choose_game)),
        _ => (route::link_to_topic(Topic::Mistakes), text!(practice_mistakes)),
    };
    view! {
        <section class="mistakes">
            <h2>{text!(topic_mistakes)}</h2>
            <p>{words::practice::cards(overview)}</p>
            <a class="button" href=link>
                {label}
            </a>
            <h3>{text!(practice_costs)}</h3>
            <p class="placeholder" hidden=!overview.costs.is_empty()>
                {text!(practice_costs_empty)}
            </p>
            <ul class="costs">{overview.costs.iter().take(COSTS_SHOWN).map(cost).collect_view()}</ul>
        </section>
    }
    .into_any()
}

fn tactics(overview: &Overview) -> AnyView {
    let choice = |pattern| {
        view! {
            <li>
                <a href=route::link_to_topic(Topic::Puzzles(Some(pattern)))>{words::practice::pattern(pattern).text()}</a>
            </li>
        }
    };
    let rating = fill_slot(&text!(puzzles_rating, rating = SLOT), view! { <b>{overview.rating}</b> });
    view! {
        <section class="tactics">
            <h2>{text!(topic_tactics)}</h2>
            <p>{rating} " " {words::practice::puzzles(overview)}</p>
            <a class="button" href=route::link_to_topic(Topic::Puzzles(None))>
                {text!(practice_any_puzzle)}
            </a>
            <h3>{text!(practice_choose_motif)}</h3>
            <ul class="patterns">{PATTERNS.map(choice)}</ul>
        </section>
    }
    .into_any()
}

fn endgames(overview: &Overview) -> AnyView {
    let drill = |(drill, record): &(Drill, DrillRecord)| {
        let (role, side, count) = match drill {
            Drill::TwoRooks => (Role::Rook, Color::White, 2),
            Drill::Queen => (Role::Queen, Color::White, 1),
            Drill::Rook => (Role::Rook, Color::White, 1),
            Drill::PawnWin => (Role::Pawn, Color::White, 1),
            Drill::PawnHold => (Role::Pawn, Color::Black, 1),
        };
        view! {
            <li>
                <a href=route::link_to_topic(Topic::Drill(*drill))>
                    <span class="pieces">
                        {(0..count).map(|_| view! { <Figure piece=role.of(side) /> }).collect_view()}
                    </span>
                    <strong>{words::practice::topic(Topic::Drill(*drill))}</strong>
                    <span class="aside">{words::practice::drill_record(record).text()}</span>
                    {Icon::Next.view()}
                </a>
            </li>
        }
    };
    view! {
        <section class="endgames">
            <h2>{text!(practice_endgames)}</h2>
            <p>{text!(practice_endgames_about)}</p>
            <ul class="drills">{overview.drills.iter().map(drill).collect_view()}</ul>
        </section>
    }
    .into_any()
}
