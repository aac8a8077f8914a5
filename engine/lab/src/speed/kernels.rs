//! The net's cost to the search, with each kernel that this processor can run.

use anyhow::Result;
use oakboard_rules::{Game, Position, Variant};
use oakboard_search::{
    Engine, Limits, Stop,
    internals::{ENDGAMES, Evaluation, Kernel, MIDDLEGAMES, Weights},
};
use serde_json::{Value, json};

use crate::results::rounded;

const NODES: u64 = 200_000;
const ROUNDS: usize = 5;

/// Returns a row for each kernel, with its nodes a second over those of the same search with the hand-written terms alone.
pub(super) fn measure() -> Result<Vec<Value>> {
    let mut kernels = vec![Kernel::fastest(), Kernel::PORTABLE];
    kernels.dedup();
    let mut evaluations = vec![Evaluation::hand_written(Weights::built_in())];
    evaluations.extend(kernels.iter().map(|&kernel| Evaluation { kernel, ..Evaluation::default() }));

    let mut seconds_per_node = vec![0.0; evaluations.len()];
    for fen in MIDDLEGAMES.iter().chain(&ENDGAMES) {
        let game = Game::new(Position::from_fen(fen, Variant::Standard)?);
        let mut best = vec![f64::INFINITY; evaluations.len()];
        // They take turns, so that a slow moment of the machine's falls on all alike.
        for _ in 0..ROUNDS {
            for (best, evaluation) in best.iter_mut().zip(&evaluations) {
                *best = best.min(time_a_node(&game, evaluation));
            }
        }
        for (total, best) in seconds_per_node.iter_mut().zip(best) {
            *total += best;
        }
    }
    let row = |(kernel, seconds): (&Kernel, &f64)| json!({ "kernel": kernel.name(), "against_hand_written": rounded(seconds_per_node[0] / seconds, 2) });
    Ok(kernels.iter().zip(&seconds_per_node[1..]).map(row).collect())
}

fn time_a_node(game: &Game, evaluation: &Evaluation) -> f64 {
    let mut engine = Engine::new(16);
    engine.set_evaluation(evaluation.clone());
    let report = engine.search(game, &Limits::nodes(NODES), &Stop::default(), |_| {});
    report.elapsed.as_secs_f64() / report.nodes as f64
}
