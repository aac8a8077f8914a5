//! Finding the word that was meant.

use super::word::Word;

/// The fewest letters of a word that may have one slip, and two.
const SHORTEST_FOR_SLIPS: [usize; 2] = [4, 8];

/// Returns the book's word that is fewest slips from one that was typed, and of those the one that it uses most.
pub(super) fn meant<'a>(typed: &str, book: &[&'a Word]) -> Option<&'a str> {
    let typed: Vec<char> = typed.chars().collect();
    let most_slips = SHORTEST_FOR_SLIPS.iter().filter(|&&shortest| typed.len() >= shortest).count();
    (1..=most_slips).find_map(|slips| {
        let all = book.iter().map(|word| word.folded.as_str());
        let near: Vec<_> = all.filter(|word| is_within(&typed, &Vec::from_iter(word.chars()), slips)).collect();
        near.iter().copied().max_by_key(|word| near.iter().filter(|other| *other == word).count())
    })
}

/// Returns whether so many slips make one word of the other. A slip adds, drops or changes a letter, or swaps two.
fn is_within(one: &[char], other: &[char], slips: usize) -> bool {
    let same = one.iter().zip(other).take_while(|(a, b)| a == b).count();
    let (one, other) = (&one[same..], &other[same..]);
    if one.is_empty() || other.is_empty() || slips == 0 {
        return one.len() + other.len() <= slips;
    }
    let after = |dropped: usize, added: usize| is_within(&one[dropped..], &other[added..], slips - 1);
    let is_swap = one.get(1) == other.first() && one.first() == other.get(1);
    after(1, 1) || after(1, 0) || after(0, 1) || is_swap && after(2, 2)
}
