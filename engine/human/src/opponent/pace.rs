//! How long an opponent seems to think.

use std::time::Duration;

use oakboard_search::Clock;

/// The time for a move of middling difficulty when there is no clock. People take far longer, but nobody likes to wait.
const UNTIMED: Duration = Duration::from_millis(1200);
/// The most for such a move when there is one.
const TIMED: Duration = Duration::from_secs(3);
/// What is on the clock is shared among this many moves, however many have been made.
const MOVES_AHEAD: u32 = 40;
/// No move takes more than this part of the clock.
const LARGEST_SHARE: u32 = 12;
/// The opening goes quickly, for this many moves.
const FAMILIAR_MOVES: u16 = 10;

/// Returns the time for a move. `doubt` is the entropy of the choice in nats: near 0 for a recapture, and up to 2.
pub(super) fn thinking_time(doubt: f32, move_number: u16, clock: Option<Clock>) -> Duration {
    let unfamiliarity = f32::from(move_number.min(FAMILIAR_MOVES)) / f32::from(FAMILIAR_MOVES);
    let effort = 0.4 + doubt * doubt * 0.55 * unfamiliarity;
    match clock {
        Some(Clock { remaining, increment, .. }) => {
            let usual = (remaining / MOVES_AHEAD).saturating_add(increment / 2).min(TIMED);
            usual.mul_f32(effort).min(remaining / LARGEST_SHARE)
        }
        None => UNTIMED.mul_f32(effort),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hard_move_takes_longer_than_a_recapture_or_an_opening_move() {
        let hard = thinking_time(1.8, 20, None);
        assert!(hard > 4 * thinking_time(0.1, 20, None) && hard > 2 * thinking_time(1.8, 2, None));
    }

    #[test]
    fn a_minute_lasts_for_sixty_hard_moves() {
        let mut clock = Clock { remaining: Duration::from_secs(60), increment: Duration::ZERO, moves_to_go: None };
        for move_number in 1..=60 {
            clock.remaining -= thinking_time(1.8, move_number, Some(clock));
        }
        assert!(clock.remaining > Duration::from_secs(2), "{clock:?}");
    }
}
