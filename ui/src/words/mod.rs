//! Turns the back end's data into English. The rules' own sentences are in `oakboard_rules::Names`.

mod game;
pub(crate) mod library;
pub(crate) mod practice;
pub(crate) mod setup;
mod storage;

pub(crate) use game::{announcement, note, resigning, status};
use oakboard_protocol::{Computer, GameResult, KeptGame, Opponent, Settings, Step, Theme, TimeControl};
use oakboard_rules::{Color, Names, Piece, Square, Variant};
pub(crate) use storage::{error, notice};

pub(crate) const APPLIES_TO_NEXT_GAME: &str = "Your new choices apply to the next game.";

/// The named steps, each with how it plays.
pub(crate) const LEVELS: [(Step, &str, &str); 5] = [
    (Step::BEGINNER, "Beginner", "Overlooks most threats. For your first games."),
    (Step::EASY, "Easy", "Takes loose pieces, and leaves you some."),
    (Step::MEDIUM, "Medium", "Counts its trades, but falls for a fork."),
    (Step::HARD, "Hard", "Looks two moves ahead and seldom slips."),
    (Step::EXPERT, "Expert", "Full strength, with no blind spots."),
];

pub(crate) fn names(theme: Theme) -> Names {
    if theme == Theme::Classic { Names::CLASSIC } else { Names::RED }
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// With commas between the thousands.
pub(crate) fn number(count: usize) -> String {
    if count < 1000 { count.to_string() } else { format!("{},{:03}", number(count / 1000), count % 1000) }
}

pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", number(count), if count == 1 { "" } else { "s" })
}

pub(crate) fn level(step: Step) -> String {
    LEVELS
        .iter()
        .find(|level| level.0 == step)
        .map_or_else(|| format!("Step {}", step.number()), |level| level.1.into())
}

pub(crate) fn step_on_ladder(step: Step) -> String {
    let place = match LEVELS.iter().position(|level| level.0 >= step) {
        Some(above) if LEVELS[above].0 != step => format!("between {} and {}", LEVELS[above - 1].1, LEVELS[above].1),
        _ => level(step),
    };
    format!("Step {} of {}: {place}", step.number(), Step::EXPERT.number())
}

/// Who plays a side: "You", a level, or the colour when two people play.
pub(crate) fn player(side: Color, computer: Option<Computer>, names: Names) -> String {
    match computer {
        Some(computer) if computer.color == side => level(computer.step),
        Some(_) => "You".into(),
        None => capitalised(names.color(side)),
    }
}

pub(crate) fn square(square: Square, piece: Option<Piece>, names: Names) -> String {
    format!("{square}, {}", piece.map_or("empty".into(), |piece| names.piece(piece)))
}

pub(crate) fn result(result: GameResult) -> &'static str {
    match result {
        GameResult::Won => "won",
        GameResult::Drawn => "drawn",
        GameResult::Lost => "lost",
    }
}

pub(crate) fn suggestion(current: Step, next: Step) -> &'static str {
    if next > current {
        "Three wins in a row. Ready for a step up?"
    } else {
        "Three losses in a row. How about a step down?"
    }
}

/// `now` is in seconds since 1970.
pub(crate) fn kept_game(game: &KeptGame, now: u64) -> String {
    let players = game.computer.map_or("Two players".into(), |computer| format!("Against {}", level(computer.step)));
    let when = match now.saturating_sub(game.played_at) as usize / 60 {
        0 => "just now".into(),
        minutes @ ..60 => format!("{} ago", counted(minutes, "minute")),
        minutes @ ..1440 => format!("{} ago", counted(minutes / 60, "hour")),
        minutes => format!("{} ago", counted(minutes / 1440, "day")),
    };
    format!("{players}, {}, {when}", counted(game.half_moves.div_ceil(2), "move"))
}

/// Whole seconds are rounded up, so that it shows 0:00 only when the flag has fallen.
pub(crate) fn clock(milliseconds: u64) -> String {
    let seconds = milliseconds.div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// What the choices for a new game come to.
pub(crate) fn terms(settings: &Settings) -> String {
    let clock = settings.clock.map(|TimeControl { seconds, increment }| {
        format!(
            "{} each, and {} more for every move.",
            counted((seconds / 60).into(), "minute"),
            counted(increment.into(), "second")
        )
    });
    let shuffled = (settings.variant == Variant::Chess960).then_some("The back row is shuffled.");
    let counts = shuffled.is_none() && settings.opponent == Opponent::Computer;
    let record = if counts { "This game counts in your record." } else { "This game does not count in your record." };
    [shuffled, clock.as_deref(), Some(record)].into_iter().flatten().collect::<Vec<_>>().join(" ")
}
