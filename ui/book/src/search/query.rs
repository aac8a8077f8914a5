//! From what the reader typed to the words that the book would use.

use super::word::{MatchKind, Word, words};

/// Words that make a question of a subject, and say nothing about which passage answers it.
const FILLERS: &str = "a about an and are be can chess could did do does explain for how i if in is it many me mean \
    meaning means much my of on or rule rules should tell the there this to was what whats when where which who why \
    work works would you your";

/// Each of a pair finds the other.
const SYNONYMS: [[&str; 2]; 15] = [
    ["red", "black"],
    ["1", "one"],
    ["2", "two"],
    ["3", "three"],
    ["4", "four"],
    ["5", "five"],
    ["6", "six"],
    ["7", "seven"],
    ["8", "eight"],
    ["9", "nine"],
    ["10", "ten"],
    ["16", "sixteen"],
    ["20", "twenty"],
    ["50", "fifty"],
    ["100", "hundred"],
];

/// American letters and the book's, as in "color", "center", "defense", "recognize", "analyze" and "practice".
const SPELLINGS: [(&str, &str); 6] =
    [("or", "our"), ("ter", "tre"), ("ens", "enc"), ("iz", "is"), ("yz", "ys"), ("tic", "tis")];
/// The fewest letters of a word that is respelt, which keeps "for" from finding "four".
const SHORTEST_RESPELT: usize = 5;
/// The fewest letters of a word that is joined to the next, which keeps "a long" from becoming "along".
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
        let mut variants = Vec::new();
        for pair in SYNONYMS {
            let pair = pair.map(Word::of);
            if pair.iter().any(|word| word.is_same_as(&typed)) {
                variants.extend(pair);
            }
        }
        for (american, british) in SPELLINGS {
            if text.len() >= SHORTEST_RESPELT && text.contains(american) {
                variants.push(Word::of(&text.replace(american, british)));
            }
        }
        Self { typed, variants }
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

fn is_filler(word: &Word) -> bool {
    FILLERS.split(' ').any(|filler| filler == word.folded)
}

/// Returns the terms of a query. `book` holds the book's words, which show where it writes one word and where two.
pub(super) fn terms(query: &str, book: &[&Word]) -> Vec<Term> {
    let is_in_book = |text: &str| {
        let wanted = Word::of(text);
        book.iter().any(|word| word.is_same_as(&wanted))
    };
    let mut terms = Vec::new();
    let mut typed = words(query).into_iter().map(|word| word.folded).peekable();
    while let Some(mut text) = typed.next() {
        // "Check mate" is "checkmate".
        if let Some(next) = typed.next_if(|next| text.len() >= SHORTEST_JOINED && is_in_book(&format!("{text}{next}")))
        {
            text.push_str(&next);
        }
        let term = Term::new(&text);
        if is_filler(&term.typed) || book.iter().any(|word| term.match_kind(word).is_some()) {
            terms.push(term);
            continue;
        }
        // "Setup" is "set up".
        let mut cuts = text.char_indices().map(|(index, _)| text.split_at(index));
        match cuts.find(|&(first, second)| [first, second].into_iter().all(|half| half.len() > 1 && is_in_book(half))) {
            Some((first, second)) => terms.extend([Term::new(first), Term::new(second)]),
            None => terms.push(term),
        }
    }
    if !terms.iter().all(|term| is_filler(&term.typed)) {
        terms.retain(|term| !is_filler(&term.typed));
    }
    terms
}
