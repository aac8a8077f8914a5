//! The model as the file that the engine reads.

use std::ops::Range;

use oakboard_search::internals::{Feature, Net, NetError};

use super::model::{Model, UNIT};

impl Model {
    /// Rounds it to the numbers that [`Net::from_bytes`] reads.
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let number = |(row, column, scale): (usize, usize, f32)| (self.0[row].0[column] * scale).round() as i16;
        file_layout().map(number).flat_map(i16::to_le_bytes).collect()
    }

    /// Reads a net's file.
    pub(super) fn from_bytes(bytes: &[u8]) -> Result<Self, NetError> {
        Net::from_bytes(bytes)?;
        let mut model = Self::zero();
        for ((row, column, scale), &number) in file_layout().zip(bytes.as_chunks().0) {
            model.0[row].0[column] = f32::from(i16::from_le_bytes(number)) / scale;
        }
        Ok(model)
    }
}

/// Returns, for each number of a net's file, the model's row and column, and what that weight is multiplied by.
fn file_layout() -> impl Iterator<Item = (usize, usize, f32)> {
    let (one, steps) = (f32::from(Net::ONE), UNIT / Net::OUTPUT_STEP as f32);
    let rows = |rows: Range<usize>, scale: f32| {
        rows.flat_map(move |row| (0..Net::WIDTH).map(move |column| (row, column, scale)))
    };
    let features = rows(Model::FEATURES..Model::OUTPUTS, one * f32::from(Net::FEATURE_FINENESS));
    let outputs = (0..Net::OUTPUTS).flat_map(move |output| {
        let first = Model::OUTPUTS + 2 * output;
        rows(first..first + 2, steps)
            .chain([(Model::SCALARS, 2 * output, steps), (Model::SCALARS, 2 * output + 1, one)])
    });
    rows(0..Model::FEATURES, one).chain(features.take(Feature::COUNT * 2 * Net::LANES)).chain(outputs)
}
