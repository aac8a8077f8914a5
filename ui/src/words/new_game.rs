//! The New game dialog.

use oakboard_protocol::{GameView, KeptGame, Opponent, OpponentId, Settings, TimeControl};
use oakboard_rules::{Color, Names, Variant};
use oakboard_text::{Language, Message, message, text};

use super::{joined, paragraph, players};

/// Returns how an opponent plays.
pub(crate) fn manner(opponent: OpponentId) -> String {
    match opponent {
        OpponentId::Ladder(step) => {
            let named = players::named_levels().into_iter().find(|level| level.step == step);
            let rating = message!(opponent_rating_roughly, rating = opponent.rating());
            paragraph(named.map(|level| level.manner).into_iter().chain([rating]))
        }
        OpponentId::Rated(_) => text!(opponent_rated_manner),
        OpponentId::Character(character) => {
            let [_, manner, openings] = players::about(character);
            paragraph([manner, openings])
        }
    }
}

/// Returns `kept`, which says that the game in progress is kept, and what that does to the rating.
pub(crate) fn keeping(kept: Message, game: &GameView) -> String {
    paragraph([kept].into_iter().chain(is_at_stake(game).then(|| message!(rated_kept))))
}

/// Returns whether the game is rated, and has yet to change the rating.
pub(crate) fn is_at_stake(game: &GameView) -> bool {
    game.is_rated && game.counts
}

/// Returns seconds as minutes, to two places at most.
pub(crate) fn minutes(seconds: u16) -> String {
    let digits = ((f64::from(seconds) / 0.6).round() / 100.0).to_string();
    digits.split_once('.').map_or(digits.clone(), |(whole, fraction)| {
        message!(number_decimal, whole, fraction).setting(Language::current())
    })
}

/// Returns a clock in short, such as `5+3`.
pub(crate) fn clock(control: TimeControl) -> String {
    let times = [Some(control.seconds), control.opponent_seconds].into_iter().flatten();
    let minutes = times.map(minutes).collect::<Vec<_>>().join("/");
    let seconds = control.increment;
    if control.is_delay { text!(clock_short_delay, minutes, seconds) } else { format!("{minutes}+{seconds}") }
}

fn duration(seconds: u16) -> Message {
    if seconds >= 60 && seconds.is_multiple_of(60) {
        message!(count_minutes, count = seconds / 60)
    } else {
        message!(terms_seconds, count = seconds)
    }
}

fn start(variant: Variant, is_set_up: bool) -> String {
    if variant == Variant::Chess960 && !is_set_up { text!(new_game_chess960) } else { String::new() }
}

/// Returns the choices that are folded away, in a few words.
pub(crate) fn in_short(settings: &Settings, is_set_up: bool) -> String {
    joined([
        settings.clock.map_or_else(|| text!(clock_none), clock),
        start(settings.variant, is_set_up),
        if settings.blindfold { text!(new_game_blindfold_short) } else { String::new() },
        if settings.play_to_mate { text!(new_game_play_to_mate_short) } else { String::new() },
    ])
}

/// Returns what the choices for a new game come to.
pub(crate) fn terms(settings: &Settings, is_set_up: bool) -> String {
    let mut sentences = Vec::new();
    let is_shuffled = !is_set_up && settings.variant == Variant::Chess960;
    let is_for_two = settings.opponent == Opponent::Friend;
    if is_shuffled {
        sentences.push(message!(terms_shuffled));
    }
    if let Some(clock) = settings.clock {
        let time = duration(clock.seconds);
        sentences.push(match clock.opponent_seconds.map(duration) {
            None => message!(terms_same_time, time),
            Some(other) if is_for_two => message!(terms_two_times, time, other),
            Some(other) => message!(terms_own_time, time, other),
        });
        let bonus = duration(clock.increment);
        if clock.increment > 0 {
            sentences.push(if clock.is_delay {
                message!(terms_delay, bonus)
            } else {
                message!(terms_increment, bonus)
            });
        }
    }
    let counts = !is_shuffled && !is_set_up && !is_for_two;
    sentences.push(if counts { message!(terms_counts) } else { message!(terms_does_not_count) });
    paragraph(sentences)
}

