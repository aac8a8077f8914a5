//! A game's moves, variations and comments. A step costs the same however long the game is.

mod layout;
mod viewport;

use layout::{Chunk, Paragraph};
use leptos::{ev::MouseEvent, prelude::*};
use oakboard_protocol::{AnalysisRequest, MoveText, Token};
use oakboard_text::text;
use viewport::Viewport;
use web_sys::Element;

use super::Analysis;
use crate::widgets::depend_on;
use crate::words;

/// The list of moves, which share one listener and one effect.
#[component]
pub(super) fn MoveList(analysis: Analysis) -> impl IntoView {
    let move_text = analysis.move_text;
    let chunks =
        Memo::new(move |_| move_text.read().as_ref().map(|text| layout::chunks(&text.tokens)).unwrap_or_default());
    let viewport = Viewport::new(chunks);
    let at = analysis.select(|view| view.at);
    Effect::new(move || {
        move_text.track();
        // A pane may hide the list, which cannot be scrolled meanwhile, or change its height.
        depend_on(analysis.pane);
        let at = at.get();
        request_animation_frame(move || viewport.show(at));
    });
    let go_to = move |event: MouseEvent| {
        if let Some(index) = clicked_token(&event) {
            analysis.ask(AnalysisRequest::GoTo(index));
        }
    };
    let lazy_chunk = move |(index, chunk): (usize, &Chunk)| {
        let chunk = chunk.clone();
        let is_drawn = Memo::new(move |_| viewport.draws(index));
        let content = move || is_drawn.get().then(|| draw_chunk(&chunk, move_text));
        view! {
            <div class="chunk" data-chunk=index>
                {content}
            </div>
        }
    };
    let content = move || {
        // An edit may change the words and leave the chunks as they are.
        move_text.track();
        match &chunks.read()[..] {
            [whole] if whole.is_empty() => view! { <p class="aside">{text!(analysis_no_moves)}</p> }.into_any(),
            [whole] => draw_chunk(whole, move_text).into_any(),
            chunks => chunks.iter().enumerate().map(lazy_chunk).collect_view().into_any(),
        }
    };
    view! {
        <div class="move-box">
            <div
                class="move-text"
                role="group"
                aria-label=text!(button_moves)
                tabindex="0"
                node_ref=viewport.list
                on:click=go_to
                on:scroll=move |_| viewport.follow_scrolling(at.get_untracked())
            >
                {content}
            </div>
        </div>
    }
}

fn clicked_token(event: &MouseEvent) -> Option<usize> {
    let button = event_target::<Element>(event).closest("[data-token]").ok()??;
    button.get_attribute("data-token")?.parse().ok()
}

fn draw_chunk(chunk: &[Paragraph], move_text: RwSignal<Option<MoveText>>) -> Vec<AnyView> {
    let move_text = move_text.read_untracked();
    let Some(MoveText { tokens, .. }) = &*move_text else { return Vec::new() };
    let paragraph = |paragraph: &Paragraph| {
        let items: Vec<_> = paragraph.tokens.clone().filter_map(|index| draw_token(tokens, index)).collect();
        let is_variation = paragraph.is_variation;
        view! { <p class:variation=is_variation>{items}</p> }.into_any()
    };
    chunk.iter().map(paragraph).collect()
}

fn draw_token(tokens: &[Token], index: usize) -> Option<AnyView> {
    Some(match tokens.get(index)? {
        Token::Move { played, glyphs } => {
            let follows_a_move = matches!(tokens[..index].last(), Some(Token::Move { .. }));
            let number = played.label(follows_a_move).map(|label| view! { <span>{label} "\u{a0}"</span> });
            let mut text = words::moves(&played.san);
            text.extend(glyphs.iter().copied().map(words::analysis::glyph));
            view! {
                <button type="button" tabindex="-1" data-token=index>
                    {number}
                    {text}
                </button>
            }
            .into_any()
        }
        Token::Comment(text) => {
            view! { <q>{words::note_on_move(text, crate::backend::Backend::get().names())}</q> }.into_any()
        }
        Token::Open => "(".into_any(),
        Token::Close => ")".into_any(),
    })
}
