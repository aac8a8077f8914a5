//! Which language a profile has: the one that is fixed from outside, else the one that it has chosen, else the system's.

use std::sync::{Arc, Mutex};

use oakboard_protocol::{Error, Event, GetLanguage, Handle, LanguageTag, LanguageView, Settings};
use oakboard_text::{Language, Notation};

use crate::context::{Context, lock};

/// What is said about the language from outside the app.
#[derive(Clone, Debug, Default)]
pub struct Locale {
    pub fixed: Option<Language>,
    /// The system's tags, the most wanted first.
    pub preferred: Vec<String>,
}

pub(crate) struct Languages {
    context: Arc<Context>,
    locale: Locale,
    chosen: Mutex<(Option<LanguageTag>, Notation)>,
}

impl Languages {
    pub(crate) fn start(context: Arc<Context>, locale: Locale, settings: &Settings) -> Arc<Self> {
        let languages = Arc::new(Self { context, locale, chosen: Mutex::new((settings.language, settings.notation)) });
        languages.context.set_language(languages.choose(settings));
        languages.context.events.listen(&languages, Self::hear);
        languages
    }

    fn choose(&self, settings: &Settings) -> Language {
        let wanted = settings.language.as_deref().into_iter().chain(self.locale.preferred.iter().map(String::as_str));
        self.locale.fixed.or_else(|| wanted.filter_map(oakboard_languages::find).next()).unwrap_or(Language::ENGLISH)
    }

    fn hear(&self, event: &Event) {
        let Event::SettingsChanged(settings) = event else { return };
        let chosen = (settings.language, settings.notation);
        if std::mem::replace(&mut *lock(&self.chosen), chosen) != chosen {
            self.context.set_language(self.choose(settings));
            // The page starts afresh.
            self.context.events.forget_news();
            self.tell_the_shell();
        }
    }

    /// Has the menu and the system's dialogs speak it, if this is the current profile.
    pub(crate) fn tell_the_shell(&self) {
        if !self.context.tasks.is_suspended() {
            self.context.platform.use_language(self.context.language());
        }
    }
}

impl Handle<GetLanguage> for Languages {
    fn handle(&self, _: GetLanguage) -> Result<LanguageView, Error> {
        let tag = self.context.language().tag();
        let all = oakboard_languages::names().into_iter().filter_map(|(tag, name)| Some((tag.try_into().ok()?, name)));
        Ok(LanguageView {
            tag: tag.into(),
            translation: oakboard_languages::translation(tag),
            is_fixed: self.locale.fixed.is_some(),
            all: all.collect(),
        })
    }
}

#[cfg(test)]
mod tests {
    use oakboard_protocol::{Change, Filter, ListGames, Order, ProfileRequest, SortKey};
    use tempfile::TempDir;

    use super::*;
    use crate::testing::Device;

    fn choose(device: &Device, tag: &str) {
        device.run(Change::Language(Some(tag.try_into().unwrap())));
    }

    #[test]
    fn a_profiles_choice_comes_before_the_systems_and_after_a_fixed_one() {
        let open = |fixed| {
            let locale = Locale { fixed, preferred: ["nl-NL", "de-AT", "fr"].map(String::from).into() };
            Device::open_with(TempDir::new().unwrap(), locale)
        };
        let spoken = |device: &Device| {
            let view = device.run(GetLanguage);
            assert_eq!(view.translation.map_or("en".into(), |translation| translation.tag), view.tag);
            assert_eq!(device.shells_language().tag(), view.tag);
            view.tag
        };
        let device = open(None);
        let (first, second) = (device.profiles().current, device.add_profile("Ben"));
        assert_eq!(spoken(&device), "de");
        choose(&device, "ru");
        assert_eq!(spoken(&device), "ru");
        device.run(ProfileRequest::Choose(second));
        assert_eq!(spoken(&device), "de");
        device.run(ProfileRequest::Choose(first));
        assert_eq!(spoken(&device), "ru");
        choose(&device, "gone");
        assert_eq!(spoken(&device), "de");

        let device = open(Some(Language::ENGLISH));
        choose(&device, "ru");
        assert_eq!(spoken(&device), "en");
    }

    #[test]
    fn games_are_found_and_sorted_by_the_languages_names_and_stored_in_english() {
        let device = Device::new();
        choose(&device, "ru");
        device
            .import("[White \"Пётр\"] [Date \"2025.03.09\"] 1. e4 e6 * [White \"b\"] 1. e4 c5 * [White \"c\"] 1. c4 *");
        let found = |words: &str| device.list(&Filter { words: words.into(), ..Filter::default() }).len();
        assert_eq!(
            ["ФРАНЦУЗСКАЯ", "french", "петр", "9 марта", "защита", "голландская"].map(found),
            [1, 1, 1, 1, 2, 0]
        );
        let order = Order { key: SortKey::Opening, is_ascending: true };
        let sorted = device.run(ListGames { order, ..ListGames::default() }).games;
        assert_eq!(sorted.iter().map(|(_, game)| &game.opening[..3]).collect::<Vec<_>>(), ["Eng", "Sic", "Fre"]);

        device.play("Nf3 d5");
        assert!(device.movetexts().contains(&"1. Nf3 d5 *".into()));
    }
}
