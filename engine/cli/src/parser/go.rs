//! Reads the limits of a search.

use std::time::Duration;

use oakboard_rules::Game;
use oakboard_search::{Clock, Limits};

use super::Options;

/// For a `go` that means to set a limit and has none that can be used. A GUI waits for a move whatever it sent.
const FALLBACK_TIME: Duration = Duration::from_secs(1);

pub struct Go {
    pub limits: Limits,
    /// Nothing but `stop` ends the search.
    pub infinite: bool,
    /// The move waits for `ponderhit` or `stop`.
    pub ponder: bool,
    /// The limits that came without a whole number.
    pub malformed: Vec<&'static str>,
}

impl Go {
    /// Reads what follows `go`.
    pub(super) fn read(words: &[&str], game: &Game, options: &Options) -> Self {
        let after = |name| words.iter().position(|&word| word == name).map(|index| &words[index + 1..]);
        let mut malformed = Vec::new();
        // Some GUIs send a negative time once a flag has fallen.
        let mut number = |name| {
            let value = after(name)?.first().and_then(|word| word.parse::<i128>().ok());
            malformed.extend(value.is_none().then_some(name));
            Some(value?.clamp(0, u64::MAX.into()) as u64)
        };
        let small = |value: u64| u8::try_from(value).unwrap_or(u8::MAX);

        let mut limits = Limits::default();
        limits.depth = number("depth").map(small);
        limits.mate = number("mate").map(small);
        limits.nodes = number("nodes");
        limits.move_time = number("movetime").map(Duration::from_millis);

        let white = ("wtime", "winc");
        let black = ("btime", "binc");
        let [own, other] = game.position().turn().choose([white, black], [black, white]);
        // The other side's clock is a better guide than none.
        let has_only_the_other = after(own.0).is_none() && is_unlimited(&limits);
        let (time, increment) = if has_only_the_other { other } else { own };
        limits.clock = number(time).map(|remaining| Clock {
            remaining: (Duration::from_millis(remaining) + Clock::OVERHEAD).saturating_sub(options.move_overhead),
            increment: Duration::from_millis(number(increment).unwrap_or(0)),
            moves_to_go: number("movestogo").filter(|&moves| moves > 0).map(|moves| small(moves).into()),
        });
        limits.only =
            after("searchmoves").unwrap_or_default().iter().filter_map(|text| game.read_move(text).ok()).collect();

        let has_part_of_a_clock = ["winc", "binc", "movestogo"].into_iter().any(|name| after(name).is_some());
        if is_unlimited(&limits) && (has_part_of_a_clock || !malformed.is_empty()) {
            limits.move_time = Some(FALLBACK_TIME);
        }
        Self { infinite: after("infinite").is_some(), ponder: after("ponder").is_some(), limits, malformed }
    }

    /// Whether the search would go on for ever if nobody stopped it.
    pub fn is_endless(&self) -> bool {
        self.infinite || is_unlimited(&self.limits)
    }
}

fn is_unlimited(limits: &Limits) -> bool {
    let Limits { depth, mate, nodes, move_time, clock, .. } = limits;
    depth.is_none() && mate.is_none() && nodes.is_none() && move_time.is_none() && clock.is_none()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::parser::{UciCommand, UciParser};

    fn limits(lines: &str) -> Limits {
        let mut parser = UciParser::default();
        match lines.lines().map(|line| parser.parse(line).unwrap()).last() {
            Some(Some(UciCommand::Search(go))) => go.limits,
            _ => panic!("no search was ordered"),
        }
    }

    #[test]
    fn a_move_overhead_takes_the_place_of_the_usual_one() {
        let usable = |lines| limits(lines).clock.unwrap().remaining.saturating_sub(Clock::OVERHEAD).as_millis();
        assert_eq!(usable("go wtime 1000"), 975);
        assert_eq!(usable("setoption name Move Overhead value 0\ngo wtime 1000"), 1000);
        assert_eq!(usable("setoption name Move Overhead value 300\ngo wtime 1000"), 700);
        assert_eq!(usable("setoption name Move Overhead value 5000\ngo wtime 1000"), 0);
    }

    #[test]
    fn part_of_a_clock_is_a_limit_unless_there_is_another() {
        assert_eq!(limits("go btime 1000 binc 7").clock, limits("go wtime 1000 winc 7").clock);
        assert_eq!(limits("go btime 1000 depth 9").clock, None);
        assert_eq!(limits("go winc 100").move_time, Some(FALLBACK_TIME));
        assert!(is_unlimited(&limits("go")));
    }
}
