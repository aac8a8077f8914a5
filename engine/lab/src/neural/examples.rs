//! Turns the generator's chunks into inputs with a target to fit.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use arrayvec::ArrayVec;
use oakboard_rules::Position;
use oakboard_search::internals::{Evaluator, Net, Viewpoint};

use super::sample::{self, Sample};
use crate::tuning::samples::expected_points;

/// A position as the side to move sees it. The pieces stay packed, since tens of millions are in memory at once.
#[derive(Clone, Copy)]
pub(super) struct Example {
    packed: [u8; Sample::BYTES],
    /// The mover's, and the other side's.
    viewpoints: [Viewpoint; 2],
    /// The hand-written score in centipawns.
    pub(super) hand_written: f32,
    /// The expected points to learn.
    pub(super) target: f32,
    /// The points that the game gave.
    pub(super) result: f32,
}

/// The mover's inputs, and the other side's.
pub(super) struct Inputs(pub(super) [ArrayVec<u16, 32>; 2]);

impl Example {
    pub(super) fn new(sample: &Sample, whites_target: f32, hand_written: &mut Evaluator) -> Result<Self> {
        let mover = sample.turn;
        let position = Position::from_board(sample.board, mover)?;
        let [target, result] = [whites_target, whites_points(sample)].map(|whites| mover.choose(whites, 1.0 - whites));
        Ok(Self {
            packed: sample.to_bytes(),
            viewpoints: [mover, !mover].map(|side| Viewpoint::new(side, position.king(side))),
            hand_written: hand_written.evaluate(&position) as f32,
            target,
            result,
        })
    }

    pub(super) fn inputs(&self) -> Inputs {
        let mut inputs = [ArrayVec::new(), ArrayVec::new()];
        for piece in sample::pieces(&self.packed) {
            for (inputs, viewpoint) in inputs.iter_mut().zip(self.viewpoints) {
                inputs.push(viewpoint.input(piece) as u16);
            }
        }
        Inputs(inputs)
    }
}

impl Inputs {
    /// Returns the index of the output that scores it.
    pub(super) fn output(&self) -> usize {
        Net::output_for(self.0[0].len() as u32)
    }
}

pub(super) fn read_chunk(path: &Path, foresight: f32, hand_written: &mut Evaluator) -> Result<Vec<Example>> {
    let bytes = fs::read(path)?;
    let (packed, rest) = bytes.as_chunks();
    ensure!(rest.is_empty(), "it ends in the middle of a position");
    let place = |index: usize| format!("position {} is damaged", index + 1);
    let samples =
        packed.iter().enumerate().map(|(index, bytes)| Sample::from_bytes(bytes).with_context(|| place(index)));
    let samples = samples.collect::<Result<Vec<_>>>()?;
    let games = samples.chunk_by(|earlier, later| !later.is_first && earlier.ply < later.ply);
    let targets = games.flat_map(|game| targets(game, foresight));
    let example = |(index, target): (usize, f32)| {
        Example::new(&samples[index], target, hand_written).with_context(|| place(index))
    };
    targets.enumerate().map(example).collect()
}

fn whites_points(sample: &Sample) -> f32 {
    sample.winner.map_or(0.5, |winner| winner.choose(1.0, 0.0))
}

/// Returns white's expected points at each sample of a game.
///
/// They blend its score, the scores that followed and, last, the result. Each half-move later counts `foresight` times
/// as much. So a quick search learns what it could not see, with far less noise than the result alone has.
fn targets(game: &[Sample], foresight: f32) -> Vec<f32> {
    let mut targets = vec![0.0; game.len()];
    let mut later = None;
    for (sample, target) in game.iter().zip(&mut targets).rev() {
        let (later_ply, later_target) = later.unwrap_or((sample.ply.saturating_add(1), whites_points(sample)));
        let kept = foresight.powi((later_ply - sample.ply).into());
        *target = kept * later_target + (1.0 - kept) * expected_points(sample.score.into());
        later = Some((sample.ply, *target));
    }
    targets
}

#[cfg(test)]
mod tests {
    use oakboard_rules::{Board, Color};

    use super::*;

    #[test]
    fn the_result_fades_by_the_half_move_across_those_that_were_left_out() {
        let (board, turn, winner) = (Board::EMPTY, Color::White, Some(Color::White));
        let game =
            [4, 6, 7].map(|ply| Sample { board, turn, halfmove_clock: 0, ply, score: 0, winner, is_first: false });
        assert_eq!(targets(&game, 0.5), [0.53125, 0.625, 0.75]);
    }
}
