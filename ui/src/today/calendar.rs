//! The days that were practised, and the milestones. A day without practice is only a day.

use leptos::prelude::*;
use oakboard_human::Character;
use oakboard_protocol::{Calendar, Day, GetCalendar, Milestone};
use oakboard_text::text;

use crate::{
    backend::Backend,
    widgets::{Icon, depend_on, portrait},
    words,
};

pub(crate) fn follow_calendar() -> ReadSignal<Option<Calendar>> {
    let backend = Backend::get();
    let causes = backend.select(|state| (state.record.totals.clone(), state.counts.games_changed));
    backend.query(move || {
        depend_on(causes);
        GetCalendar
    })
}

pub(crate) fn days(Calendar { days, first_weekday, .. }: &Calendar) -> AnyView {
    let weekday = |weekday: u8| view! { <span class="aside">{text!(calendar_weekday, weekday)}</span> };
    let day = |&Day { month, day, was_practised }: &Day| {
        view! { <span class="day" class:done=was_practised title=text!(date_day_month, day, month)>{day}</span> }
    };
    view! {
        <section class="calendar">
            <h2>{text!(calendar_title)}</h2>
            <p>{text!(calendar_days, count = days.iter().filter(|day| day.was_practised).count())}</p>
            <div aria-hidden="true">{(0..7).map(|later| weekday((first_weekday + 6 + later) % 7 + 1)).collect_view()} {days.iter().map(day).collect_view()}</div>
        </section>
    }
    .into_any()
}

pub(crate) fn milestones(calendar: &Calendar) -> AnyView {
    let milestone = |milestone| {
        let is_reached = calendar.milestones.contains(&milestone);
        view! {
            <li class:done=is_reached>
                <span class="stone">{is_reached.then(|| Icon::Tick.view())}</span>
                {words::today::milestone(milestone)}
                {is_reached.then(|| view! { <span class="visually-hidden">{text!(today_part_done)}</span> })}
            </li>
        }
    };
    let character = |character: Character| {
        let is_beaten = calendar.beaten.contains(&character);
        let label = text!(milestone_character, opponent = character.name(), is_beaten);
        view! { <span class:done=is_beaten role="img" aria-label=label.clone() title=label>{portrait(character)}</span> }
    };
    view! {
        <section class="milestones">
            <h2>{text!(milestones_title)}</h2>
            <ul>{Milestone::ALL.map(milestone)}</ul>
            <p>{text!(milestones_beaten, count = calendar.beaten.len(), all = Character::all().count())}</p>
            <div>{Character::all().map(character).collect_view()}</div>
        </section>
    }
    .into_any()
}
