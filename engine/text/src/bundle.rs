//! Parses a language's files when its first message is needed.

use std::sync::OnceLock;

use fluent_bundle::{FluentResource, concurrent::FluentBundle};

use crate::{
    Language, functions,
    language::{SOURCES, Source},
    pseudo,
};

pub(crate) type Bundle = FluentBundle<FluentResource>;

static BUNDLES: [OnceLock<Bundle>; SOURCES.len()] = [const { OnceLock::new() }; SOURCES.len()];
static PSEUDO: OnceLock<Bundle> = OnceLock::new();

pub(crate) fn of(language: Language) -> &'static Bundle {
    if language == Language::PSEUDO {
        return PSEUDO.get_or_init(|| {
            let mut bundle = load(&SOURCES[index(Language::ENGLISH)], language);
            bundle.set_transform(Some(pseudo::accent));
            bundle
        });
    }
    let index = index(language);
    BUNDLES[index].get_or_init(|| load(&SOURCES[index], language))
}

fn index(language: Language) -> usize {
    SOURCES.iter().position(|source| source.tag == language.tag()).expect("a language is made from its folder")
}

fn load(source: &Source, language: Language) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![source.tag.parse().expect("a folder is named by a language tag")]);
    // The invisible marks around each argument would end up in PGN, JSON and the clipboard.
    bundle.set_use_isolating(false);
    functions::add_all(&mut bundle, language);
    for &file in source.files {
        // The build has checked the syntax, and that no message is defined twice.
        let resource = FluentResource::try_new(file.into()).unwrap_or_else(|(readable, _)| readable);
        bundle.add_resource_overriding(resource);
    }
    bundle
}
