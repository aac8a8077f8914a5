//! Text as lines of a limited length, whatever ends them.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};

use oakboard_text::message;

use crate::{
    decode::Decoded,
    error::{InputError, Unreadable},
    format::Format,
    peek::Peeked,
};

/// Enough to recognise an archive, and so little that a pipe is not kept waiting.
const SIGNATURE: u64 = 16;
/// How many bytes of a line that is too long are given.
const BEGINNING: usize = 40;

/// Why a line cannot be given.
#[derive(Debug)]
pub enum LineFault {
    /// The line is too long, and begins so. The next one can still be read.
    TooLong(String),
    /// Nothing more can be read.
    Io(io::Error),
}

/// The lines of a text, which LF, CRLF or CR may end.
pub struct Lines<R> {
    input: BufReader<Decoded<Peeked<R>>>,
    longest: usize,
    number: usize,
    after_carriage_return: bool,
    has_failed: bool,
}

impl<R: Read> Lines<R> {
    /// Reads text in any encoding, in lines of at most `longest` bytes. An archive is refused.
    pub fn new(input: R, longest: usize) -> io::Result<Self> {
        let input = Peeked::open(input, SIGNATURE)?;
        match Format::by_signature(input.head()) {
            None => Ok(Self::of(Decoded::new(input), longest)),
            Some(Format::Foreign(name)) => Err(io::Error::new(ErrorKind::InvalidData, Unreadable::Format(name))),
            Some(_) => Err(io::Error::new(ErrorKind::InvalidData, InputError(message!(input_compressed)))),
        }
    }

    fn of(text: Decoded<Peeked<R>>, longest: usize) -> Self {
        Self { input: BufReader::new(text), longest, number: 0, after_carriage_return: false, has_failed: false }
    }

    /// Returns the number of the line that was read last, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// Of a line that is too long, only enough is kept to tell so.
    fn next_bytes(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        loop {
            let buffer = match self.input.fill_buf() {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Ok([]) => return Ok((!line.is_empty()).then_some(line)),
                buffer => buffer?,
            };
            if std::mem::take(&mut self.after_carriage_return) && buffer[0] == b'\n' {
                self.input.consume(1);
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            let length = end.unwrap_or(buffer.len());
            if line.len() <= self.longest {
                line.extend_from_slice(&buffer[..length]);
            }
            self.after_carriage_return = end.is_some_and(|end| buffer[end] == b'\r');
            self.input.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(Some(line));
            }
        }
    }
}

impl<'a> Lines<&'a [u8]> {
    /// Reads text that is decoded already.
    pub fn of_text(text: &'a str, longest: usize) -> Self {
        Self::of(Decoded::utf8(Peeked::new(text.as_bytes(), 0)), longest)
    }
}

impl<R: Read> Iterator for Lines<R> {
    type Item = Result<String, LineFault>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_failed {
            return None;
        }
        let line = self.next_bytes().transpose()?;
        self.number += 1;
        self.has_failed = line.is_err();
        Some(match line {
            Ok(bytes) if bytes.len() > self.longest => {
                Err(LineFault::TooLong(String::from_utf8_lossy(&bytes[..BEGINNING.min(self.longest)]).into()))
            }
            Ok(bytes) => String::from_utf8(bytes).map_err(|error| LineFault::Io(io::Error::other(error))),
            Err(error) => Err(LineFault::Io(error)),
        })
    }
}
