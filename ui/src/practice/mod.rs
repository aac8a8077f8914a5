//! The Practice page.

mod exercise;
mod reading;

pub(crate) use exercise::Exercise;
use leptos::prelude::*;
use oakboard_practice::{Drill, Pattern};
use oakboard_protocol::{Chore, Cost, Course, DrillRecord, Overview, Suggestion};
use oakboard_rules::{Color, Role};

use crate::{
    backend::Backend,
    board::Figure,
    library::Library,
    route,
    widgets::{Button, Icon, Menu, Question},
    words::{self, practice as said},
};

/// The simplest first.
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
    let (backend, library) = (Backend::get(), Library::get());
    let edition = Memo::new(move |_| library.news.read().edition);
    let overview = backend.follow::<_, Overview>("overview", move || edition.get());
    let removing = RwSignal::new(false);
    let question = move || {
        let text = "Your rating and the built-in puzzles stay. You can import the file again.";
        let (agree, close) = (
            Callback::new(move |()| library.chore(Chore::RemovePuzzles)),
            Callback::new(move |()| removing.set(false)),
        );
        removing
            .get()
            .then(|| view! { <Question title="Remove the imported puzzles?" text yes="Remove" agree close /> })
    };
    window().scroll_to_with_x_and_y(0.0, 0.0);
    view! {
        <main class="practice">
            <header>
                <h1>"Practice"</h1>
                <Menu>
                    <Button label="Import Lichess puzzles" press=move || library.chore(Chore::ImportPuzzles) />
                    <Button
                        label="Remove imported puzzles"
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
    let (title, reason) = said::suggestion(overview);
    let link = match overview.suggestion {
        Suggestion::Review(game) => route::link_to_review(game),
        Suggestion::Practise(course) => route::link_to_course(course),
    };
    view! {
        <section class="next" aria-label="Next for you">
            <Figure piece=Role::Knight.of(Color::White) />
            <div>
                <h2>{title}</h2>
                <p>{reason}</p>
                {overview.trouble.as_ref().map(|error| view! { <p class="trouble" role="alert">{words::error(error)}</p> })}
            </div>
            <a class="button" href=link>
                "Start"
            </a>
        </section>
    }
    .into_any()
}

fn mistakes(overview: &Overview) -> AnyView {
    let dearest = overview.costs.first().map_or(1, |cost| cost.points.max(1));
    let cost = |&Cost { pattern, mistakes, points }: &Cost| {
        let name = said::pattern(pattern);
        view! {
            <li>
                <div>
                    {name} " " <span class="aside">"· " {words::counted(mistakes, "time")}</span>
                    <progress max=dearest value=points aria-label="What it has cost you"></progress>
                </div>
                <a href=reading::of_pattern(pattern) aria-label=format!("Learn: {name}")>
                    "Learn"
                </a>
                <a href=route::link_to_course(Course::Puzzles(Some(pattern))) aria-label=format!("Puzzles: {name}")>
                    "Puzzles"
                </a>
            </li>
        }
    };
    let (link, label) = match overview.due {
        0 => (route::GAMES.into(), "Choose a game to review"),
        _ => (route::link_to_course(Course::Mistakes), "Practise your mistakes"),
    };
    view! {
        <section class="mistakes">
            <h2>"Your mistakes"</h2>
            <p>{said::cards(overview)}</p>
            <a class="button" href=link>
                {label}
            </a>
            <h3>"What costs you most"</h3>
            <p class="awaited" hidden=!overview.costs.is_empty()>
                "The tactics that you miss or allow will be ranked here, each with its lesson and its puzzles."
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
                <a href=route::link_to_course(Course::Puzzles(Some(pattern)))>{said::pattern(pattern)}</a>
            </li>
        }
    };
    view! {
        <section class="tactics">
            <h2>"Tactics"</h2>
            <p>"Your puzzle rating is " <b>{overview.rating}</b> ". " {said::puzzles(overview)}</p>
            <a class="button" href=route::link_to_course(Course::Puzzles(None))>
                "Any puzzle"
            </a>
            <h3>"Or choose a motif"</h3>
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
                <a href=route::link_to_course(Course::Drill(*drill))>
                    <span class="pieces">
                        {(0..count).map(|_| view! { <Figure piece=role.of(side) /> }).collect_view()}
                    </span>
                    <strong>{said::course(Course::Drill(*drill))}</strong>
                    <span class="aside">{said::drill_record(record)}</span>
                    {Icon::Next.view()}
                </a>
            </li>
        }
    };
    view! {
        <section class="endgames">
            <h2>"Endgames"</h2>
            <p>"From a new position each time, against the best defence."</p>
            <ul class="drills">{overview.drills.iter().map(drill).collect_view()}</ul>
        </section>
    }
    .into_any()
}
