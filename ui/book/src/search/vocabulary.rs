//! What is known of the language: its endings, the words that say nothing, and those that say the same.

use oakboard_text::{Language, Message, fold, message};

use super::word::{Stemmer, Word};

/// The fewest letters of a word that is respelt, which keeps "for" from finding "four".
const SHORTEST_RESPELT: usize = 5;

pub(super) struct Vocabulary {
    pub(super) stemmer: Stemmer,
    fillers: Vec<String>,
    articles: Vec<String>,
    /// Each word of a group finds the others.
    synonyms: Vec<Vec<Word>>,
    /// Pairs of what may be typed and what the book has.
    spellings: Vec<Vec<String>>,
}

impl Vocabulary {
    pub(super) fn of(language: Language) -> Self {
        let groups = |list: Message| -> Vec<Vec<String>> {
            fold(&list.setting(language))
                .split(',')
                .map(|group| group.split_whitespace().map(String::from).collect())
                .collect()
        };
        let stemmer = Stemmer::new(groups(message!(search_endings)));
        let plain = |list| groups(list).concat().iter().map(|word| stemmer.word(word).folded).collect();
        let words = |group: Vec<String>| group.iter().map(|word| stemmer.word(word)).collect();
        Self {
            fillers: plain(message!(search_fillers)),
            articles: plain(message!(search_articles)),
            synonyms: groups(message!(search_synonyms)).into_iter().map(words).collect(),
            spellings: groups(message!(search_spellings)),
            stemmer,
        }
    }

    pub(super) fn is_filler(&self, word: &Word) -> bool {
        self.fillers.contains(&word.folded)
    }

    pub(super) fn is_article(&self, word: &Word) -> bool {
        self.articles.contains(&word.folded)
    }

    /// Drops the fillers from a query, unless it has nothing else.
    pub(super) fn without_fillers<T>(&self, mut items: Vec<T>, word: impl Fn(&T) -> &Word) -> Vec<T> {
        if !items.iter().all(|item| self.is_filler(word(item))) {
            items.retain(|item| !self.is_filler(word(item)));
        }
        items
    }

    /// Returns the words that the book may have in the place of one that was typed.
    pub(super) fn variants(&self, typed: &Word) -> Vec<Word> {
        let groups = self.synonyms.iter().filter(|group| group.iter().any(|word| word.is_same_as(typed)));
        let mut variants: Vec<_> = groups.flatten().cloned().collect();
        for pair in &self.spellings {
            if let [from, to] = &pair[..]
                && typed.length() >= SHORTEST_RESPELT
                && typed.folded.contains(from)
            {
                variants.push(self.stemmer.word(&typed.folded.replace(from, to)));
            }
        }
        variants
    }
}
