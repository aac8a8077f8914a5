//! The choice of a clock: one of the usual ones, or any other.

use std::ops::RangeInclusive;

use leptos::{html, prelude::*};
use oakboard_protocol::{Change, Opponent, TimeControl};
use oakboard_rules::Color;
use oakboard_text::text;

use crate::{
    backend::Backend,
    settings::Form,
    widgets::{Segment, segments},
    words::new_game::{clock, minutes},
};

const USUAL: [TimeControl; 5] = [
    TimeControl::new(180, 2),
    TimeControl::new(300, 3),
    TimeControl::new(600, 5),
    TimeControl::new(900, 10),
    TimeControl::new(1800, 20),
];
/// What the fields start from when there is no clock yet.
const SUGGESTED: TimeControl = TimeControl::new(600, 0);
const SECONDS: RangeInclusive<u16> = 15..=300 * 60;
const MOST_BONUS: u16 = 180;

/// A clock as it is being typed.
#[derive(Clone, Debug, PartialEq)]
struct Fields {
    own: String,
    /// Empty when it is the same.
    opponent: String,
    bonus: String,
    is_delay: bool,
}

impl Fields {
    fn of(control: TimeControl) -> Self {
        Self {
            own: minutes(control.seconds),
            opponent: control.opponent_seconds.map(minutes).unwrap_or_default(),
            bonus: control.increment.to_string(),
            is_delay: control.is_delay,
        }
    }

    /// Returns the clock, or a sentence on the field that makes no sense.
    fn read(&self) -> Result<TimeControl, String> {
        let seconds = read_minutes(&self.own)?;
        let opponent_seconds = if self.opponent.trim().is_empty() { seconds } else { read_minutes(&self.opponent)? };
        let bonus = if self.bonus.trim().is_empty() { Some(0) } else { self.bonus.trim().parse().ok() };
        let increment =
            bonus.filter(|&bonus| bonus <= MOST_BONUS).ok_or_else(|| text!(clock_bad_bonus, most = MOST_BONUS))?;
        Ok(TimeControl {
            seconds,
            increment,
            is_delay: self.is_delay && increment > 0,
            opponent_seconds: (opponent_seconds != seconds).then_some(opponent_seconds),
        })
    }
}

/// Reads minutes, with a decimal point or comma, and returns seconds.
fn read_minutes(typed: &str) -> Result<u16, String> {
    let minutes_typed: f64 = typed.trim().replace(',', ".").parse().unwrap_or_default();
    // The cast saturates, so that anything absurd falls outside the range.
    let seconds = (minutes_typed * 60.0).round() as u16;
    if SECONDS.contains(&seconds) {
        Ok(seconds)
    } else {
        Err(text!(clock_bad_minutes, least = minutes(*SECONDS.start()), most = minutes(*SECONDS.end())))
    }
}

#[component]
pub(super) fn ClockChoice(form: Form, fault: RwSignal<Option<String>>) -> impl IntoView {
    let chosen = Memo::new(move |_| form.settings.read().clock);
    let is_other = RwSignal::new(chosen.get_untracked().is_some_and(|control| !USUAL.contains(&control)));
    let usual = |control: Option<TimeControl>| Segment {
        label: control.map_or_else(|| text!(new_game_no_clock), clock).into(),
        chosen: Memo::new(move |_| !is_other.get() && chosen.get() == control),
        choose: Callback::new(move |()| {
            is_other.set(false);
            fault.set(None);
            form.change(Change::Clock(control));
        }),
    };
    let other = Segment {
        label: text!(clock_other).into(),
        chosen: Memo::new(move |_| is_other.get()),
        choose: Callback::new(move |()| is_other.set(true)),
    };
    let options = [None].into_iter().chain(USUAL.map(Some)).map(usual).chain([other]).collect();
    view! {
        {segments("clock", text!(new_game_clock), options)}
        {move || is_other.get().then(|| view! { <OtherClock form fault /> })}
    }
}

#[component]
fn OtherClock(form: Form, fault: RwSignal<Option<String>>) -> impl IntoView {
    let backend = Backend::get();
    let fields = RwSignal::new(Fields::of(form.settings.get_untracked().clock.unwrap_or(SUGGESTED)));
    Effect::new(move || {
        let control = fields.with(Fields::read);
        if let Ok(control) = control {
            form.change(Change::Clock(Some(control)));
        }
        fault.set(control.err());
    });
    let field = move |label: Signal<String>, text: fn(&mut Fields) -> &mut String, placeholder: Option<String>| {
        view! {
            <label>
                <span>{label}</span>
                <input
                    type="text"
                    inputmode="decimal"
                    maxlength="6"
                    autocomplete="off"
                    placeholder=placeholder
                    value=text(&mut fields.get_untracked()).clone()
                    on:input:target=move |event| *text(&mut fields.write()) = event.target().value()
                />
            </label>
        }
    };
    let whose = move |side: Color| {
        Signal::derive(move || match form.settings.read().opponent {
            Opponent::Friend => text!(clock_minutes_of, side = backend.names().side(side)),
            _ if side == Color::White => text!(clock_own_minutes),
            _ => text!(clock_computers_minutes),
        })
    };
    let kind = |label: String, is_delay: bool| Segment {
        label: label.into(),
        chosen: Memo::new(move |_| fields.read().is_delay == is_delay),
        choose: Callback::new(move |()| fields.write().is_delay = is_delay),
    };
    let kinds = vec![kind(text!(clock_increment), false), kind(text!(clock_delay), true)];
    let block = NodeRef::<html::Div>::new();
    // On a small screen the fields would open below the dialog's foot.
    block.on_load(move |block| {
        request_animation_frame(move || block.scroll_into_view_with_bool(false));
    });
    view! {
        <div class="other-clock" node_ref=block>
            {field(whose(Color::White), |fields| &mut fields.own, None)}
            {field(whose(Color::Black), |fields| &mut fields.opponent, Some(text!(clock_same)))}
            {field(text!(clock_bonus).into(), |fields| &mut fields.bonus, None)}
            {segments("bonus", text!(clock_bonus_kind), kinds)}
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(own: &str, opponent: &str, bonus: &str) -> Result<TimeControl, String> {
        Fields { own: own.into(), opponent: opponent.into(), bonus: bonus.into(), is_delay: false }.read()
    }

    #[test]
    fn minutes_are_read_as_people_type_them() {
        assert_eq!(read(" 1,5", "", ""), Ok(TimeControl::new(90, 0)));
        assert_eq!(read("7", "7.0", "4 "), Ok(TimeControl::new(420, 4)));
        assert_eq!(read("10", ".5", "0").map(|control| control.opponent_seconds), Ok(Some(30)));
    }

    #[test]
    fn a_field_that_makes_no_sense_is_told_its_range() {
        for minutes in ["", "ten", "0", "-3", "301", "1e9", "NaN", "5+3"] {
            assert_eq!(read(minutes, "", "0").unwrap_err(), "Give the minutes as a number from 0.25 to 300.");
        }
        assert!(read("5", "x", "0").is_err());
        for bonus in ["181", "-1", "1.5"] {
            assert_eq!(read("5", "", bonus).unwrap_err(), "Give the seconds as a whole number up to 180.");
        }
    }

    #[test]
    fn any_clock_comes_back_from_its_fields() {
        for seconds in SECONDS.step_by(7) {
            let control = TimeControl { seconds, increment: 3, is_delay: true, opponent_seconds: Some(20) };
            assert_eq!(Fields::of(control).read(), Ok(control));
        }
    }
}
