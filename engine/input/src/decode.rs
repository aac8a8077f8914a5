//! Bytes to UTF-8, in the encoding that a byte order mark names or chardetng finds.

use std::io::{self, BufRead, BufReader, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::peek::Peeked;

/// How many bytes the detector is shown.
const SAMPLE: u64 = 256 << 10;

type Decoder<R> = DecodeReaderBytes<Peeked<BufReader<R>>, Vec<u8>>;

/// ASCII tells the detector nothing, so its sample begins where the ASCII ends, however late that is.
pub(crate) struct Decoded<R> {
    ascii: Option<BufReader<R>>,
    decoder: Option<Decoder<R>>,
}

impl<R: Read> Decoded<R> {
    pub(crate) fn new(input: R) -> Self {
        Self { ascii: Some(BufReader::new(input)), decoder: None }
    }

    pub(crate) fn utf8(input: R) -> Self {
        Self { ascii: None, decoder: Some(decoder(Peeked::new(BufReader::new(input), 0), UTF_8)) }
    }
}

impl<R: Read> Read for Decoded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Some(input) = &mut self.ascii
            && input.fill_buf()?.is_ascii()
        {
            return input.read(buffer);
        }
        if let Some(input) = self.ascii.take() {
            let input = Peeked::new(input, SAMPLE);
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(input.head(), false);
            self.decoder = Some(decoder(input, detector.guess(None, Utf8Detection::Allow)));
        }
        self.decoder.as_mut().map_or(Ok(0), |decoder| decoder.read(buffer))
    }
}

fn decoder<R: Read>(input: Peeked<BufReader<R>>, encoding: &'static Encoding) -> Decoder<R> {
    DecodeReaderBytesBuilder::new().encoding(Some(encoding)).bom_override(true).strip_bom(true).build(input)
}
