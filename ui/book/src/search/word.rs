//! Words, and when two of them count as the same.

use std::ops::Range;

use oakboard_text::fold;

const APOSTROPHES: [char; 2] = ['\'', '’'];
/// The fewest letters of a stem, which keeps "king" from losing its "ing".
const SHORTEST_STEM: usize = 3;

#[derive(Clone)]
pub(super) struct Word {
    /// Where it stands in the original text, whose length may change with its case.
    pub(super) span: Range<usize>,
    /// The word in lower case, without accents or apostrophes.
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
    /// Counts its letters.
    pub(super) fn length(&self) -> usize {
        self.folded.chars().count()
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
            (term.length() > 1 && self.folded.starts_with(&term.folded)).then_some(MatchKind::Prefix)
        }
    }
}

/// Cuts a text into words with crude stems, which serve since the query and the book are cut alike: "castle", "castles"
/// and "castling" all become "castl".
pub(super) struct Stemmer {
    /// From each group in turn, the first that fits goes.
    endings: Vec<Vec<String>>,
}

impl Stemmer {
    pub(super) fn new(endings: Vec<Vec<String>>) -> Self {
        Self { endings }
    }

    /// Returns a word that stands alone.
    pub(super) fn word(&self, text: &str) -> Word {
        self.word_at(text, 0..text.len())
    }

    pub(super) fn words(&self, text: &str) -> Vec<Word> {
        let mut words = Vec::new();
        let mut from = 0;
        while let Some(gap) = text[from..].find(char::is_alphanumeric) {
            let start = from + gap;
            let run = text[start..].split(|c: char| !c.is_alphanumeric() && !APOSTROPHES.contains(&c)).next();
            let run = run.unwrap_or_default().trim_end_matches(APOSTROPHES);
            from = start + elided(run).unwrap_or(run).len();
            words.push(self.word_at(text, start..from));
        }
        words
    }

    fn word_at(&self, text: &str, span: Range<usize>) -> Word {
        let word = &text[span.clone()];
        let folded = if word.is_ascii() { word.to_ascii_lowercase() } else { fold(word) }.replace(APOSTROPHES, "");
        Word { span, stem_length: self.stem(&folded).len(), folded }
    }

    fn stem<'a>(&self, word: &'a str) -> &'a str {
        let without = |word: &'a str, endings: &Vec<String>| {
            let mut stems = endings.iter().filter_map(|ending| word.strip_suffix(ending.as_str()));
            stems.find(|stem| stem.chars().count() >= SHORTEST_STEM).unwrap_or(word)
        };
        let stem = self.endings.iter().fold(word, without);
        match stem.as_bytes() {
            [_, _, .., a, b] if a == b && b.is_ascii() => &stem[..stem.len() - 1],
            _ => stem,
        }
    }
}

/// Returns the short word before the apostrophe of "l’échec" or "qu'il", which is a word of its own, as that of "king's"
/// is not.
fn elided(run: &str) -> Option<&str> {
    let (before, after) = run.split_once(APOSTROPHES)?;
    (before.len() <= 2 && after.chars().count() > 2).then_some(before)
}
