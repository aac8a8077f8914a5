//! Turns the generator's chunks into inputs with a target to fit.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use arrayvec::ArrayVec;
use oakboard_rules::{Color, Position};
use oakboard_search::internals::{Counted, Evaluator, Feature, Net, Viewpoint};
use smallvec::SmallVec;

use super::sample::{self, Sample};
use crate::tuning::samples::expected_points;

/// A position as the side to move sees it. The pieces stay packed, since tens of millions are in memory at once.
#[derive(Clone)]
pub(super) struct Example {
    packed: [u8; Sample::BYTES],
    /// The mover's, and the other side's.
    viewpoints: [Viewpoint; 2],
    pub(super) features: SmallVec<[PackedFeature; 28]>,
    /// The hand-written score in centipawns.
    pub(super) hand_written: f32,
    /// The expected points to learn.
    pub(super) target: f32,
}

/// A [`Counted`] in two bytes: its index with the mover as white in the low ten bits, and above them how many times.
#[derive(Clone, Copy)]
pub(super) struct PackedFeature(u16);

const _: () = assert!(2 * Feature::COUNT <= 1 << 10);

impl PackedFeature {
    fn new(counted: Counted, mover: Color) -> Self {
        Self((counted.index ^ mover.index() as u16) | counted.times.min(63).cast_unsigned() << 10)
    }

    /// Returns the index of its weights for the mover's neurons if `side` is 0, and for the other side's if it is 1.
    pub(super) fn index(self, side: usize) -> usize {
        usize::from(self.0 & 1023) ^ side
    }

    pub(super) fn times(self) -> f32 {
        f32::from(self.0 >> 10)
    }
}

/// The mover's inputs, and the other side's.
pub(super) struct Inputs(pub(super) [ArrayVec<u16, 32>; 2]);

impl Example {
    pub(super) fn new(sample: &Sample, whites_target: f32, evaluator: &mut Evaluator) -> Result<Self> {
        let mover = sample.turn;
        let position = Position::from_board(sample.board, mover)?;
        let (for_white, features) = evaluator.hand_written(&position);
        Ok(Self {
            packed: sample.to_bytes(),
            viewpoints: [mover, !mover].map(|side| Viewpoint::new(side, position.king(side))),
            features: features.iter().map(|&counted| PackedFeature::new(counted, mover)).collect(),
            hand_written: mover.choose(for_white, -for_white) as f32,
            target: mover.choose(whites_target, 1.0 - whites_target),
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

pub(super) fn read_chunk(path: &Path, foresight: f32, evaluator: &mut Evaluator) -> Result<Vec<Example>> {
    let bytes = fs::read(path)?;
    let (packed, rest) = bytes.as_chunks();
    ensure!(rest.is_empty(), "it ends in the middle of a position");
    let place = |index: usize| format!("position {} is damaged", index + 1);
    let samples =
        packed.iter().enumerate().map(|(index, bytes)| Sample::from_bytes(bytes).with_context(|| place(index)));
    let samples = samples.collect::<Result<Vec<_>>>()?;
    let games = samples.chunk_by(|earlier, later| !later.is_first && earlier.ply < later.ply);
    let targets = games.flat_map(|game| targets(game, foresight));
    let example =
        |(index, target): (usize, f32)| Example::new(&samples[index], target, evaluator).with_context(|| place(index));
    targets.enumerate().map(example).collect()
}

/// Returns white's expected points at each sample of a game.
///
/// They blend its score, the scores that followed and, last, any result. Each half-move later counts `foresight` times
/// as much. So a quick search learns what it could not see, with far less noise than the result alone has.
fn targets(game: &[Sample], foresight: f32) -> Vec<f32> {
    let mut targets = vec![0.0; game.len()];
    let mut later = None;
    for (sample, target) in game.iter().zip(&mut targets).rev() {
        let own = expected_points(sample.score.into());
        let result = sample.half_points.map_or(own, |half_points| f32::from(half_points) / 2.0);
        let (later_ply, later_target) = later.unwrap_or((sample.ply.saturating_add(1), result));
        let kept = foresight.powi((later_ply - sample.ply).into());
        *target = kept * later_target + (1.0 - kept) * own;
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
        let (board, turn) = (Board::EMPTY, Color::White);
        let game = |half_points| {
            [4, 6, 7].map(|ply| Sample { board, turn, halfmove_clock: 0, ply, score: 0, half_points, is_first: false })
        };
        assert_eq!(targets(&game(Some(2)), 0.5), [0.53125, 0.625, 0.75]);
        assert_eq!(targets(&game(None), 0.5), [0.5; 3]);
    }
}
