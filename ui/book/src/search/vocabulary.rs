//! What is known of English: the words that say nothing, and those that say the same.

use super::word::Word;

/// Words that make a question of a subject, and say nothing about which passage answers it.
const FILLERS: &str = "a about allowed am an and any are at be called can cant chess could did do does doesnt dont \
    explain for get happen happens how i if in is isnt it its many me mean meaning means much my of on or please \
    possible rule rules should tell that the there this to was what whats when where which who why will with wont \
    work works would you your";

/// Each word of a group finds the others.
const SYNONYMS: [&str; 27] = [
    "red black",
    "knight horse horsey pony night nite",
    "rook tower",
    "capture take eat kill",
    "draw tie",
    "protect defend guard",
    "trade swap",
    "resign surrender forfeit quit",
    "clock timer",
    "rating elo",
    "computer bot ai engine",
    "begin start",
    "centre middle",
    "1 one",
    "2 two",
    "3 three",
    "4 four",
    "5 five",
    "6 six",
    "7 seven",
    "8 eight",
    "9 nine",
    "10 ten",
    "16 sixteen",
    "20 twenty",
    "50 fifty",
    "100 hundred",
];

/// American letters and the book's, as in "color", "center", "defense", "recognize", "analyze" and "practice".
const SPELLINGS: [(&str, &str); 6] =
    [("or", "our"), ("ter", "tre"), ("ens", "enc"), ("iz", "is"), ("yz", "ys"), ("tic", "tis")];
/// The fewest letters of a word that is respelt, which keeps "for" from finding "four".
const SHORTEST_RESPELT: usize = 5;

pub(super) fn is_filler(word: &Word) -> bool {
    FILLERS.split(' ').any(|filler| filler == word.folded)
}

/// Returns the words that the book may have in the place of one that was typed.
pub(super) fn variants(typed: &Word) -> Vec<Word> {
    let mut variants = Vec::new();
    for group in SYNONYMS {
        let group: Vec<_> = group.split(' ').map(Word::of).collect();
        if group.iter().any(|word| word.is_same_as(typed)) {
            variants.extend(group);
        }
    }
    for (american, british) in SPELLINGS {
        if typed.folded.len() >= SHORTEST_RESPELT && typed.folded.contains(american) {
            variants.push(Word::of(&typed.folded.replace(american, british)));
        }
    }
    variants
}
