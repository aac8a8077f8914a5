//! Words, and when two of them count as the same.

use std::ops::Range;

const APOSTROPHES: [char; 2] = ['\'', '’'];
/// The fewest letters of a stem, which keeps "king" from losing its "ing".
const SHORTEST_STEM: usize = 3;

pub(super) struct Word {
    /// Where it stands in the original text, whose length may change with its case.
    pub(super) span: Range<usize>,
    /// The word in lower case, without apostrophes.
    pub(super) folded: String,
    stem_length: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum MatchKind {
    /// The term is the word's beginning, as when the reader is still typing.
    Prefix,
    /// The term is the same word, but for its ending.
    Whole,
}

impl Word {
    fn new(text: &str, span: Range<usize>) -> Self {
        let letters = text[span.clone()].chars().filter(|letter| !APOSTROPHES.contains(letter));
        let folded: String = letters.flat_map(char::to_lowercase).collect();
        Self { span, stem_length: stem(&folded).len(), folded }
    }

    /// Returns a word that stands alone.
    pub(super) fn of(text: &str) -> Self {
        Self::new(text, 0..text.len())
    }

    /// Returns whether the two differ only in their endings.
    pub(super) fn is_same_as(&self, other: &Self) -> bool {
        self.folded[..self.stem_length] == other.folded[..other.stem_length]
    }

    pub(super) fn match_kind(&self, term: &Self) -> Option<MatchKind> {
        if self.is_same_as(term) {
            Some(MatchKind::Whole)
        } else {
            // One letter begins too many words to mean anything, and "O-O" is made of them.
            (term.folded.len() > 1 && self.folded.starts_with(&term.folded)).then_some(MatchKind::Prefix)
        }
    }
}

pub(super) fn words(text: &str) -> Vec<Word> {
    let mut words = Vec::new();
    let mut from = 0;
    while let Some(gap) = text[from..].find(char::is_alphanumeric) {
        let start = from + gap;
        let run = text[start..].split(|c: char| !c.is_alphanumeric() && !APOSTROPHES.contains(&c)).next();
        from = start + run.unwrap_or_default().trim_end_matches(APOSTROPHES).len();
        words.push(Word::new(text, start..from));
    }
    words
}

/// Returns a crude stem, which serves since it cuts the query and the book alike: "castle", "castles" and "castling"
/// all become "castl".
fn stem(word: &str) -> &str {
    let stem = without(without(word, &["s"]), &["ing", "ion", "ed", "ly", "e"]);
    match stem.as_bytes() {
        [_, _, .., a, b] if a == b && b.is_ascii() => &stem[..stem.len() - 1],
        _ => stem,
    }
}

fn without<'a>(word: &'a str, endings: &[&str]) -> &'a str {
    let mut stems = endings.iter().filter_map(|ending| word.strip_suffix(ending));
    stems.find(|stem| stem.len() >= SHORTEST_STEM).unwrap_or(word)
}
