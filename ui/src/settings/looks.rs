//! The choices of a board and of pieces, each with a sample.

use leptos::prelude::*;
use oakboard_protocol::{Change, PieceSet, Theme};
use oakboard_rules::{Color, Role};
use oakboard_text::text;

use super::Form;
use crate::{board::Figure, classes};

/// One choice, whose sample is four squares in `theme` with two pieces of `set`. What is not given is the page's own.
struct Look {
    label: String,
    change: Change,
    theme: Option<Theme>,
    set: Option<PieceSet>,
}

fn looks(form: Form, name: &'static str, legend: String, options: [Look; 4]) -> impl IntoView {
    let option = move |Look { label, change, theme, set }| {
        let chosen = form.holds(change);
        view! {
            <label class:chosen=chosen>
                <input type="radio" name=name prop:checked=chosen on:change=move |_| form.change(change) />
                <span class="sample" data-board=theme.map(classes::theme) data-pieces=set.map(classes::piece_set)>
                    <Figure piece=Role::Knight.of(Color::Black) set />
                    <Figure piece=Role::King.of(Color::White) set />
                </span>
                {label}
            </label>
        }
    };
    view! {
        <fieldset>
            <legend>{legend}</legend>
            <div class="looks">{options.map(option)}</div>
        </fieldset>
    }
}

#[component]
pub(super) fn BoardChoice(form: Form) -> impl IntoView {
    let themes = [
        (text!(settings_theme_oak), Theme::Oak),
        (text!(settings_theme_classic), Theme::Classic),
        (text!(settings_theme_slate), Theme::Slate),
        (text!(settings_theme_contrast), Theme::Contrast),
    ];
    let look = |(label, theme)| Look { label, change: Change::Theme(theme), theme: Some(theme), set: None };
    looks(form, "theme", text!(settings_theme), themes.map(look))
}

#[component]
pub(super) fn PiecesChoice(form: Form) -> impl IntoView {
    let sets = [
        (text!(settings_pieces_chips), PieceSet::Chips),
        (text!(settings_pieces_classic), PieceSet::Classic),
        (text!(settings_pieces_modern), PieceSet::Modern),
        (text!(settings_pieces_bold), PieceSet::Bold),
    ];
    let look = |(label, set)| Look { label, change: Change::Pieces(set), theme: None, set: Some(set) };
    looks(form, "pieces", text!(settings_pieces), sets.map(look))
}
