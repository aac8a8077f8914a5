//! Text as a search compares it.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// Returns a text in small letters and without accents, so that "ЁЖ" finds "еж" and "Peón" finds "peon".
pub fn fold(text: &str) -> String {
    let bare: String = text.nfd().filter(|&letter| !is_combining_mark(letter)).flat_map(char::to_lowercase).collect();
    // These two are no letters with accents, but are typed as two.
    bare.replace('ß', "ss").replace('œ', "oe")
}

#[cfg(test)]
mod tests {
    use super::fold;

    #[test]
    fn case_and_accents_go_in_any_script() {
        assert_eq!(
            ["Peón", "Spieß", "ЧЁРНЫЕ", "Échec", "manœuvre"].map(fold),
            ["peon", "spiess", "черные", "echec", "manoeuvre"]
        );
    }
}
