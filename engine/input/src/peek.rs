//! Looking at the start of a stream without using it up.

use std::io::{self, Cursor, Read};

/// A stream whose first bytes have been read ahead, and are still to be given.
pub(crate) struct Peeked<R> {
    head: Cursor<Vec<u8>>,
    /// It comes after the head, so that what precedes the damage in a cut archive is still read.
    error: Option<io::Error>,
    rest: R,
}

impl<R: Read> Peeked<R> {
    pub(crate) fn new(mut input: R, length: u64) -> Self {
        let mut head = Vec::new();
        let error = input.by_ref().take(length).read_to_end(&mut head).err();
        Self { head: Cursor::new(head), error, rest: input }
    }

    /// Like `new`, but fails at once if nothing at all can be read.
    pub(crate) fn open(input: R, length: u64) -> io::Result<Self> {
        let mut peeked = Self::new(input, length);
        if peeked.head().is_empty()
            && let Some(error) = peeked.error.take()
        {
            return Err(error);
        }
        Ok(peeked)
    }

    pub(crate) fn head(&self) -> &[u8] {
        self.head.get_ref()
    }
}

impl<R: Read> Read for Peeked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.head.read(buffer)? {
            0 => self.error.take().map_or_else(|| self.rest.read(buffer), Err),
            length => Ok(length),
        }
    }
}
