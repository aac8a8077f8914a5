//! The file of a network's weights: its rows in order, each as a byte for its scale and a signed byte for each weight.
//! A row that is all zeros is only its first byte, which is then zero.

/// The scale doubles with every so many steps of its byte.
const STEPS_PER_DOUBLING: f32 = 8.0;
/// The byte for a scale of one.
const UNIT: f32 = 224.0;

fn scale(byte: u8) -> f32 {
    ((f32::from(byte) - UNIT) / STEPS_PER_DOUBLING).exp2()
}

/// Returns the file of some rows.
pub fn pack<'a>(rows: impl Iterator<Item = &'a mut [f32]>) -> Vec<u8> {
    let mut bytes = Vec::new();
    for row in rows {
        let largest = row.iter().fold(0.0, |largest, weight| weight.abs().max(largest));
        let byte = ((largest / f32::from(i8::MAX)).log2() * STEPS_PER_DOUBLING + UNIT).ceil() as u8;
        bytes.push(byte);
        if byte > 0 {
            bytes.extend(row.iter().map(|weight| ((weight / scale(byte)).round() as i8).cast_unsigned()));
        }
    }
    bytes
}

/// Fills rows of zeros from their file. It returns nothing if the file has another shape.
pub fn unpack<'a>(mut bytes: &[u8], rows: impl Iterator<Item = &'a mut [f32]>) -> Option<()> {
    for row in rows {
        let byte = *bytes.split_off_first()?;
        if byte > 0 {
            let scale = scale(byte);
            let stored = bytes.split_off(..row.len())?;
            for (weight, stored) in row.iter_mut().zip(stored) {
                *weight = scale * f32::from(stored.cast_signed());
            }
        }
    }
    bytes.is_empty().then_some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weights_come_back_within_a_part_in_two_hundred_of_their_rows_largest() {
        let mut rows = [[3.0, -0.7, 0.01], [0.0; 3], [-0.002, 0.001, 0.0]];
        let bytes = pack(rows.iter_mut().map(|row| &mut row[..]));
        assert_eq!(bytes.len(), 4 + 1 + 4);
        let mut read = [[0.0; 3]; 3];
        assert_eq!(unpack(&bytes, read.iter_mut().map(|row| &mut row[..])), Some(()));
        for (row, read) in rows.iter().zip(read) {
            assert!(
                row.iter().zip(read).all(|(weight, read)| (weight - read).abs() <= row[0].abs() / 200.0),
                "{read:?}"
            );
        }
        assert_eq!(unpack(&bytes[1..], read.iter_mut().map(|row| &mut row[..])), None);
    }
}
