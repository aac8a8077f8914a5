//! The New game dialog.

use oakboard_protocol::{KeptGame, Opponent, Settings};
use oakboard_rules::Variant;
use oakboard_text::{message, text};

use super::{paragraph, players::opponent};

/// Returns what the choices for a new game come to.
pub(crate) fn terms(settings: &Settings) -> String {
    let mut sentences = Vec::new();
    let is_shuffled = settings.variant == Variant::Chess960;
    if is_shuffled {
        sentences.push(message!(terms_shuffled));
    }
    if let Some(clock) = settings.clock {
        let time = message!(count_minutes, count = clock.seconds / 60);
        sentences.push(message!(terms_clock, time, increment = message!(terms_seconds, count = clock.increment)));
    }
    let counts = !is_shuffled && settings.opponent == Opponent::Computer;
    sentences.push(if counts { message!(terms_counts) } else { message!(terms_does_not_count) });
    paragraph(sentences)
}

/// Returns whom a kept game is against, how long it is and how old. `now` is in seconds since 1970.
pub(crate) fn kept_game(game: &KeptGame, now: u64) -> String {
    let when = match now.saturating_sub(game.played_at) / 60 {
        0 => message!(kept_just_now),
        minutes @ ..60 => message!(kept_minutes_ago, count = minutes),
        minutes @ ..1440 => message!(kept_hours_ago, count = minutes / 60),
        minutes => message!(kept_days_ago, count = minutes / 1440),
    };
    let count = game.half_moves.div_ceil(2);
    match game.computer {
        Some(computer) => text!(kept_against_computer, level = opponent(computer.opponent), count, when),
        None => text!(kept_two_players, count, when),
    }
}

#[cfg(test)]
mod tests {
    use oakboard_protocol::{Change, GameId, KeptGame, Settings, TimeControl};
    use oakboard_rules::Variant;

    use super::{kept_game, terms};

    #[test]
    fn the_terms_name_the_shuffle_the_clock_and_the_record() {
        let mut settings = Settings::default();
        assert_eq!(terms(&settings), "This game counts in your record.");
        settings.apply(Change::Variant(Variant::Chess960));
        settings.apply(Change::Clock(Some(TimeControl { seconds: 60, increment: 2 })));
        assert_eq!(
            terms(&settings),
            "The back row is shuffled. 1 minute each, and 2 seconds more for every move. \
             This game does not count in your record."
        );
    }

    #[test]
    fn a_kept_game_gives_its_age_in_the_largest_whole_unit() {
        let game = KeptGame { id: GameId(1), computer: None, half_moves: 3, played_at: 100 };
        for (now, age) in [(0, "just now"), (160, "1 minute ago"), (7400, "2 hours ago"), (86_500, "1 day ago")] {
            assert_eq!(kept_game(&game, now), format!("Two players, 2 moves, {age}"));
        }
    }
}
