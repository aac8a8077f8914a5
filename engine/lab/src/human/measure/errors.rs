//! How much the opponents lose with a move, beside people of their rating in the same positions.

use anyhow::Result;
use oakboard_human::{
    Rating,
    internals::{Calibration, Choice},
};
use oakboard_rules::{Move, Position};
use rand::{SeedableRng, rngs::StdRng};
use serde_json::json;

use super::{
    BANDS,
    judge::{Judge, Question, Scores},
    stand_in,
};
use crate::{
    human::{
        games::{GamesFile, Part},
        sample::{self, Turn},
    },
    parallel::Pool,
    results::{ResultsFile, rounded},
};

/// A move that loses this many points of winning chances is a blunder.
const BLUNDER: f64 = 15.0;
const SHARPNESSES: [f32; 6] = [0.6, 0.75, 0.9, 1.0, 1.2, 1.5];
const CAUTIONS: [f32; 7] = [-0.5, 0.0, 0.5, 1.0, 2.0, 3.0, 5.0];

#[derive(clap::Args)]
pub(crate) struct Options {
    #[command(flatten)]
    games: GamesFile,
    /// Use the development games, and also show what other numbers for the calibration would give
    #[arg(long, conflicts_with = "record")]
    calibrate: bool,
    /// The most positions for each rating
    #[arg(long, default_value_t = 3000)]
    positions: usize,
    #[command(flatten)]
    judge: Judge,
    #[command(flatten)]
    pool: Pool,
    #[command(flatten)]
    record: ResultsFile,
}

/// A person's turn, and the moves that the opponent would think about in it.
struct Case<'a> {
    turn: Turn<'a>,
    position: Position,
    choices: Vec<Choice>,
}

impl Case<'_> {
    fn questions(&self) -> Vec<Question> {
        let mut moves: Vec<_> = self.choices.iter().map(|choice| Some(choice.mv)).chain([None]).collect();
        if !moves.contains(&Some(self.turn.played())) {
            moves.push(Some(self.turn.played()));
        }
        moves.into_iter().map(|mv| (self.position, mv)).collect()
    }

    fn loss(&self, mv: Move, scores: &Scores) -> f64 {
        (scores.chances(&(self.position, None)) - scores.chances(&(self.position, Some(mv)))).max(0.0)
    }
}

/// Means over some positions.
#[derive(Clone, Copy, Default)]
struct Errors {
    /// In points of winning chances.
    loss: f64,
    /// In percent of the moves.
    blunders: f64,
}

impl Errors {
    fn add(&mut self, loss: f64, weight: f64) {
        self.loss += weight * loss;
        if loss >= BLUNDER {
            self.blunders += 100.0 * weight;
        }
    }

    fn of_people(cases: &[Case], scores: &Scores) -> Self {
        let mut errors = Self::default();
        for case in cases {
            errors.add(case.loss(case.turn.played(), scores), 1.0 / cases.len() as f64);
        }
        errors
    }

    /// Weighs every move by its chance, which is what drawing one many times would come to.
    fn of_opponents(cases: &[Case], scores: &Scores, calibration: Option<Calibration>) -> Self {
        let mut errors = Self::default();
        for case in cases {
            let opponent = stand_in(case.turn);
            let opponent = calibration.map_or(opponent, |calibration| opponent.calibrated(calibration));
            for chosen in opponent.weigh(&case.position, &case.choices) {
                errors.add(case.loss(chosen.mv, scores), f64::from(chosen.chance) / cases.len() as f64);
            }
        }
        errors
    }
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let part = if options.calibrate { Part::Development } else { Part::Test };
    let games = sample::replay_all(options.games.read_without_bullet(part)?)?;
    let mut rows = Vec::new();
    for (rating, band) in BANDS {
        let turns = sample::draw(&games, band, options.positions, &mut StdRng::seed_from_u64(options.pool.seed));
        let cases = options.pool.map(&turns, |&turn, _| {
            let game = turn.game();
            Ok(Case { turn, position: *game.position(), choices: stand_in(turn).choices(&game) })
        })?;
        let scores = options.judge.answer(cases.iter().flat_map(Case::questions).collect(), options.pool)?;
        let people = Errors::of_people(&cases, &scores);
        let ours = Errors::of_opponents(&cases, &scores, None);
        let row = json!({
            "rating": rating,
            "positions": cases.len(),
            "people_loss": rounded(people.loss, 2),
            "loss": rounded(ours.loss, 2),
            "loss_ratio": rounded(ours.loss / people.loss, 2),
            "people_blunders": rounded(people.blunders, 1),
            "blunders": rounded(ours.blunders, 1),
            "blunder_ratio": rounded(ours.blunders / people.blunders, 2),
        });
        println!("{row}");
        rows.push(row);
        if options.calibrate {
            print_grid(&cases, &scores, people, Calibration::at(Rating::nearest(rating.into())));
        }
    }
    options.record.save(&["human", "errors"], rows.into())
}

fn print_grid(cases: &[Case], scores: &Scores, people: Errors, present: Calibration) {
    println!("Loss and blunders against people's, for each sharpness, at a caution of {CAUTIONS:?}");
    for sharpness in SHARPNESSES {
        let cell = |caution| {
            let ours = Errors::of_opponents(cases, scores, Some(Calibration { sharpness, caution, ..present }));
            format!("{:.2} {:.2}", ours.loss / people.loss, ours.blunders / people.blunders)
        };
        println!("{sharpness:4}: {}", CAUTIONS.map(cell).join(" | "));
    }
}
