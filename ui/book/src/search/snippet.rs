//! The few words shown with a hit.

use std::ops::Range;

/// The most characters of a snippet.
const LENGTH: usize = 120;
/// The most characters before the match.
const LEAD: usize = 40;

/// Returns the text before `span`, in it and after it, cut at spaces, with an ellipsis at each cut.
pub(super) fn around(text: &str, span: Range<usize>) -> [String; 3] {
    let before = ending(&text[..span.start], LEAD);
    let matched = &text[span.clone()];
    let room = LENGTH.saturating_sub(before.chars().count() + matched.chars().count());
    [before, matched.into(), beginning(&text[span.end..], room)]
}

fn beginning(text: &str, length: usize) -> String {
    let Some((cut, _)) = text.char_indices().nth(length) else { return text.into() };
    let (whole_words, _) = text[..cut].rsplit_once(' ').unwrap_or_default();
    format!("{}…", whole_words.trim_end_matches(['.', ',', ':', ';']))
}

fn ending(text: &str, length: usize) -> String {
    let Some((cut, _)) = text.char_indices().nth_back(length) else { return text.into() };
    let (_, whole_words) = text[cut..].split_once(' ').unwrap_or_default();
    format!("…{whole_words}")
}
