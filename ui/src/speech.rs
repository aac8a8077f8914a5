//! Reading aloud, with a voice that is on the device. One that needs the network is never used.

use js_sys::{Array, Reflect};
use leptos::prelude::*;
use oakboard_protocol::Change;
use oakboard_text::{Language, text};
use wasm_bindgen::{
    JsCast,
    prelude::{Closure, JsValue, wasm_bindgen},
};

use crate::{backend::Backend, widgets::Icon};

// Declared here, since not every web view has them and `web_sys` takes them for granted.
#[wasm_bindgen]
extern "C" {
    type Synthesis;

    #[wasm_bindgen(method, js_name = getVoices)]
    fn voices(this: &Synthesis) -> Array;
    #[wasm_bindgen(method)]
    fn speak(this: &Synthesis, utterance: &SpeechSynthesisUtterance);
    #[wasm_bindgen(method)]
    fn cancel(this: &Synthesis);
    #[wasm_bindgen(method, setter = onvoiceschanged)]
    fn on_voices_changed(this: &Synthesis, listener: JsValue);

    type Voice;

    #[wasm_bindgen(method, getter)]
    fn lang(this: &Voice) -> String;
    #[wasm_bindgen(method, getter = localService)]
    fn is_local(this: &Voice) -> bool;
    #[wasm_bindgen(method, getter = default)]
    fn is_default(this: &Voice) -> bool;

    type SpeechSynthesisUtterance;

    #[wasm_bindgen(constructor)]
    fn new(text: &str) -> SpeechSynthesisUtterance;
    #[wasm_bindgen(method, setter)]
    fn set_voice(this: &SpeechSynthesisUtterance, voice: &Voice);
    #[wasm_bindgen(method, setter)]
    fn set_lang(this: &SpeechSynthesisUtterance, tag: &str);
}

fn synthesis() -> Option<Synthesis> {
    Reflect::get(&window(), &"speechSynthesis".into()).ok().filter(JsValue::is_object).map(JsCast::unchecked_into)
}

/// Returns how well a voice's tag fits a language's: not at all, apart from the region, or wholly.
fn fit(voice: &str, language: &str) -> Option<bool> {
    let voice = voice.replace('_', "-");
    let [own, wanted] = [voice.as_str(), language].map(|tag| tag.split('-').next().unwrap_or_default());
    own.eq_ignore_ascii_case(wanted).then(|| voice.eq_ignore_ascii_case(language))
}

fn best_voice() -> Option<Voice> {
    let voices = synthesis()?.voices().into_iter().map(Voice::unchecked_from_js).filter(Voice::is_local);
    let rank = |voice: Voice| Some(((fit(&voice.lang(), Language::current().tag())?, voice.is_default()), voice));
    voices.filter_map(rank).rev().max_by_key(|&(rank, _)| rank).map(|(_, voice)| voice)
}

#[derive(Clone, Copy)]
pub(crate) struct Speech {
    /// The system has a voice for the language. Its list of them may come late.
    pub(crate) has_voice: RwSignal<bool>,
}

impl Speech {
    pub(crate) fn provide() {
        let has_voice = RwSignal::new(best_voice().is_some());
        if let Some(synthesis) = synthesis() {
            let listener = Closure::<dyn Fn()>::new(move || _ = has_voice.try_set(best_voice().is_some()));
            synthesis.on_voices_changed(listener.into_js_value());
        }
        provide_context(Self { has_voice });
    }

    pub(crate) fn get() -> Self {
        expect_context()
    }
}

/// Speaks the words whenever they change, if the player has asked for that, and stops when the calling component goes.
pub(crate) fn read_aloud(words: impl Fn() -> String + Send + Sync + 'static) {
    let is_on = Backend::get().select(|state| state.settings.reads_aloud);
    let Speech { has_voice } = Speech::get();
    let spoken = Memo::new(move |_| (is_on.get() && has_voice.get()).then(&words));
    Effect::new(move || {
        let words = spoken.get().filter(|words| !words.trim().is_empty());
        if let Some(((words, synthesis), voice)) = words.zip(synthesis()).zip(best_voice()) {
            let utterance = SpeechSynthesisUtterance::new(&words);
            utterance.set_lang(&voice.lang());
            utterance.set_voice(&voice);
            synthesis.speak(&utterance);
            on_cleanup(|| self::synthesis().iter().for_each(Synthesis::cancel));
        }
    });
}

/// Turns reading aloud on and off where it is wanted, for those who cannot read their way to Settings.
#[component]
pub(crate) fn SpeakerButton() -> impl IntoView {
    let backend = Backend::get();
    let is_on = backend.select(|state| state.settings.reads_aloud);
    let Speech { has_voice } = Speech::get();
    view! {
        <button
            type="button"
            class="quiet square speaker"
            hidden=move || !has_voice.get()
            aria-label=text!(settings_reads_aloud)
            title=text!(settings_reads_aloud)
            aria-pressed=move || is_on.get().to_string()
            on:click=move |_| backend.send(Change::ReadsAloud(!is_on.get_untracked()))
        >
            {Icon::Speaker.view()}
        </button>
    }
}

#[cfg(test)]
mod tests {
    use super::fit;

    #[test]
    fn a_voice_fits_by_its_language_and_best_by_its_region_too() {
        assert_eq!(["pt_BR", "pt-PT", "es-ES"].map(|voice| fit(voice, "pt-BR")), [Some(true), Some(false), None]);
    }
}
