//! The ladder: twenty rows of numbers for one opponent.

use std::{fmt, time::Duration};

/// How far an opponent looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Horizon {
    /// Every line, to this many half-moves.
    Plies(u8),
    /// The full search, for this many nodes, which is the same on any device.
    Nodes(u64),
    /// The full search for this long, and for at least `floor` nodes on a slow device.
    Time { time: Duration, floor: u64 },
}

/// How one step of the ladder plays.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Style {
    pub horizon: Horizon,
    /// Whether captures are played out beyond the horizon.
    pub quiescence: bool,
    /// The chance, for each of the player's pieces at each move, of not seeing what it can do.
    pub misses: f64,
    /// The chance, for each of its own pieces at each move, of not considering its moves.
    pub forgets: f64,
    /// Moves within this many centipawns of the best are near equal, and chance decides among them.
    pub tolerance: i32,
    pub book: bool,
}

const fn glance(misses: f64, forgets: f64, tolerance: i32) -> Style {
    Style { horizon: Horizon::Plies(2), quiescence: false, misses, forgets, tolerance, book: false }
}

const fn look(plies: u8, misses: f64, forgets: f64, tolerance: i32) -> Style {
    Style { horizon: Horizon::Plies(plies), quiescence: true, misses, forgets, tolerance, book: true }
}

const fn think(horizon: Horizon) -> Style {
    Style { horizon, quiescence: true, misses: 0.0, forgets: 0.0, tolerance: 0, book: true }
}

const LADDER: [Style; 20] = [
    glance(2.0 / 3.0, 1.0 / 2.0, 120),
    glance(0.56, 0.42, 80),
    glance(0.45, 0.33, 45),
    glance(1.0 / 3.0, 1.0 / 4.0, 25),
    glance(0.23, 0.16, 20),
    look(2, 0.265, 0.135, 15),
    look(2, 0.21, 0.07, 10),
    look(2, 1.0 / 6.0, 1.0 / 25.0, 0),
    look(2, 0.10, 0.03, 0),
    look(2, 0.06, 0.02, 0),
    look(3, 0.05, 0.02, 0),
    look(4, 1.0 / 25.0, 1.0 / 100.0, 0),
    think(Horizon::Nodes(1_250)),
    think(Horizon::Nodes(2_300)),
    think(Horizon::Nodes(4_200)),
    think(Horizon::Nodes(8_000)),
    think(Horizon::Nodes(16_000)),
    think(Horizon::Nodes(38_000)),
    think(Horizon::Nodes(130_000)),
    think(Horizon::Time { time: Duration::from_secs(1), floor: 300_000 }),
];

/// A step of the ladder, from 1 to 20.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    pub const BEGINNER: Self = Self(1);
    pub const EASY: Self = Self(4);
    pub const MEDIUM: Self = Self(8);
    pub const HARD: Self = Self(12);
    pub const EXPERT: Self = Self(20);
    pub const NAMED: [(Self, &str); 5] = [
        (Self::BEGINNER, "Beginner"),
        (Self::EASY, "Easy"),
        (Self::MEDIUM, "Medium"),
        (Self::HARD, "Hard"),
        (Self::EXPERT, "Expert"),
    ];

    pub fn new(step: u8) -> Option<Self> {
        (Self::BEGINNER.0..=Self::EXPERT.0).contains(&step).then_some(Self(step))
    }

    /// Reads a step's number, or a name in any case.
    pub fn parse(text: &str) -> Option<Self> {
        let named = Self::NAMED.into_iter().find(|(_, name)| name.eq_ignore_ascii_case(text));
        named.map(|(level, _)| level).or_else(|| Self::new(text.parse().ok()?))
    }

    /// From the weakest up.
    pub fn all() -> impl Iterator<Item = Self> {
        (Self::BEGINNER.0..=Self::EXPERT.0).map(Self)
    }

    pub fn step(self) -> u8 {
        self.0
    }

    pub fn name(self) -> Option<&'static str> {
        Self::NAMED.into_iter().find_map(|(level, name)| (level == self).then_some(name))
    }

    pub fn style(self) -> Style {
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
