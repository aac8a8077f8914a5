//! How a game was won or lost, and one thing that was done well.

use oakboard_rules::{Color, Position};
use serde::{Deserialize, Serialize};

use crate::{Explanation, Motif, Purpose, Review, Verdict};

/// With these winning chances, a side is still in the game.
const IN_THE_GAME: f64 = 35.0;
/// With these, it should win.
const WINNING: f64 = 80.0;

/// The two lines that a review starts with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Story {
    /// How the game went.
    pub course: Course,
    /// The side that is praised, and what for. It is missing only if that side made no sound move.
    pub done_well: Option<(Color, DoneWell)>,
}

/// A move of the game, with its number.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the type says it")]
pub struct Moment {
    pub number: usize,
    pub explanation: Box<Explanation>,
}

/// How a game went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Course {
    /// This mistake's side never got back into the game.
    Turned(Moment),
    /// This side got the upper hand with no single mistake to help it.
    Gradual(Color),
    /// This side won, although the other was still in the game.
    OffTheBoard(Color),
    /// This mistake's side had been winning, and the game is level.
    WinSlipped(Moment),
    /// It ends level, and no mistake threw a win away.
    Level,
}

/// What a side did well.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DoneWell {
    /// It found this move, which has praise of its own.
    Move(Moment),
    /// It made so many moves running that are not marked.
    SoundRun(usize),
}

#[doc(hidden)]
impl Review {
    /// Returns the story of the game that began at `start`. It praises `side`, or else the winner.
    pub fn story(&self, start: &Position, winner: Option<Color>, side: Option<Color>) -> Story {
        let moment = |(index, explanation): (usize, &Explanation)| Moment {
            number: usize::from(start.move_number()) + (index + start.turn().index()) / 2,
            explanation: Box::new(explanation.clone()),
        };
        let chances = |side: Color| self.evaluations.last().map_or(50.0, |&white| side.choose(white, -white).chances());
        let ahead = Color::ALL.into_iter().find(|&side| chances(side) >= WINNING);
        let mistakes = || self.explanations().filter(|(_, it)| it.verdict >= Verdict::Mistake);
        let course = match winner.or(ahead) {
            Some(winner) if chances(!winner) >= IN_THE_GAME => Course::OffTheBoard(winner),
            Some(winner) => {
                let last_hope = self.moves_of(!winner).filter(|(_, it)| it.with_best.chances() >= IN_THE_GAME).last();
                let decisive = last_hope.filter(|(_, it)| it.verdict >= Verdict::Mistake);
                decisive.map_or(Course::Gradual(winner), |it| Course::Turned(moment(it)))
            }
            None => {
                let slip = mistakes()
                    .filter(|(_, it)| it.with_best.chances() >= WINNING && it.with_played.chances() < WINNING);
                slip.last().map_or(Course::Level, |it| Course::WinSlipped(moment(it)))
            }
        };
        let side = side.or(winner).or(ahead).unwrap_or(start.turn());
        let finest = self.moves_of(side).filter(|(_, it)| merit(it) > 0).max_by_key(|(_, it)| merit(it));
        let sound: Vec<bool> = self.moves_of(side).map(|(_, it)| !it.verdict.is_marked()).collect();
        let run = sound.split(|is_sound| !is_sound).map(<[bool]>::len).max().filter(|&run| run > 0);
        let done_well = finest.map(|it| DoneWell::Move(moment(it))).or(run.map(DoneWell::SoundRun));
        Story { course, done_well: done_well.map(|it| (side, it)) }
    }

    /// Returns each explanation of one side's moves, with its index.
    pub fn moves_of(&self, side: Color) -> impl Iterator<Item = (usize, &Explanation)> {
        self.explanations().filter(move |(_, it)| it.played.facts.piece.color == side)
    }
}

/// Returns how much praise a move deserves, or 0 for none.
fn merit(explanation: &Explanation) -> u8 {
    let for_purpose = match &explanation.details.purpose {
        _ if explanation.verdict.is_marked() => 0,
        Some(Purpose::Wins(tactic)) => match tactic.motif {
            Motif::Hanging { .. } | Motif::Exchange { .. } | Motif::Mate { moves: 1 | 4.., .. } => 2,
            _ => 5,
        },
        Some(Purpose::Parries(threat)) if threat.is_mate() => 4,
        Some(_) => 1,
        None => 0,
    };
    for_purpose + explanation.details.distinction.map_or(0, |it| 1 + 3 * it as u8)
}
