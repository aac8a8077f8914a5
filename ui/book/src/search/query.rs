//! From what the reader typed to the words that the book would use.

use std::iter;

use super::{
    typo,
    vocabulary::{is_filler, variants},
    word::{MatchKind, Word, words},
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
    fn new(text: &str) -> Self {
        let typed = Word::of(text);
        Self { variants: variants(&typed), typed }
    }

    pub(super) fn match_kind(&self, word: &Word) -> Option<MatchKind> {
        if self.variants.iter().any(|variant| variant.is_same_as(word)) {
            Some(MatchKind::Whole)
        } else {
            word.match_kind(&self.typed)
        }
    }

    pub(super) fn length(&self) -> usize {
        self.typed.folded.len()
    }
}

/// Drops the fillers from a query, unless it has nothing else.
pub(super) fn without_fillers<T>(mut items: Vec<T>, word: impl Fn(&T) -> &Word) -> Vec<T> {
    if !items.iter().all(|item| is_filler(word(item))) {
        items.retain(|item| !is_filler(word(item)));
    }
    items
}

/// Returns the terms of a query. `book` holds the book's words, which show how it spells them, and where it writes one
/// word and where two.
pub(super) fn terms(query: &str, book: &[&Word]) -> Vec<Term> {
    let mut terms = Vec::new();
    let mut typed = words(query).into_iter().flat_map(|word| number_apart(&word.folded)).peekable();
    while let Some(text) = typed.next() {
        let term = Term::new(&text);
        if let Some(joined) = typed.peek().and_then(|next| joined(&term, next, book)) {
            typed.next();
            terms.push(Term::new(&joined));
        } else if is_filler(&term.typed) || book.iter().any(|word| term.match_kind(word).is_some()) {
            terms.push(term);
        } else if let Some(halves) = halves(&text, book) {
            terms.extend(halves.map(Term::new));
        } else {
            terms.push(typo::meant(&text, book).map_or(term, Term::new));
        }
    }
    without_fillers(terms, |term| &term.typed)
}

fn is_in(book: &[&Word], text: &str) -> bool {
    let wanted = Word::of(text);
    book.iter().any(|word| word.is_same_as(&wanted))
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
fn joined(first: &Term, second: &str, book: &[&Word]) -> Option<String> {
    let spellings = iter::once(&first.typed).chain(&first.variants).filter(|word| word.folded.len() >= SHORTEST_JOINED);
    let mut candidates = spellings.map(|word| format!("{}{second}", word.folded));
    candidates.find(|candidate| is_in(book, candidate))
}

/// Takes "setup" for "set up".
fn halves<'a>(text: &'a str, book: &[&Word]) -> Option<[&'a str; 2]> {
    let mut cuts = text.char_indices().map(|(index, _)| <[&str; 2]>::from(text.split_at(index)));
    cuts.find(|halves| halves.iter().all(|half| half.len() > 1 && is_in(book, half)))
}
