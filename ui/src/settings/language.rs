//! The choice of a language, and of the letters in moves.

use leptos::prelude::*;
use oakboard_protocol::Change;
use oakboard_text::{Language, Letters, Notation, text};

use super::Form;
use crate::{backend::Backend, widgets::select};

#[component]
pub(super) fn LanguageChoice(form: Form) -> impl IntoView {
    let view = Backend::get().peek(|state| state.language.clone());
    let named = view.all.into_iter().map(|(tag, name)| (name, Change::Language(Some(tag))));
    let languages = [(text!(settings_language_system), Change::Language(None))].into_iter().chain(named).collect();

    let sample = |notation| Letters::new(notation, Language::current()).show("Nf3");
    let mut notations = vec![
        (text!(settings_notation_letters, sample = sample(Notation::Letters)), Change::Notation(Notation::Letters)),
        (text!(settings_notation_figures, sample = sample(Notation::Figures)), Change::Notation(Notation::Figures)),
    ];
    let english = Notation::English;
    if Letters::new(english, Language::current()) != Letters::new(Notation::Letters, Language::current()) {
        notations.push((text!(settings_notation_english, sample = sample(english)), Change::Notation(english)));
    }
    let row = move |label: String, options| {
        let list = select(label.clone(), options, move |change| form.has(change), move |change| form.change(change));
        view! { <div class="labelled"><span aria-hidden="true">{label}</span> {list}</div> }
    };
    view! {
        <div>
            {row(text!(settings_language), languages)}
            {view.is_fixed.then(|| view! { <p class="aside">{text!(settings_language_fixed)}</p> })}
            {row(text!(settings_notation), notations)}
        </div>
    }
}
