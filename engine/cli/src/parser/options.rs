use std::{ops::RangeInclusive, time::Duration};

use oakboard_human::Rating;
use oakboard_search::{Clock, Level};

const THREADS: RangeInclusive<usize> = 1..=256;
const HASH: RangeInclusive<usize> = 1..=16_384;
const LINES: RangeInclusive<usize> = 1..=256;
/// In milliseconds.
const MOVE_OVERHEAD: RangeInclusive<usize> = 0..=5000;
const RATINGS: RangeInclusive<usize> = Rating::LOWEST.points() as usize..=Rating::HIGHEST.points() as usize;
const SEED: RangeInclusive<usize> = 0..=i32::MAX as usize;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Options {
    pub threads: usize,
    pub hash_megabytes: usize,
    pub lines: usize,
    /// Kept back from the clock, for the way to the GUI.
    pub move_overhead: Duration,
    /// The best move comes with the reply to ponder on.
    pub ponder: bool,
    pub chess960: bool,
    /// Unset, a level uses the book if its definition says so, and the full engine does not.
    pub own_book: Option<bool>,
    /// Unset, every run draws other chances.
    pub seed: Option<u64>,
    /// Unset for the full engine.
    pub level: Option<Level>,
    /// The rated opponent plays, whatever the level.
    pub limits_strength: bool,
    pub rating: Rating,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            threads: 1,
            hash_megabytes: 16,
            lines: 1,
            move_overhead: Clock::OVERHEAD,
            ponder: false,
            chess960: false,
            own_book: None,
            seed: None,
            level: None,
            limits_strength: false,
            rating: Rating::nearest(1500.0),
        }
    }
}

impl Options {
    pub fn describe() -> String {
        let default = Self::default();
        let spin = |name, default, range: RangeInclusive<usize>| {
            format!("option name {name} type spin default {default} min {} max {}", range.start(), range.end())
        };
        let names = Level::NAMED.into_iter().map(|(_, name)| name.to_lowercase());
        let levels: Vec<String> = names.chain(Level::all().map(|level| level.step().to_string())).collect();
        [
            spin("Threads", default.threads, THREADS),
            spin("Hash", default.hash_megabytes, HASH),
            spin("MultiPV", default.lines, LINES),
            spin("Move Overhead", default.move_overhead.as_millis() as usize, MOVE_OVERHEAD),
            "option name Ponder type check default false".into(),
            "option name UCI_Chess960 type check default false".into(),
            "option name OwnBook type check default false".into(),
            spin("Seed", 0, SEED),
            "option name UCI_LimitStrength type check default false".into(),
            spin("UCI_Elo", default.rating.points().into(), RATINGS),
            format!("option name Level type combo default full var full var {}", levels.join(" var ")),
        ]
        .join("\n")
    }

    /// Reads what follows `setoption`. A number outside its range becomes the nearest inside it.
    pub(super) fn set(&mut self, words: &[&str]) -> Result<(), String> {
        let line = words.join(" ").to_lowercase();
        let parts = line.strip_prefix("name ").and_then(|rest| rest.split_once(" value "));
        let (name, value) = parts.ok_or("setoption needs a name and a value")?;
        let unfit = || format!("{value:.40} is not a value for {name}");
        let spin = |range: RangeInclusive<usize>| {
            let number: i128 = value.parse().map_err(|_| unfit())?;
            Ok::<_, String>(number.clamp(*range.start() as i128, *range.end() as i128) as usize)
        };
        let check = || value.parse::<bool>().map_err(|_| unfit());
        match name {
            "threads" => self.threads = spin(THREADS)?,
            "hash" => self.hash_megabytes = spin(HASH)?,
            "multipv" => self.lines = spin(LINES)?,
            "move overhead" => self.move_overhead = Duration::from_millis(spin(MOVE_OVERHEAD)? as u64),
            "ponder" => self.ponder = check()?,
            "uci_chess960" => self.chess960 = check()?,
            "uci_limitstrength" => self.limits_strength = check()?,
            "uci_elo" => self.rating = Rating::nearest(spin(RATINGS)? as f64),
            "ownbook" => self.own_book = Some(check()?),
            "seed" => self.seed = Some(value.parse().map_err(|_| unfit())?).filter(|&seed| seed != 0),
            "level" if value == "full" => self.level = None,
            "level" => self.level = Some(Level::parse(value).ok_or_else(unfit)?),
            _ => return Err(format!("unknown option {name:.40}")),
        }
        Ok(())
    }
}
