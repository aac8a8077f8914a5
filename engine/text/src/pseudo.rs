//! The pseudo-language, which is made from English as it is shown.

use std::borrow::Cow;

/// For `a` to `z`. None of them is ASCII, as a capital either, so that a test can tell them from English.
const LETTERS: [char; 26] = [
    'á', 'ḅ', 'ç', 'ď', 'é', 'ƒ', 'ĝ', 'ĥ', 'í', 'ĵ', 'ķ', 'ļ', 'ṃ', 'ñ', 'ó', 'þ', 'ǫ', 'ŕ', 'š', 'ţ', 'ú', 'ṽ', 'ŵ',
    'ẋ', 'ý', 'ž',
];

/// Accents every letter and doubles the vowels, which adds about a third, as German and Russian do.
pub(crate) fn accent(english: &str) -> Cow<'_, str> {
    let mut accented = String::new();
    for character in english.chars() {
        if !character.is_ascii_alphabetic() {
            accented.push(character);
            continue;
        }
        let small = character.to_ascii_lowercase();
        let letter = LETTERS[small as usize - 'a' as usize];
        if character.is_ascii_uppercase() {
            accented.extend(letter.to_uppercase());
        } else {
            accented.push(letter);
        }
        if "aeiou".contains(small) {
            accented.push(letter);
        }
    }
    accented.into()
}

/// Marks a message's ends, so that one that is cut off or made of pieces can be seen.
pub(crate) fn bracket(message: &str) -> String {
    format!("[{message}]")
}

#[cfg(test)]
mod tests {
    use super::accent;

    #[test]
    fn no_letter_stays_ascii_in_either_case() {
        let accented = accent(&('a'..='z').chain('A'..='Z').collect::<String>()).into_owned();
        for text in [accented.to_uppercase(), accented] {
            assert!(!text.contains(|letter: char| letter.is_ascii()), "{text}");
        }
    }
}