/// Returns who plays a kept game.
pub(crate) fn kept_players(game: &KeptGame, names: Names) -> String {
    if let Some(pairing) = &game.pairing {
        return text!(games_title, white = pairing.name(Color::White), black = pairing.name(Color::Black));
    }
    let Some(computer) = game.computer else { return text!(opponent_friend) };
    text!(kept_against_computer, level = players::opponent(computer.opponent), side = names.side(!computer.color))
}

/// Returns what else tells a kept game from others. `now` is in seconds since 1970.
pub(crate) fn kept_particulars(game: &KeptGame, now: u64) -> String {
    let when = match now.saturating_sub(game.played_at) / 60 {
        0 => text!(kept_just_now),
        minutes @ ..60 => text!(kept_minutes_ago, count = minutes),
        minutes @ ..1440 => text!(kept_hours_ago, count = minutes / 60),
        minutes => text!(kept_days_ago, count = minutes / 1440),
    };
    joined([
        text!(count_moves, count = game.half_moves.div_ceil(2)),
        game.clock.map(clock).unwrap_or_default(),
        if game.is_set_up { text!(kept_set_up) } else { start(game.variant, false) },
        when,
    ])
}

#[cfg(test)]
mod tests {
    use oakboard_protocol::{Change, Computer, GameId, Step};
    use oakboard_rules::Color;

    use super::*;

    const ODDS: TimeControl = TimeControl { seconds: 600, increment: 5, is_delay: true, opponent_seconds: Some(90) };
    const KEPT: KeptGame = KeptGame {
        pairing: None,
        id: GameId(1),
        computer: None,
        clock: None,
        variant: Variant::Standard,
        is_set_up: false,
        half_moves: 3,
        played_at: 100,
    };

    #[test]
    fn the_terms_name_the_shuffle_the_clock_and_the_record() {
        let mut settings = Settings::default();
        assert_eq!(terms(&settings, false), "This game counts in your record.");
        assert_eq!(terms(&settings, true), "This game does not count in your record.");
        settings.apply(Change::Variant(Variant::Chess960));
        settings.apply(Change::Clock(Some(TimeControl::new(60, 2))));
        assert_eq!(
            terms(&settings, false),
            "The back row is shuffled. Each side has 1 minute. Every move adds 2 seconds. \
             This game does not count in your record."
        );
        settings.apply(Change::Clock(Some(ODDS)));
        let odds = "You have 10 minutes, and the computer has 90 seconds. The clock waits 5 seconds before it runs";
        assert!(terms(&settings, true).starts_with(odds), "{}", terms(&settings, true));
    }

    #[test]
    fn what_is_folded_away_is_still_said() {
        let mut settings = Settings::default();
        assert_eq!(in_short(&settings, false), "No clock");
        for change in [Change::Variant(Variant::Chess960), Change::Clock(Some(ODDS)), Change::Blindfold(true)] {
            settings.apply(change);
        }
        assert_eq!(in_short(&settings, false), "10/1.5, delay 5 · Chess960 · Blindfold");
    }

    #[test]
    fn a_kept_game_gives_its_age_in_the_largest_whole_unit() {
        for (now, age) in [(0, "just now"), (160, "1 minute ago"), (7400, "2 hours ago"), (86_500, "1 day ago")] {
            assert_eq!(kept_particulars(&KEPT, now), format!("2 moves · {age}"));
        }
    }

    #[test]
    fn kept_games_are_told_apart_by_colour_clock_and_start() {
        let computer = Some(Computer { opponent: Step::HARD.into(), color: Color::White });
        let game = KeptGame { computer, clock: Some(TimeControl::new(300, 3)), variant: Variant::Chess960, ..KEPT };
        assert_eq!(kept_players(&game, Names::RED), "Against Hard, as red");
        assert_eq!(kept_particulars(&game, 0), "2 moves · 5+3 · Chess960 · just now");
    }
}
