//! Parses a language's messages.

use fluent_bundle::{FluentResource, concurrent::FluentBundle};

use crate::{Language, functions, pseudo};

pub(crate) type Bundle = FluentBundle<FluentResource>;

pub(crate) const ENGLISH: &[&str] = include!(concat!(env!("OUT_DIR"), "/english.rs"));

pub(crate) fn load(files: &[&str], language: Language) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![language.tag().parse().unwrap_or_default()]);
    // The invisible marks around each argument would end up in PGN, JSON and the clipboard.
    bundle.set_use_isolating(false);
    functions::add_all(&mut bundle, language);
    for &file in files {
        // The syntax has been checked, and that no message is defined twice.
        let resource = FluentResource::try_new(file.into()).unwrap_or_else(|(readable, _)| readable);
        bundle.add_resource_overriding(resource);
    }
    if language == Language::PSEUDO {
        bundle.set_transform(Some(pseudo::accent));
    }
    bundle
}
