//! Search across all pages. The book is small enough to read through for each query.

mod passage;
mod snippet;
mod word;

use std::cmp::Reverse;

use self::{
    passage::{Passage, passages},
    word::{MatchKind, Word, words},
};
use crate::{Book, Target};

const MOST_HITS: usize = 20;

/// A passage that holds every word of a query. Its texts are themed already.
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
}

/// How well a passage answers a query. Earlier fields count for more.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Relevance {
    terms_found_whole: usize,
    terms_in_label: usize,
    labelled_by_title: bool,
    mentions: usize,
}

impl Book {
    /// Returns the passages that hold every word of `query`, best first. `dark` is as for [`themed`](crate::themed).
    pub fn search(&self, query: &str, dark: &str) -> Vec<Hit> {
        let terms = words(query);
        if terms.is_empty() {
            return Vec::new();
        }
        let mut found = Vec::new();
        for passage in self.pages().flat_map(|page| passages(page, dark)) {
            if let Some(relevance) = relevance(&passage, &terms) {
                found.push((relevance, passage));
            }
        }
        found.sort_by_key(|&(relevance, _)| Reverse(relevance));
        found.into_iter().take(MOST_HITS).map(|(_, passage)| hit(passage, &terms)).collect()
    }
}

/// Returns how well the passage answers the query, or `None` unless every term is there.
fn relevance(passage: &Passage, terms: &[Word]) -> Option<Relevance> {
    let label = words(passage.label());
    let body = words(&passage.body);
    let mut relevance = Relevance::default();
    for term in terms {
        let best = label.iter().chain(&body).filter_map(|word| word.match_kind(term)).max()?;
        let count = |words: &[Word]| words.iter().filter(|word| word.match_kind(term) == Some(best)).count();
        relevance.terms_found_whole += usize::from(best == MatchKind::Whole);
        relevance.terms_in_label += count(&label).min(1);
        relevance.mentions += count(&body);
    }
    relevance.labelled_by_title = relevance.terms_in_label > 0 && passage.heading.is_none();
    Some(relevance)
}

fn hit(passage: Passage, terms: &[Word]) -> Hit {
    let Passage { target, page_title, heading, body } = passage;
    // The longest term says most about what the reader is after.
    let mut best_fit = None;
    let mut span = 0..0;
    for word in words(&body) {
        let fit = terms.iter().filter_map(|term| Some((word.match_kind(term)?, term.span.len()))).max();
        if fit > best_fit {
            best_fit = fit;
            span = word.span;
        }
    }
    let [before, matched, after] = snippet::around(&body, span);
    Hit { target, page_title, heading, before, matched, after }
}
