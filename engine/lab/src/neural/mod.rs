//! Training data for a neural evaluation.

pub(crate) mod generate;
mod openings;
mod sample;
