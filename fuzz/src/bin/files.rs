//! Any bytes are unpacked and read as what they seem to hold, and give at least one member.

#![no_main]

use std::{
    io::{Cursor, Read},
    ops::ControlFlow,
};

use oakboard_input::{Contents, unpack};

/// A few bytes can unpack to gigabytes, and the time should go to other inputs.
const MOST_READ: u64 = 16 << 10;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut members = 0;
    unpack("file", &mut Cursor::new(bytes), |member| {
        members += 1;
        match member.text {
            Ok((Contents::Puzzles, text)) => {
                let rows = oakboard_practice::Reader::new(text.take(MOST_READ)).into_iter().flatten();
                for puzzle in rows.flatten().flatten() {
                    assert!(puzzle.solution().enumerate().all(|(turn, (_, mv))| puzzle.accepts(2 * turn + 1, mv)));
                }
            }
            Ok((_, text)) => _ = oakboard_pgn::Reader::new(text.take(MOST_READ)).map(Iterator::count),
            Err(_) => {}
        }
        ControlFlow::Continue(())
    });
    assert!(members > 0);
});
