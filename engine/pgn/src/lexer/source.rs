//! The lines that the lexer reads, some of which it may have to read again.

use std::{collections::VecDeque, io::Read};

use oakboard_input::{LineFault, Lines};

use crate::fault::Cause;

/// A line's number, and its text or why it has none.
pub(super) type Line = (usize, Result<String, Cause>);

pub(super) struct Source<R> {
    lines: Lines<R>,
    returned: VecDeque<Line>,
}

impl<R: Read> Source<R> {
    pub(super) fn new(lines: Lines<R>) -> Self {
        Self { lines, returned: VecDeque::new() }
    }

    pub(super) fn next(&mut self) -> Option<Line> {
        if let Some(line) = self.returned.pop_front() {
            return Some(line);
        }
        let text = self.lines.next()?.map_err(|fault| match fault {
            LineFault::TooLong(start) => Cause::LongLine { is_tag: start.trim_start().starts_with('[') },
            LineFault::Io(error) => error.into(),
        });
        Some((self.lines.number(), text))
    }

    /// Returns whether the next brace, within `most_bytes`, is a closing one. It leaves every line to be read.
    pub(super) fn closes_a_brace_next(&mut self, most_bytes: usize) -> bool {
        let mut seen = Vec::new();
        let mut bytes = 0;
        let mut brace = None;
        while brace.is_none()
            && bytes <= most_bytes
            && let Some(line) = self.next()
        {
            let text = line.1.as_deref().unwrap_or("{");
            brace = text.chars().find(|c| matches!(c, '{' | '}'));
            bytes += text.len() + 1;
            seen.push(line);
        }
        for line in seen.into_iter().rev() {
            self.returned.push_front(line);
        }
        brace == Some('}')
    }
}
