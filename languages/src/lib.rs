//! The languages other than English. Each is a folder beside this crate's code, and is unpacked only when it is chosen.

use std::{env, sync::OnceLock};

use oakboard_text::{Language, Translation, message};

struct BuiltIn {
    tag: &'static str,
    name: &'static str,
    packed: &'static [u8],
}

const ALL: &[BuiltIn] = include!(concat!(env!("OUT_DIR"), "/list.rs"));
/// The one copy of the packed bytes, which each use of the constant could otherwise bring along.
static BUILT_IN: &[BuiltIn] = ALL;
static INSTALLED: [OnceLock<Option<Language>>; ALL.len()] = [const { OnceLock::new() }; ALL.len()];

/// Returns the tag of each language and what its speakers call it, English first.
pub fn names() -> Vec<(&'static str, String)> {
    let english = (Language::ENGLISH.tag(), message!(language_name).english());
    [english].into_iter().chain(BUILT_IN.iter().map(|language| (language.tag, language.name.into()))).collect()
}

/// Returns the language that a tag or a locale such as `pt_PT.UTF-8` asks for, or else one that differs only by region.
pub fn find(wanted: &str) -> Option<Language> {
    let wanted = wanted.split(['.', '@']).next()?.replace('_', "-");
    let is_same = |tag: &str| tag.eq_ignore_ascii_case(&wanted);
    let is_related = |tag: &str| without_region(tag).eq_ignore_ascii_case(without_region(&wanted));
    if is_same(Language::PSEUDO.tag()) {
        return Some(Language::PSEUDO);
    }
    let position = |fits: &dyn Fn(&str) -> bool| BUILT_IN.iter().position(|language| fits(language.tag));
    match position(&is_same).or_else(|| position(&is_related)) {
        Some(index) => *INSTALLED[index].get_or_init(|| translation(BUILT_IN[index].tag).map(Language::install)),
        None => is_related(Language::ENGLISH.tag()).then_some(Language::ENGLISH),
    }
}

/// Returns the language that `OAKBOARD_LANG` names. One that there is not means English.
pub fn from_environment() -> Option<Language> {
    let wanted = env::var("OAKBOARD_LANG").ok().filter(|wanted| !wanted.is_empty())?;
    Some(find(&wanted).unwrap_or(Language::ENGLISH))
}

/// Unpacks the language with exactly this tag.
pub fn translation(tag: &str) -> Option<Translation> {
    let language = BUILT_IN.iter().find(|language| language.tag == tag)?;
    postcard::from_bytes(&zstd::decode_all(language.packed).ok()?).ok()
}

fn without_region(tag: &str) -> &str {
    tag.split('-').next().unwrap_or(tag)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_finds_its_language_whatever_its_region() {
        let found = ["es", "de_AT.UTF-8", "pt-PT", "PT_br", "fr_BE@euro", "en-US", "en-xa", "tlh", "C", ""].map(find);
        let tags = found.map(|language| language.map_or("", Language::tag));
        assert_eq!(tags, ["es", "de", "pt-BR", "pt-BR", "fr", "en", "en-XA", "", "", ""]);
    }

    #[test]
    fn each_unpacks_with_its_messages_and_its_prose() {
        for BuiltIn { tag, name, .. } in BUILT_IN {
            let language = find(tag).unwrap();
            assert_eq!(message!(language_name).format(language), *name);
            assert_ne!(language.opening("King's Pawn Game"), "King's Pawn Game");
        }
    }
}
