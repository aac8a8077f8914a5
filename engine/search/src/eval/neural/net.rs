//! The net's weights, and the file that holds them.

use std::{
    array, iter,
    sync::{Arc, LazyLock},
};

use thiserror::Error;

use super::Lanes;
use crate::eval::Feature;

/// A number for each neuron of the hidden layer, aligned for vector loads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(64))]
pub struct Row(pub [i16; Net::WIDTH]);

/// The last layer, for one range of piece counts. Its numbers are in units of [`Net::OUTPUT_STEP`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Output {
    /// The weights of the mover's neurons, and of the other side's.
    pub weights: [Row; 2],
    /// What is added to their sum.
    pub bias: i16,
    /// How much of the hand-written score is added too, out of [`Net::ONE`].
    pub hand_written: i16,
}

/// A trained net.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Net {
    pub(super) inputs: Box<[Row; Self::INPUTS]>,
    pub(super) bias: Row,
    /// What a feature adds for the side that has it, and for the other.
    pub(super) features: Box<[[Lanes; 2]; Feature::COUNT]>,
    pub(super) outputs: [Output; Self::OUTPUTS],
}

/// The reason why some bytes are not a net.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum NetError {
    /// There are this many of them, which does not fit the shape.
    #[error("it has {0} bytes, and a net has {expected}", expected = 2 * Net::NUMBERS)]
    Length(usize),
    /// An output has this weight, which is beyond [`Net::LARGEST_OUTPUT_WEIGHT`].
    #[error("the output weight {0} is too large")]
    OutputWeight(i16),
}

impl Net {
    /// One input for each piece on each square.
    pub const INPUTS: usize = 12 * 64;
    /// The neurons of the hidden layer, for each side.
    pub const WIDTH: usize = 256;
    /// The ranges of piece counts that have an output of their own.
    pub const OUTPUTS: usize = 4;
    /// The sums of the features, for each side. Neuron `n` sees sum `n % LANES`.
    pub const LANES: usize = 16;
    /// How many times finer a feature's weights are than an input's, since they are multiplied by its count.
    pub const FEATURE_FINENESS: i16 = 8;
    /// The 16-bit numbers in a net's file.
    pub const NUMBERS: usize =
        (Self::INPUTS + 1) * Self::WIDTH + Feature::COUNT * 2 * Self::LANES + Self::OUTPUTS * (2 * Self::WIDTH + 2);
    /// The sum at which a neuron is fully on.
    pub const ONE: i16 = 255;
    /// The centipawns that a neuron which is fully on adds, for each unit of its weight.
    pub const OUTPUT_STEP: i32 = 2;
    /// Up to here, a neuron times its weight fits 16 bits.
    pub const LARGEST_OUTPUT_WEIGHT: i16 = i16::MAX / Self::ONE;

    /// Returns the net that is compiled into the crate.
    pub fn built_in() -> Arc<Self> {
        static BUILT_IN: LazyLock<Arc<Net>> =
            LazyLock::new(|| Arc::new(Net::from_bytes(include_bytes!("net.bin")).expect("the built-in net is valid")));
        Arc::clone(&BUILT_IN)
    }

    /// Reads little-endian numbers: the inputs' rows, the hidden layer's biases, the features' weights, and each
    /// [`Output`]'s fields in order.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, NetError> {
        if bytes.len() != 2 * Self::NUMBERS {
            return Err(NetError::Length(bytes.len()));
        }
        let mut numbers = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        let mut next = || numbers.next().expect("the length has been checked");
        let net = Self {
            inputs: boxed_array(|| Row::read(&mut next)),
            bias: Row::read(&mut next),
            features: boxed_array(|| array::from_fn(|_| Lanes(array::from_fn(|_| next())))),
            outputs: array::from_fn(|_| Output {
                weights: array::from_fn(|_| Row::read(&mut next)),
                bias: next(),
                hand_written: next(),
            }),
        };
        let allowed = -Self::LARGEST_OUTPUT_WEIGHT..=Self::LARGEST_OUTPUT_WEIGHT;
        let mut weights = net.outputs.iter().flat_map(|output| &output.weights).flat_map(|row| row.0);
        match weights.find(|weight| !allowed.contains(weight)) {
            Some(weight) => Err(NetError::OutputWeight(weight)),
            None => Ok(net),
        }
    }

    /// Returns the index of the output for so many pieces, the kings included.
    #[inline]
    pub fn output_for(pieces: u32) -> usize {
        (pieces.saturating_sub(1) as usize * Self::OUTPUTS / 32).min(Self::OUTPUTS - 1)
    }
}

impl Row {
    fn read(next: &mut impl FnMut() -> i16) -> Self {
        Self(array::from_fn(|_| next()))
    }
}

/// Builds the array on the heap, since a phone's stack may be too small for it.
fn boxed_array<T, const N: usize>(item: impl FnMut() -> T) -> Box<[T; N]> {
    let items: Box<[T]> = iter::repeat_with(item).take(N).collect();
    items.try_into().unwrap_or_else(|_| unreachable!("there are {N} items"))
}
