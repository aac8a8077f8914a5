//! The plan for today: its card, and the page that it ends on.

mod calendar;
mod plan;

pub(crate) use calendar::{days, follow_calendar, milestones};
use leptos::prelude::*;
use oakboard_protocol::{Change, GetToday, Part, TodayView};
use oakboard_text::text;
pub(crate) use plan::{Plan, topic_of};

use crate::{
    backend::{Backend, State},
    route,
    widgets::{Button, Icon, select},
    words,
};

const MINUTES: [u8; 4] = [5, 10, 20, 30];

pub(crate) type Today = ReadSignal<Option<TodayView>>;

/// Asks for the plan again whenever it may have changed, as long as it `is_shown`.
pub(crate) fn follow_today(is_shown: fn(&State) -> bool) -> Today {
    let backend = Backend::get();
    let causes = backend.select(move |state| {
        let counts = (state.counts.games_changed, state.counts.reviews_ended);
        is_shown(state).then(|| (state.settings.daily_minutes, state.record.clone(), counts))
    });
    // An app that is left open has a new day when it is next looked at.
    let shown = Trigger::new();
    let listener = window_event_listener(leptos::ev::focus, move |_| shown.notify());
    on_cleanup(move || listener.remove());
    backend.query_if(move || {
        shown.track();
        causes.read().as_ref().map(|_| GetToday)
    })
}

fn button(today: Today) -> impl IntoView {
    let plan = Plan::get();
    let has_begun = move || today.read().iter().flat_map(|today| &today.parts).any(|part| part.done > 0);
    let label = Signal::derive(move || if has_begun() { text!(today_continue) } else { text!(today_begin) });
    let hidden = Signal::derive(move || today.read().as_ref().and_then(TodayView::next).is_none());
    view! { <Button label class="primary" press=move || plan.go_on() hidden /> }
}

#[component]
pub(crate) fn TodayCard(today: Today) -> impl IntoView {
    let backend = Backend::get();
    let minutes = backend.select(|state| state.settings.daily_minutes);
    let choice = select(
        text!(today_minutes),
        MINUTES.map(|count| (text!(count_minutes, count), count)).into(),
        move |count| minutes.get() == count,
        move |count| backend.send(Change::DailyMinutes(count)),
    );
    let parts = move || {
        let today = today.get()?;
        let item = |&part: &Part| {
            view! {
                <li class:done=part.is_done() aria-current=(today.next() == Some(part)).then_some("step")>
                    <span class="stone">{part.is_done().then(|| Icon::Tick.view())}</span>
                    {words::today::part(part, &today, backend.names())}
                    {part.is_done().then(|| view! { <span class="visually-hidden">{text!(today_part_done)}</span> })}
                </li>
            }
        };
        let end = today.next().is_none().then(|| view! { <p>{words::today::gains(&today.gains, backend.names())}</p> });
        Some(view! { <ol>{today.parts.iter().map(item).collect_view()}</ol> {end} })
    };
    view! {
        <section class="today" aria-labelledby="today-title">
            <header>
                <h2 id="today-title">{text!(today_title)}</h2>
                {choice}
            </header>
            {parts}
            {button(today)}
        </section>
    }
}

/// The card in one line, for a phone, where the card itself is out of sight under the buttons.
#[component]
pub(crate) fn TodayLine(today: Today) -> impl IntoView {
    let backend = Backend::get();
    let next = Memo::new(move |_| {
        let today = today.get()?;
        Some(words::today::part(today.next()?, &today, backend.names()))
    });
    move || {
        next.get().map(|next| {
            view! {
                <div class="offer today-line">
                    <a href=route::TODAY><strong>{text!(today_title)}</strong> " " {next}</a>
                    {button(today)}
                </div>
            }
        })
    }
}

#[component]
pub(crate) fn TodayPage() -> impl IntoView {
    let calendar = follow_calendar();
    view! {
        <main class="progress today-page">
            <h1 class="visually-hidden">{text!(today_title)}</h1>
            <div class="stacked">
                <TodayCard today=follow_today(|_| true) />
                <a class="way-back" href=route::COURSE>{text!(today_see_course)}</a>
                {move || calendar.read().as_ref().map(milestones)}
            </div>
            <div class="stacked">
                {move || calendar.read().as_ref().map(days)}
            </div>
        </main>
    }
}
