//! A game's moves, variations and comments.

use leptos::{ev::MouseEvent, html, prelude::*};
use oakboard_protocol::{StudyRequest, Token};
use oakboard_text::text;
use web_sys::Element;

use super::Desk;
use crate::{
    widgets::{find, keep_in_sight},
    words::analysis as said,
};

/// A variation gets a paragraph of its own, and those within it get brackets.
fn paragraphs(tokens: &[Token]) -> Vec<AnyView> {
    let mut done = Vec::new();
    let mut items = Vec::new();
    let mut depth = 0_usize;
    let mut follows_a_move = false;
    let mut finish = |items: &mut Vec<AnyView>, is_variation: bool| {
        if !items.is_empty() {
            done.push(view! { <p class:variation=is_variation>{std::mem::take(items)}</p> }.into_any());
        }
    };
    for (index, token) in tokens.iter().enumerate() {
        match token {
            Token::Move { played, glyphs } => {
                let number = played.label(follows_a_move).map(|label| view! { <span>{label} "\u{a0}"</span> });
                let text = glyphs.iter().fold(played.san.clone(), |text, &glyph| text + &said::glyph(glyph));
                items.push(
                    view! {
                        <button type="button" tabindex="-1" data-token=index>
                            {number}
                            {text}
                        </button>
                    }
                    .into_any(),
                );
            }
            Token::Comment(text) => items.push(view! { <q>{text.clone()}</q> }.into_any()),
            Token::Open if depth == 0 => finish(&mut items, false),
            Token::Close if depth == 1 => finish(&mut items, true),
            Token::Open => items.push("(".into_any()),
            Token::Close => items.push(")".into_any()),
        }
        depth = (depth + usize::from(*token == Token::Open)).saturating_sub(usize::from(*token == Token::Close));
        follows_a_move = matches!(token, Token::Move { .. });
    }
    finish(&mut items, false);
    done
}

/// A game may have very many moves, so they share one listener and one effect.
#[component]
pub(super) fn ScriptView(desk: Desk) -> impl IntoView {
    let list = NodeRef::<html::Div>::new();
    let at = desk.select(|view| view.at);
    Effect::new(move || {
        desk.script.track();
        let at = at.get();
        request_animation_frame(move || {
            _ = find(".script [aria-current]").map(|previous| previous.remove_attribute("aria-current"));
            let current = at.and_then(|index| find(&format!("[data-token='{index}']")));
            _ = current.as_ref().map(|current| current.set_attribute("aria-current", "step"));
            keep_in_sight(list, current);
        });
    });
    let go_to = move |event: MouseEvent| {
        let index = event_target::<Element>(&event).closest("[data-token]").ok()??.get_attribute("data-token")?;
        desk.ask(StudyRequest::GoTo(index.parse().ok()?));
        Some(())
    };
    let text = move || match desk.script.read().as_ref().map(|script| &script.tokens[..]) {
        Some([]) => view! { <p class="aside">{text!(analysis_no_moves)}</p> }.into_any(),
        tokens => paragraphs(tokens.unwrap_or_default()).into_any(),
    };
    view! {
        <div
            class="script"
            role="group"
            aria-label=text!(button_moves)
            tabindex="0"
            node_ref=list
            on:click=move |event| _ = go_to(event)
        >
            {text}
        </div>
    }
}
