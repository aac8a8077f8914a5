//! The ladder: twenty rows of numbers for one opponent.

use std::{fmt, time::Duration};

/// The limit of an opponent's search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Horizon {
    /// It searches every line to this many half-moves.
    Plies(u8),
    /// It uses the full search for this many nodes, and so plays alike on any device.
    Nodes(u64),
    /// It uses the full search for a fixed time.
    Time {
        /// The time to search for.
        time: Duration,
        /// The number of nodes that a slow device searches even if that takes longer.
        floor: u64,
    },
}

/// The numbers that make a [`Level`] as strong as it is.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct LevelSettings {
    /// The limit of its search.
    pub horizon: Horizon,
    /// Whether captures are played out beyond the horizon.
    pub quiescence: bool,
    /// The chance, for each of the player's pieces at each move, of not seeing what it can do.
    pub misses: f64,
    /// The chance, for each of its own pieces at each move, of not considering its moves.
    pub forgets: f64,
    /// Moves within this many centipawns of the best are near equal, and chance decides among them.
    pub tolerance: i32,
    /// Whether it plays from the opening book.
    pub book: bool,
    /// Whether its king makes for a corner when it is far behind, where it is easiest to mate, and keeps clear of
    /// stalemate. Somebody who has won the pieces in a first game then tends to win the game.
    pub hides: bool,
}

/// The released name of [`LevelSettings`].
pub type Style = LevelSettings;

const fn without_quiescence(misses: f64, forgets: f64, tolerance: i32) -> LevelSettings {
    LevelSettings {
        horizon: Horizon::Plies(2),
        quiescence: false,
        misses,
        forgets,
        tolerance,
        book: false,
        hides: false,
    }
}

const fn fixed_depth(plies: u8, misses: f64, forgets: f64, tolerance: i32) -> LevelSettings {
    LevelSettings {
        horizon: Horizon::Plies(plies),
        quiescence: true,
        misses,
        forgets,
        tolerance,
        book: true,
        hides: false,
    }
}

const fn full_search(horizon: Horizon) -> LevelSettings {
    LevelSettings { horizon, quiescence: true, misses: 0.0, forgets: 0.0, tolerance: 0, book: true, hides: false }
}

const LADDER: [LevelSettings; 20] = [
    LevelSettings { hides: true, ..without_quiescence(4.0 / 5.0, 3.0 / 4.0, 160) },
    without_quiescence(0.65, 0.49, 115),
    without_quiescence(0.50, 0.37, 60),
    without_quiescence(1.0 / 3.0, 1.0 / 4.0, 25),
    without_quiescence(0.23, 0.16, 20),
    fixed_depth(2, 0.265, 0.135, 15),
    fixed_depth(2, 0.21, 0.07, 10),
    fixed_depth(2, 1.0 / 6.0, 1.0 / 25.0, 0),
    fixed_depth(2, 0.10, 0.03, 0),
    fixed_depth(2, 0.06, 0.02, 0),
    fixed_depth(3, 0.05, 0.02, 0),
    fixed_depth(4, 1.0 / 25.0, 1.0 / 100.0, 0),
    full_search(Horizon::Nodes(1_250)),
    full_search(Horizon::Nodes(2_300)),
    full_search(Horizon::Nodes(4_200)),
    full_search(Horizon::Nodes(8_000)),
    full_search(Horizon::Nodes(16_000)),
    full_search(Horizon::Nodes(38_000)),
    full_search(Horizon::Nodes(130_000)),
    full_search(Horizon::Time { time: Duration::from_secs(1), floor: 300_000 }),
];

/// An opponent's strength, as a step of the ladder from 1 to 20. [`choose_move`](crate::choose_move) plays at one.
///
/// ```
/// use oakboard_search::Level;
///
/// assert_eq!(Level::parse("medium"), Level::new(8));
/// assert_eq!(Level::MEDIUM.to_string(), "Medium");
/// assert_eq!(Level::new(9).unwrap().to_string(), "Step 9");
/// assert!(Level::BEGINNER.style().misses > Level::HARD.style().misses);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// Step 1, the weakest, which overlooks most of the player's pieces at each move.
    pub const BEGINNER: Self = Self(1);
    /// Step 4, which looks two half-moves ahead and does not play out captures.
    pub const EASY: Self = Self(4);
    /// Step 8, which looks two half-moves ahead, plays out captures and knows the book.
    pub const MEDIUM: Self = Self(8);
    /// Step 12, which looks four half-moves ahead and seldom overlooks a piece.
    pub const HARD: Self = Self(12);
    /// Step 20, the strongest, which is the full search for one second.
    pub const EXPERT: Self = Self(20);
    /// The five levels that have a name, each with its English one, from the weakest up.
    pub const NAMED: [(Self, &str); 5] = [
        (Self::BEGINNER, "Beginner"),
        (Self::EASY, "Easy"),
        (Self::MEDIUM, "Medium"),
        (Self::HARD, "Hard"),
        (Self::EXPERT, "Expert"),
    ];

    /// Returns the level at `step`, or `None` unless that is from 1 to 20.
    pub fn new(step: u8) -> Option<Self> {
        (Self::BEGINNER.0..=Self::EXPERT.0).contains(&step).then_some(Self(step))
    }

    /// Reads a step's number, or a name in any case.
    pub fn parse(text: &str) -> Option<Self> {
        let named = Self::NAMED.into_iter().find(|(_, name)| name.eq_ignore_ascii_case(text));
        match named {
            Some((level, _)) => Some(level),
            None => Self::new(text.parse().ok()?),
        }
    }

    /// Returns all twenty levels, from the weakest up.
    pub fn all() -> impl Iterator<Item = Self> {
        (Self::BEGINNER.0..=Self::EXPERT.0).map(Self)
    }

    /// Returns the level's number, from 1 to 20.
    pub fn step(self) -> u8 {
        self.0
    }

    /// Returns the English name, if the level is one of [`NAMED`](Self::NAMED).
    pub fn name(self) -> Option<&'static str> {
        Self::NAMED.into_iter().find_map(|(level, name)| (level == self).then_some(name))
    }

    /// Returns how far the level searches and how often it errs.
    pub fn style(self) -> LevelSettings {
        LADDER[usize::from(self.0 - 1)]
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name() {
            Some(name) => f.write_str(name),
            None => write!(f, "Step {}", self.0),
        }
    }
}
