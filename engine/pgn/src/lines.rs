//! Bytes to lines of text, whatever the encoding and the line ends.

use std::io::{self, BufRead, BufReader, Chain, Cursor, ErrorKind, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::fault::{Cause, LONGEST_LINE};

type Decoded<R> = DecodeReaderBytes<Chain<Cursor<Vec<u8>>, R>, Vec<u8>>;

pub enum LineFault {
    /// The next line can still be read.
    TooLong,
    Io(io::Error),
}

impl From<LineFault> for Cause {
    fn from(fault: LineFault) -> Self {
        match fault {
            LineFault::TooLong => Self::LongLine,
            LineFault::Io(error) => error.into(),
        }
    }
}

pub struct Lines<R> {
    input: BufReader<Decoded<R>>,
    /// Of the line that was read last, from 1.
    pub number: usize,
    after_carriage_return: bool,
    failed: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(mut input: R) -> io::Result<Self> {
        let mut head = Vec::new();
        input.by_ref().take(4).read_to_end(&mut head)?;
        if matches!(
            head[..],
            [0x1f, 0x8b, ..] | [b'P', b'K', 3, 4] | [0x28, 0xb5, 0x2f, 0xfd] | [b'B', b'Z', b'h', b'1'..=b'9']
        ) {
            return Err(io::Error::new(ErrorKind::InvalidData, "it is compressed, and must be unpacked first"));
        }
        // UTF-16 without a byte order mark gives itself away by its zeros.
        let encoding = match head[..] {
            [0, 1..=255, 0, 1..=255] => Some(UTF_16BE),
            [1..=255, 0, 1..=255, 0] => Some(UTF_16LE),
            _ => None,
        };
        let mut decoder = DecodeReaderBytesBuilder::new();
        decoder.encoding(encoding).utf8_passthru(true).strip_bom(true);
        let input = BufReader::new(decoder.build(Cursor::new(head).chain(input)));
        Ok(Self { input, number: 0, after_carriage_return: false, failed: false })
    }

    /// Each line is UTF-8 if it can be, and otherwise Windows-1252, since joined files mix the two.
    pub fn next_line(&mut self) -> Result<Option<String>, LineFault> {
        let Some(bytes) = self.next_bytes().inspect_err(|_| self.failed = true).map_err(LineFault::Io)? else {
            return Ok(None);
        };
        self.number += 1;
        if bytes.len() > LONGEST_LINE {
            return Err(LineFault::TooLong);
        }
        let legacy = |bytes: &[u8]| WINDOWS_1252.decode_without_bom_handling(bytes).0.into_owned();
        Ok(Some(String::from_utf8(bytes).unwrap_or_else(|error| legacy(error.as_bytes()))))
    }

    /// Of a line that is too long, only enough is kept to tell so.
    fn next_bytes(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        while !self.failed {
            let buffer = match self.input.fill_buf() {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Ok([]) => break,
                buffer => buffer?,
            };
            if std::mem::take(&mut self.after_carriage_return) && buffer[0] == b'\n' {
                self.input.consume(1);
                continue;
            }
            let end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let length = end.unwrap_or(buffer.len());
            if line.len() <= LONGEST_LINE {
                line.extend_from_slice(&buffer[..length]);
            }
            self.after_carriage_return = end.is_some_and(|end| buffer[end] == b'\r');
            self.input.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(Some(line));
            }
        }
        Ok(Some(line).filter(|line| !line.is_empty()))
    }
}
