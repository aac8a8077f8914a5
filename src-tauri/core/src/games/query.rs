//! From what the player typed to what a game's words must hold.
//!
//! Dates and spellings are worked out here and not stored, so that every row stays short and quick to scan.

use super::facts::searchable;

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

/// The names of openings come in British and in American spelling.
const SPELLINGS: [(&str, &str); 4] =
    [("defenc", "defens"), ("defens", "defenc"), ("centre", "center"), ("center", "centre")];

/// Returns the forms of each word of a query. A game must hold one form of every word.
pub(super) fn terms(query: &str) -> Vec<Vec<String>> {
    let query = query.to_lowercase();
    let words: Vec<_> = query.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty()).collect();
    let forms = |(index, word): (usize, &&str)| {
        let neighbours = [words[..index].last(), words.get(index + 1)];
        let numbers: Vec<u32> = neighbours.into_iter().flatten().filter_map(|word| word.parse().ok()).collect();
        month(word).map_or_else(|| spellings(word), |month| month_forms(word, month, &numbers))
    };
    words.iter().enumerate().map(forms).collect()
}

fn spellings(word: &str) -> Vec<String> {
    let plain = searchable(word);
    let mut forms = vec![plain.clone()];
    forms.extend(SPELLINGS.iter().filter(|(from, _)| plain.contains(from)).map(|(from, to)| plain.replace(from, to)));
    forms
}

/// Returns the number of the month that a word names, in full or for short.
fn month(word: &str) -> Option<usize> {
    let is_short = word.len() == 3 || word == "sept";
    MONTHS.iter().position(|&name| name == word || (is_short && name.starts_with(word))).map(|index| index + 1)
}

/// Returns a month as part of a date such as `2025.03.28`, and as a name, since "Jan" may be a player.
fn month_forms(word: &str, month: usize, numbers_beside: &[u32]) -> Vec<String> {
    let date = match numbers_beside.iter().find(|day| (1..=31).contains(*day)) {
        Some(day) => format!(".{month:02}.{day:02}"),
        None => format!(".{month:02}."),
    };
    if numbers_beside.is_empty() {
        vec![date, word.into()]
    } else {
        // The name must end there, or "Mar 2025" would find every Marshall of that year.
        vec![date, format!("{word} "), format!("{word},")]
    }
}
