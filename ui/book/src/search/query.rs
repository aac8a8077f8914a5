//! From what the reader typed to the words that the book would use.

use std::iter;

use super::{
    typo,
    vocabulary::Vocabulary,
    word::{MatchKind, Word},
};

/// The fewest letters of a word that is joined to another, which keeps "a long" from becoming "along".
const SHORTEST_JOINED: usize = 3;

/// A word of the query.
pub(super) struct Term {
    typed: Word,
    /// Other ways to write it.
    variants: Vec<Word>,
}

impl Term {
    fn new(text: &str, vocabulary: &Vocabulary) -> Self {
        let typed = vocabulary.stemmer.word(text);
        Self { variants: vocabulary.variants(&typed), typed }
    }

    pub(super) fn match_kind(&self, word: &Word) -> Option<MatchKind> {
        if self.variants.iter().any(|variant| variant.is_same_as(word)) {
            Some(MatchKind::Whole)
        } else {
            word.match_kind(&self.typed)
        }
    }

    pub(super) fn length(&self) -> usize {
        self.typed.length()
    }
}

/// Returns the terms of a query. `book` holds the book's words, which show how it spells them, and where it writes one
/// word and where two.
pub(super) fn terms(query: &str, book: &[&Word], vocabulary: &Vocabulary) -> Vec<Term> {
    let new_term = |text: &str| Term::new(text, vocabulary);
    let is_in_book = |text: &str| {
        let wanted = vocabulary.stemmer.word(text);
        book.iter().any(|word| word.is_same_as(&wanted))
    };
    let mut terms = Vec::new();
    let mut typed = vocabulary.stemmer.words(query).into_iter().flat_map(|word| number_apart(&word.folded)).peekable();
    while let Some(text) = typed.next() {
        let term = new_term(&text);
        if let Some(joined) = typed.peek().and_then(|next| joined(&term, next, is_in_book)) {
            typed.next();
            terms.push(new_term(&joined));
        } else if vocabulary.is_filler(&term.typed) || book.iter().any(|word| term.match_kind(word).is_some()) {
            terms.push(term);
        } else if let Some(halves) = halves(&text, is_in_book) {
            terms.extend(halves.map(new_term));
        } else {
            terms.push(typo::meant(&text, book).map_or(term, new_term));
        }
    }
    vocabulary.without_fillers(terms, |term| &term.typed)
}

/// Takes "50move" for "50 move", and leaves any other word whole.
fn number_apart(text: &str) -> Vec<String> {
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    match &text[..text.len() - rest.len()] {
        number if !number.is_empty() && rest.len() >= SHORTEST_JOINED => vec![number.into(), rest.into()],
        _ => vec![text.into()],
    }
}

/// Takes "check mate" for "checkmate", and "3 fold" for "threefold".
fn joined(first: &Term, second: &str, is_in_book: impl Fn(&str) -> bool) -> Option<String> {
    let spellings = iter::once(&first.typed).chain(&first.variants).filter(|word| word.length() >= SHORTEST_JOINED);
    let mut candidates = spellings.map(|word| format!("{}{second}", word.folded));
    candidates.find(|candidate| is_in_book(candidate))
}

/// Takes "setup" for "set up".
fn halves(text: &str, is_in_book: impl Fn(&str) -> bool) -> Option<[&str; 2]> {
    let mut cuts = text.char_indices().map(|(index, _)| <[&str; 2]>::from(text.split_at(index)));
    cuts.find(|halves| halves.iter().all(|half| half.chars().count() > 1 && is_in_book(half)))
}
