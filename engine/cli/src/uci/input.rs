//! Standard input, read on a thread of its own so that a long command can see what follows it.

use std::{
    collections::VecDeque,
    io::{self, BufRead},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

/// How many lines are read ahead, at most.
const READ_AHEAD: usize = 4096;

/// A `quit` that comes this soon after a command was sent with it, by a script that wants the answer first.
const SENT_TOGETHER: Duration = Duration::from_millis(100);

pub(super) struct Line {
    pub(super) text: String,
    pub(super) arrived: Instant,
}

pub(super) struct Input {
    lines: Receiver<io::Result<Line>>,
    seen: VecDeque<io::Result<Line>>,
}

impl Input {
    pub(super) fn start() -> io::Result<Self> {
        let (sender, lines) = mpsc::sync_channel(READ_AHEAD);
        thread::Builder::new().spawn(move || {
            for bytes in io::stdin().lock().split(b'\n') {
                let bytes = match bytes {
                    Ok(bytes) => bytes,
                    Err(error) => return sender.send(Err(error)),
                };
                for text in String::from_utf8_lossy(&bytes).split(['\r', '\u{feff}']) {
                    sender.send(Ok(Line { text: text.into(), arrived: Instant::now() }))?;
                }
            }
            Ok(())
        })?;
        Ok(Self { lines, seen: VecDeque::new() })
    }

    /// Whether a line that waits for its turn cancels the command that was `asked` then.
    pub(super) fn has_cancellation(&mut self, asked: Instant, is_worth_awaiting: bool) -> bool {
        let room = READ_AHEAD.saturating_sub(self.seen.len());
        self.seen.extend(self.lines.try_iter().take(room));
        self.seen.iter().flatten().any(|line| match line.text.trim() {
            "stop" => true,
            "quit" => !is_worth_awaiting || line.arrived > asked + SENT_TOGETHER,
            _ => false,
        })
    }

    /// Waits for the next line, and returns nothing at the end of the input.
    pub(super) fn next(&mut self) -> Option<io::Result<Line>> {
        self.seen.pop_front().or_else(|| self.lines.recv().ok())
    }
}
