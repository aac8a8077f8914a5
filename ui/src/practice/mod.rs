//! The Practice page.

mod controls;
mod exercise;
mod guidance;
mod nothing_due;
mod openings;
mod reading;
mod run;
#[cfg(test)]
mod samples;
mod topics;

pub(crate) use exercise::{Exercise, pause_to_proceed};
use leptos::prelude::*;
use oakboard_practice::{Drill, Pattern};
use oakboard_protocol::{
    Change, Cost, Difficulty, DrillRecord, GetOverview, ImportFiles, Overview, RemovePuzzles, Suggestion, Topic,
};
use oakboard_text::text;
use openings::Openings;
pub(crate) use topics::{button, link, thumbnail};

use crate::{
    backend::Backend,
    route,
    widgets::{Button, Menu, Question, SLOT, depend_on, fill_slot, select},
    words,
};

/// The patterns to choose from, the simplest first.
const PATTERNS: [Pattern; 13] = [
    Pattern::HangingPiece,
    Pattern::MateInOne,
    Pattern::Fork,
    Pattern::Defence,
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
            {move || overview.get().map(|it| (next(&it), mistakes(&it), Openings(), tactics(&it), endgames(&it)))}
            {question}
        </main>
    }
}

fn next(overview: &Overview) -> AnyView {
    let (title, reason) = words::practice::suggestion(overview);
    let label = text!(practice_start);
    let (topic, start) = match overview.suggestion {
        Suggestion::Review(game) => {
            (Topic::Mistakes, view! { <a class="button" href=route::link_to_review(game)>{label}</a> }.into_any())
        }
        Suggestion::Practise(topic) => (topic, topics::button(topic, label)),
    };
    let failure = |error| view! { <p class="error-note" role="alert">{words::error(error)}</p> };
    view! {
        <section class="next" aria-label=text!(practice_next)>
            {topics::thumbnail(topic)}
            <div>
                <h2>{title}</h2>
                <p>{reason}</p>
                {overview.failure.as_ref().map(failure)}
            </div>
            {start}
        </section>
    }
    .into_any()
}

fn mistakes(overview: &Overview) -> AnyView {
    let dearest = overview.costs.first().map_or(1, |cost| cost.points.max(1));
    let cost = |&Cost { pattern, mistakes, points }: &Cost| {
        let name = words::practice::pattern(pattern);
        let learn = text!(cost_learn, pattern = name.clone());
        let label = text!(cost_puzzles, pattern = name.clone());
        let puzzles = topics::link(Topic::Puzzles(Some(pattern)), "", text!(practice_puzzles).into_any());
        view! {
            <li>
                <div>
                    {name.text()} " " <span class="aside">"· " {text!(count_times, count = mistakes)}</span>
                    <progress max=dearest value=points aria-label=text!(practice_cost)></progress>
                </div>
                <a href=reading::of_pattern(pattern) aria-label=learn>
                    {text!(practice_learn)}
                </a>
                {puzzles.attr("aria-label", label)}
            </li>
        }
    };
    let onward = match overview.due {
        0 => view! { <a class="button" href=route::GAMES>{text!(practice_choose_game)}</a> }.into_any(),
        _ => topics::button(Topic::Mistakes, text!(practice_mistakes)),
    };
    let has_only_early_cards = overview.due == 0 && overview.cards > 0;
    view! {
        <section class="mistakes">
            <div class="introduction">
                <h2>{text!(topic_mistakes)}</h2>
                <p>{words::practice::cards(overview)}</p>
            </div>
            <div class="buttons">
                {onward}
                {has_only_early_cards.then(|| topics::button(Topic::AllMistakes, text!(practice_all_mistakes)))}
            </div>
            <h3 hidden=overview.costs.is_empty()>{text!(practice_costs)}</h3>
            <ul class="costs">{overview.costs.iter().take(COSTS_SHOWN).map(cost).collect_view()}</ul>
        </section>
    }
    .into_any()
}

fn tactics(overview: &Overview) -> AnyView {
    let rating = fill_slot(&text!(puzzles_rating, rating = SLOT), view! { <b>{overview.rating}</b> });
    let backend = Backend::get();
    let difficulty = backend.select(|state| state.settings.puzzle_difficulty);
    let difficulties = vec![
        (text!(puzzles_easier), Difficulty::Easier),
        (text!(puzzles_usual), Difficulty::Usual),
        (text!(puzzles_harder), Difficulty::Harder),
    ];
    let choose = move |chosen| backend.send(Change::PuzzleDifficulty(chosen));
    let motif = |pattern| topics::tile(Topic::Puzzles(Some(pattern)), None);
    view! {
        <section class="tactics">
            <div class="introduction">
                <h2>{text!(topic_tactics)}</h2>
                <p>{rating} " " {words::practice::puzzles(overview)} " " {(overview.best_run > 0).then(|| text!(run_best, count = overview.best_run))}</p>
            </div>
            <div class="buttons">
                {topics::button(Topic::Puzzles(None), text!(practice_any_puzzle))}
                {(overview.imported > 0).then(|| topics::button(Topic::Imported, text!(topic_imported)))}
                {(overview.failed > 0).then(|| topics::button(Topic::FailedPuzzles, text!(puzzles_failed, count = overview.failed)))}
                {topics::button(Topic::Run, text!(topic_run))}
                {select(text!(puzzles_difficulty), difficulties, move |it| difficulty.get() == it, choose)}
            </div>
            <ul class="tiles patterns" aria-label=text!(practice_motifs)>
                {PATTERNS.map(motif)}
            </ul>
        </section>
    }
    .into_any()
}

fn endgames(overview: &Overview) -> AnyView {
    let drill = |(drill, record): &(Drill, DrillRecord)| {
        topics::tile(Topic::Drill(*drill), Some(words::practice::drill_record(record).text()))
    };
    view! {
        <section class="endgames">
            <div class="introduction">
                <h2>{text!(practice_endgames)}</h2>
                <p>{text!(practice_endgames_about)}</p>
            </div>
            <ul class="tiles drills">{overview.drills.iter().map(drill).collect_view()}</ul>
        </section>
    }
    .into_any()
}
