//! Search across all pages. The book is small enough to read through for each query.

mod passage;
mod query;
mod snippet;
mod typo;
mod vocabulary;
mod word;

use std::cmp::Reverse;

use oakboard_text::Language;

use self::{
    passage::{Passage, passages},
    query::{Term, terms},
    vocabulary::Vocabulary,
    word::{MatchKind, Word},
};
use crate::{Book, Target};

const MOST_HITS: usize = 20;

/// A passage that answers a query. Its texts are themed already.
#[derive(Clone, Debug, PartialEq)]
pub struct Hit {
    pub target: Target,
    pub page_title: String,
    /// The passage's heading, or `None` for the text above a page's first one.
    pub heading: Option<String>,
    pub before: String,
    /// The word that matched. It is empty, like `before`, if only the title or heading did.
    pub matched: String,
    pub after: String,
    /// The passage lacks some of the words, as every other does.
    pub is_partial: bool,
}

/// How well a passage answers a query. Earlier fields count for more.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Relevance {
    terms_found: usize,
    /// The passage lists this very query as its own.
    is_listed: bool,
    terms_found_whole: usize,
    /// "Knight" and "move" both stand above "How it moves", on the knight's page.
    terms_in_label_or_title: usize,
    terms_in_label: usize,
    /// "Stalemate" is more to the point than "What is the difference between checkmate and stalemate?"
    label_has_only_terms: bool,
    labelled_by_title: bool,
    terms_in_bold: usize,
    mentions: usize,
}

impl Book {
    /// Returns the passages that hold every word of `query` but those like "how" and "the", best first. If none does,
    /// they are those that hold most, and at least half. `dark` is as for [`themed`](crate::themed).
    pub fn search(&self, query: &str, dark: &str, language: Language) -> Vec<Hit> {
        let vocabulary = &Vocabulary::of(language);
        let all: Vec<_> = self.pages().flat_map(|page| passages(page, dark, vocabulary)).collect();
        let words: Vec<_> = all.iter().flat_map(Passage::words).collect();
        let terms = terms(query, &words, vocabulary);
        let mut found: Vec<_> =
            all.iter().filter_map(|passage| Some((relevance(passage, &terms, vocabulary)?, passage))).collect();
        let most = found.iter().map(|(relevance, _)| relevance.terms_found).max().unwrap_or(0);
        found.retain(|(relevance, _)| relevance.terms_found == most && 2 * most >= terms.len());
        found.sort_by_key(|&(relevance, _)| Reverse(relevance));
        found.into_iter().take(MOST_HITS).map(|(_, passage)| hit(passage, &terms, most < terms.len())).collect()
    }
}

/// Returns whether the terms are these words, in any order.
fn is_same_query(terms: &[Term], words: &[Word]) -> bool {
    let is_same = |term: &Term, word| term.match_kind(word) == Some(MatchKind::Whole);
    terms.iter().all(|term| words.iter().any(|word| is_same(term, word)))
        && words.iter().all(|word| terms.iter().any(|term| is_same(term, word)))
}

/// Returns how well the passage answers the query, or `None` if no term is in it.
fn relevance(passage: &Passage, terms: &[Term], vocabulary: &Vocabulary) -> Option<Relevance> {
    let Passage { title_words, label_words, bold_words, body_words, queries, .. } = passage;
    let is_listed = queries.iter().any(|words| is_same_query(terms, words));
    let mut relevance = Relevance { is_listed, ..Relevance::default() };
    for term in terms {
        let all = title_words.iter().chain(passage.words());
        let Some(best) = all.filter_map(|word| term.match_kind(word)).max() else { continue };
        let count = |words: &[Word]| words.iter().filter(|word| term.match_kind(word) == Some(best)).count();
        relevance.terms_found += 1;
        relevance.terms_found_whole += usize::from(best == MatchKind::Whole);
        relevance.terms_in_label_or_title += (count(label_words) + count(title_words)).min(1);
        relevance.terms_in_label += count(label_words).min(1);
        relevance.terms_in_bold += count(bold_words).min(1);
        relevance.mentions += count(body_words) + queries.iter().map(|words| count(words)).sum::<usize>();
    }
    if relevance.terms_in_label > 0 {
        let is_asked_for = |word: &Word| terms.iter().any(|term| term.match_kind(word).is_some());
        relevance.label_has_only_terms =
            label_words.iter().filter(|word| !vocabulary.is_article(word)).all(is_asked_for);
        relevance.labelled_by_title = passage.heading.is_none();
    }
    // A title alone must not bring up every passage of its page.
    (relevance.terms_in_label + relevance.mentions > 0).then_some(relevance)
}

fn hit(passage: &Passage, terms: &[Term], is_partial: bool) -> Hit {
    let Passage { target, page_title, heading, body, body_words, .. } = passage;
    // The longest term says most about what the reader is after.
    let mut best_fit = None;
    let mut span = 0..0;
    for word in body_words {
        let fit = terms.iter().filter_map(|term| Some((term.match_kind(word)?, term.length()))).max();
        if fit > best_fit {
            best_fit = fit;
            span = word.span.clone();
        }
    }
    let [before, matched, after] = snippet::around(body, span);
    Hit {
        target: target.clone(),
        page_title: page_title.clone(),
        heading: heading.clone(),
        before,
        matched,
        after,
        is_partial,
    }
}
