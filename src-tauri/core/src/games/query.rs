//! From what the player typed to what a game's words must hold.
//!
//! Dates and spellings are worked out here and not stored, so that every row stays short and quick to scan.

use std::collections::{BTreeMap, BTreeSet};

use oakboard_openings::Opening;
use oakboard_text::{Language, fold, message};

use super::facts::searchable;

/// A word of another language that is in more names than this is looked for by what their English ones share.
const MOST_NAMES: usize = 24;
/// In letters. A shorter word would be in too many names to mean any.
const SHORTEST_TRANSLATED: usize = 3;

/// The names of openings come in British and in American spelling.
const SPELLINGS: [(&str, &str); 4] =
    [("defenc", "defens"), ("defens", "defenc"), ("centre", "center"), ("center", "centre")];

/// Returns the forms of each word of a query. A game must hold one form of every word.
pub(super) fn terms(query: &str, language: Language) -> Vec<Vec<String>> {
    let query = query.to_lowercase();
    let words: Vec<_> = query.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty()).collect();
    let forms = |(index, word): (usize, &&str)| {
        let neighbours = [words[..index].last(), words.get(index + 1)];
        let numbers: Vec<u32> =
            neighbours.into_iter().flatten().filter_map(|word| word.trim_end_matches('.').parse().ok()).collect();
        let otherwise = || [spellings(word), openings(word, language)].concat();
        month(word, language).map_or_else(otherwise, |month| month_forms(word, month, &numbers))
    };
    words.iter().enumerate().map(forms).collect()
}

fn spellings(word: &str) -> Vec<String> {
    let plain = searchable(word);
    let mut forms = vec![plain.clone()];
    forms.extend(SPELLINGS.iter().filter(|(from, _)| plain.contains(from)).map(|(from, to)| plain.replace(from, to)));
    // Ё is written with or without its dots, and is stored as other letters than е is.
    let dotless = word.replace('ё', "е");
    let dotted =
        dotless.match_indices('е').map(|(at, letter)| [&dotless[..at], &dotless[at + letter.len()..]].join("ё"));
    forms.extend(dotted.chain([dotless.clone()]).map(|form| searchable(&form)).filter(|form| *form != plain));
    forms
}

/// Returns the parts of openings' names that have a word in this language, in English, which is what is stored.
fn openings(word: &str, language: Language) -> Vec<String> {
    if language == Language::ENGLISH || word.chars().count() < SHORTEST_TRANSLATED {
        return Vec::new();
    }
    let word = fold(word);
    let parts: BTreeSet<_> = Opening::all().flat_map(Opening::parts).collect();
    let found: Vec<_> =
        parts.into_iter().filter(|part| fold(language.translate(part)).contains(&word)).map(searchable).collect();
    if found.len() <= MOST_NAMES {
        return found;
    }
    let mut counts = BTreeMap::new();
    for english in found.iter().flat_map(|part| part.split(' ')) {
        *counts.entry(english).or_insert(0) += 1;
    }
    counts.into_iter().filter(|&(_, count)| 5 * count >= found.len()).map(|(english, _)| english.into()).collect()
}

/// Returns the number of the month that a word names, in full or for short.
fn month(word: &str, language: Language) -> Option<usize> {
    let word = fold(word.trim_end_matches('.'));
    let months = fold(&message!(search_months).setting(language));
    months.split(',').position(|forms| forms.split_whitespace().any(|form| form == word)).map(|index| index + 1)
}

/// Returns a month as part of a date such as `2025.03.28`, and as a name, since "Jan" may be a player.
fn month_forms(word: &str, month: usize, numbers_beside: &[u32]) -> Vec<String> {
    let word = searchable(word);
    let date = match numbers_beside.iter().find(|day| (1..=31).contains(*day)) {
        Some(day) => format!(".{month:02}.{day:02}"),
        None => format!(".{month:02}."),
    };
    if numbers_beside.is_empty() {
        vec![date, word]
    } else {
        // The name must end there, or "Mar 2025" would find every Marshall of that year.
        vec![date, format!("{word} "), format!("{word},")]
    }
}
