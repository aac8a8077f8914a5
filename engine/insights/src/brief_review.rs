//! One game, briefly reviewed from one side.

use std::ops::RangeInclusive;

use oakboard_coach::{
    Coach, Evaluation, Explanation, Verdict,
    internals::{Stage, move_accuracy, recent_moves},
};
use oakboard_human::Evidence;
use oakboard_openings::Opening;
use oakboard_pgn::{PgnGame, internals::Place};
use oakboard_rules::{Color, Position};
use oakboard_search::Stop;
use serde::{Deserialize, Serialize};

use crate::{Habit, Lapse, Month, Share, clocks, lapses};

/// With these winning chances, a side stands to win.
const WINNING: f64 = 80.0;
/// Rates are for a game in which the player makes so many moves.
const USUAL_LENGTH: f64 = 30.0;

/// All that the insights need of a game. The app stores it, and makes it again when [`Self::METHOD`] changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BriefReview {
    pub(crate) side: Color,
    /// The player's 0, 1 or 2, if the game has a result.
    pub(crate) half_points: Option<u8>,
    pub(crate) month: Option<Month>,
    pub(crate) opening: Option<String>,
    /// It has the usual start, and lasts long enough for a habit of the opening to show.
    pub(crate) has_an_opening: bool,
    /// For each stage, the sum of the moves' accuracy, out of 100 for each.
    pub(crate) accuracy: [Share; 3],
    pub(crate) last_stage: usize,
    pub(crate) stood_to_win: bool,
    pub(crate) stood_to_lose: bool,
    pub(crate) by_time_left: [Share; 4],
    pub(crate) lapses: Vec<Lapse>,
    pub(crate) evidence: Evidence,
}

impl BriefReview {
    /// The version of the way in which it is made.
    pub const METHOD: u32 = 2;
    /// In half-moves. A shorter game says nothing, and no real one is longer.
    pub const LENGTHS: RangeInclusive<usize> = 6..=1000;

    /// Reviews the moves of each of `sides`, from the half-move at index `first` on. The thread needs the engine's
    /// stack. Once `stop` is raised, the answer comes at once and means nothing.
    pub fn of_sides<const N: usize>(pgn: &PgnGame, sides: [Color; N], first: usize, stop: &Stop) -> [Self; N] {
        let mut coach = Coach::brief(stop.clone());
        let (positions, moves) = pgn.main_line();
        sides.map(|side| {
            let own = (first..moves.len()).filter(|&index| positions[index].turn() == side);
            let explain =
                |index: usize| Some((index, coach.criticise(&recent_moves(&positions, &moves, index), moves[index]?)));
            let explanations: Vec<(usize, Explanation)> = own.filter_map(explain).collect();
            Self::new(pgn, side, &positions, &explanations)
        })
    }

    fn new(pgn: &PgnGame, side: Color, positions: &[Position], explanations: &[(usize, Explanation)]) -> Self {
        let game = pgn.game_at(&pgn.line_end(&Place::default()));
        let is_from_the_start =
            positions[0] == Position::default() && explanations.first().is_some_and(|(index, _)| *index < 2);
        let stood = |holds: fn(Evaluation) -> bool| explanations.iter().any(|(_, it)| holds(it.with_best));
        let opening = if is_from_the_start { Opening::of(&game) } else { None };
        let mut summary = Self {
            side,
            half_points: match pgn.winner() {
                Some(winner) => Some(if winner == side { 2 } else { 0 }),
                None => (pgn.tag("Result") == Some("1/2-1/2")).then_some(1),
            },
            month: ["Date", "UTCDate"].into_iter().find_map(|tag| month(pgn.tag(tag)?)),
            opening: opening.map(|opening| opening.family().into()),
            has_an_opening: is_from_the_start && explanations.len() >= lapses::OPENING_MOVES,
            accuracy: Default::default(),
            last_stage: Stage::of(&pgn.final_position()) as usize,
            stood_to_win: stood(|evaluation| evaluation.chances() >= WINNING),
            stood_to_lose: stood(|evaluation| (-evaluation).chances() >= WINNING),
            by_time_left: Default::default(),
            lapses: lapses::of_mistakes(positions, explanations),
            evidence: Evidence::of_game(&game, side, pgn.tag("TimeControl")),
        };
        if summary.has_an_opening {
            summary.lapses.extend(lapses::of_the_opening(positions, explanations));
        }
        for (index, explanation) in explanations {
            let accuracy = &mut summary.accuracy[Stage::of(&positions[*index]) as usize];
            accuracy.part += move_accuracy(explanation.drop()).round() as u32;
            accuracy.whole += 100;
            if let Some(band) = clocks::band(pgn, *index) {
                summary.by_time_left[band].part += u32::from(explanation.verdict >= Verdict::Mistake);
                summary.by_time_left[band].whole += 1;
            }
        }
        summary
    }

    /// Returns how often a habit shows in it.
    pub fn count(&self, habit: Habit) -> usize {
        self.lapses.iter().filter(|lapse| lapse.habit == habit).count()
    }

    /// Returns how much chance a habit has had to show, where a game of the usual length is 1.
    pub fn exposure(&self, habit: Habit) -> f64 {
        let moves =
            |stages: &[Share]| f64::from(stages.iter().map(|stage| stage.whole / 100).sum::<u32>()) / USUAL_LENGTH;
        match habit {
            _ if habit.is_of_the_opening() => f64::from(u8::from(self.has_an_opening)),
            Habit::EndingMistake => moves(&self.accuracy[Stage::Ending as usize..]),
            _ => moves(&self.accuracy),
        }
    }
}

fn month(date: &str) -> Option<Month> {
    let mut parts = date.split(['.', '-', '/']);
    let month = Month { year: parts.next()?.parse().ok()?, month: parts.next()?.parse().ok()? };
    ((1000..=9999).contains(&month.year) && (1..=12).contains(&month.month)).then_some(month)
}
