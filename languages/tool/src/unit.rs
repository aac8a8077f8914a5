//! What a translated text must have in common with its English one.

use std::collections::BTreeSet;

use oakboard_book::{Inline, read_markup};

fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|token| !token.is_empty())
}

/// Returns whether a word is a square or a move.
fn is_move(token: &str) -> bool {
    let is_in_a_move = |byte: &u8| matches!(byte, b'K' | b'Q' | b'R' | b'B' | b'N' | b'a'..=b'h' | b'1'..=b'8' | b'x');
    matches!(token.as_bytes(), [from @ .., b'a'..=b'h', b'1'..=b'8'] if from.iter().all(is_in_a_move))
}

/// Returns whether there is anything to translate, beside moves, numbers and placeholders.
pub(crate) fn has_words(text: &str) -> bool {
    let outside_braces = text.split('{').map(|part| part.split_once('}').map_or(part, |(_, after)| after));
    let is_word = |token: &str| token.chars().filter(|c| c.is_alphabetic()).count() > 1 && !is_move(token);
    outside_braces.flat_map(tokens).any(is_word) || text.contains("ark}")
}

fn in_braces(text: &str) -> impl Iterator<Item = &str> {
    text.split('{').skip(1).map(|opened| opened.split('}').next().unwrap_or(opened))
}

fn links(inlines: &[Inline]) -> Vec<String> {
    let of = |inline: &Inline| match inline {
        Inline::Link { target, .. } => {
            vec![format!("{}#{}", target.slug, target.anchor.as_deref().unwrap_or_default())]
        }
        Inline::Emphasis(inner) | Inline::Strong(inner) => links(inner),
        Inline::Text(_) | Inline::Code(_) => Vec::new(),
    };
    let mut all: Vec<_> = inlines.iter().flat_map(of).collect();
    all.sort();
    all
}

/// Returns what is wrong with a translation, if anything is.
pub(crate) fn fault(english: &str, translated: &str) -> Option<String> {
    let moves = |text| tokens(text).filter(|token| is_move(token)).collect::<BTreeSet<_>>();
    let figures =
        |text| in_braces(text).filter(|name| !name.contains('|') && !name.ends_with("ark")).collect::<BTreeSet<_>>();
    let markup = |text| read_markup(text).map(|inlines| links(&inlines));
    let is_marked_up = |text: &str| text.contains(['*', '[', '`']);
    Some(if translated.is_empty() {
        "is missing".into()
    } else if translated.matches('{').count() != translated.matches('}').count() {
        "has a brace that is not closed".into()
    } else if in_braces(translated).any(|name| name.eq_ignore_ascii_case("dark") || name.matches('|').count() > 1) {
        "must have {black word|red word} in the place of {dark}".into()
    } else if figures(english) != figures(translated) {
        format!("must have the placeholders {:?}", figures(english))
    } else if moves(english) != moves(translated) {
        format!("must have the squares and moves {:?}, with Latin files and English letters", moves(english))
    } else if markup(english) != markup(translated) || is_marked_up(translated) && !is_marked_up(english) {
        "must have the same links, and no markup that is not closed or that English lacks".into()
    } else {
        return None;
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_translation_keeps_the_moves_links_and_figures_and_has_both_colours() {
        let english = "{Dark} plays **Nf6** at depth {steps}: see [pins](pin#kinds).";
        let sound = "Las {negras|rojas} juegan **Nf6** a {steps}: mira las [clavadas](pin#kinds).";
        assert_eq!(fault(english, sound), None);
        for (from, to) in [
            (sound, ""),
            ("Nf6", "Cf6"),
            ("#kinds", ""),
            ("{steps}", "20"),
            ("{negras|rojas}", "{dark}"),
            ("6**", "6"),
            ("rojas}", "rojas"),
        ] {
            assert!(fault(english, &sound.replace(from, to)).is_some(), "{to}");
        }
    }

    #[test]
    fn moves_and_numbers_need_no_translation() {
        assert_eq!(
            ["Nbd2", "O-O", "3.5", "={Q}", "2 in 3", "{Dark}"].map(has_words),
            [false, false, false, false, true, true]
        );
    }
}
