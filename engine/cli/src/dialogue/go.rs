use std::time::Duration;

use oakboard_rules::Game;
use oakboard_search::{Clock, Limits};

/// For a `go` whose only limit cannot be read. A GUI waits for a move whatever it sent.
const FALLBACK_TIME: Duration = Duration::from_secs(1);

pub struct Go {
    pub limits: Limits,
    /// Nothing but `stop` ends the search.
    pub infinite: bool,
    /// The limits that came without a whole number.
    pub garbled: Vec<&'static str>,
}

impl Go {
    /// Reads what follows `go`.
    pub(super) fn read(words: &[&str], game: &Game) -> Self {
        let after = |name| words.iter().position(|&word| word == name).map(|index| &words[index + 1..]);
        let mut garbled = Vec::new();
        // Some GUIs send a negative time once a flag has fallen.
        let mut number = |name| {
            let value = after(name)?.first().and_then(|word| word.parse::<i128>().ok());
            garbled.extend(value.is_none().then_some(name));
            Some(value?.clamp(0, u64::MAX.into()) as u64)
        };
        let small = |value: u64| u8::try_from(value).unwrap_or(u8::MAX);
        let (time, increment) = game.position().turn().choose(("wtime", "winc"), ("btime", "binc"));

        let mut limits = Limits::default();
        limits.depth = number("depth").map(small);
        limits.mate = number("mate").map(small);
        limits.nodes = number("nodes");
        limits.move_time = number("movetime").map(Duration::from_millis);
        limits.clock = number(time).map(|remaining| Clock {
            remaining: Duration::from_millis(remaining),
            increment: Duration::from_millis(number(increment).unwrap_or(0)),
            moves_to_go: number("movestogo").filter(|&moves| moves > 0).map(|moves| small(moves).into()),
        });
        limits.only =
            after("searchmoves").unwrap_or_default().iter().filter_map(|text| game.read_move(text).ok()).collect();

        if !garbled.is_empty() && is_unlimited(&limits) {
            limits.move_time = Some(FALLBACK_TIME);
        }
        Self { infinite: after("infinite").is_some(), limits, garbled }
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
