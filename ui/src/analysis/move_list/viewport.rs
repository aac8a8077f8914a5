//! The part of the move list that is on the page, and the scrolling that moves it.

use leptos::{
    html,
    prelude::*,
    task::{spawn_local, tick},
};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::layout::{Chunk, chunk_of};
use crate::widgets::scroll_to_item;

/// One chunk and its two neighbours are drawn. The others are empty boxes, which only hold their place.
#[derive(Clone, Copy)]
pub(super) struct Viewport {
    pub(super) list: NodeRef<html::Div>,
    chunks: Memo<Vec<Chunk>>,
    centre: RwSignal<usize>,
}

impl Viewport {
    pub(super) fn new(chunks: Memo<Vec<Chunk>>) -> Self {
        Self { list: NodeRef::new(), chunks, centre: RwSignal::new(0) }
    }

    pub(super) fn draws(self, chunk: usize) -> bool {
        self.centre.get().abs_diff(chunk) <= 1
    }

    /// Marks the move with this index as the current one and scrolls to it, or else to the top.
    pub(super) fn show(self, token: Option<usize>) {
        let Some(chunks) = self.chunks.try_read_untracked() else { return };
        let chunk = chunk_of(&chunks, token.unwrap_or(0));
        if untrack(|| self.draws(chunk)) {
            self.mark(token);
        } else {
            self.centre_on(chunk, move || self.mark(token));
        }
    }

    /// Draws the chunks that have been scrolled to, without moving what is in sight.
    pub(super) fn follow_scrolling(self, token: Option<usize>) {
        let Some(list) = self.list.get_untracked() else { return };
        let count = self.chunks.read_untracked().len();
        if count < 2 || list.client_height() == 0 {
            return;
        }
        let middle = list.scroll_top() + list.client_height() / 2;
        let chunk = self.chunk_at(middle, count);
        if chunk == self.centre.get_untracked() {
            return;
        }
        let top_before = self.top_of(chunk);
        self.centre_on(chunk, move || {
            // A chunk above that is drawn for the first time is not as tall as its box was.
            let shift = self.top_of(chunk) - top_before;
            if shift != 0 {
                list.set_scroll_top(list.scroll_top() + shift);
            }
            self.set_current(token);
        });
    }

    /// Draws the chunks around this one, and runs `then` once they are on the page and before they are painted.
    fn centre_on(self, chunk: usize, then: impl FnOnce() + 'static) {
        let centre = self.centre.get_untracked();
        for drawn in centre.saturating_sub(1)..=centre + 1 {
            self.remember_height(drawn);
        }
        self.centre.set(chunk);
        spawn_local(async move {
            tick().await;
            then();
        });
    }

    fn remember_height(self, chunk: usize) {
        // A list that is hidden has no heights.
        if let Some(element) = self.element(chunk).filter(|element| element.offset_height() > 0) {
            // Only a read-only style refuses a property.
            let _ = HtmlElement::style(&element).set_property("--measured", &format!("{}px", element.offset_height()));
        }
    }

    /// Returns the chunk at a distance from the list's top, by bisection.
    fn chunk_at(self, y: i32, count: usize) -> usize {
        let mut candidates = 0..count;
        while candidates.len() > 1 {
            let middle = candidates.start.midpoint(candidates.end);
            if self.top_of(middle) <= y {
                candidates.start = middle;
            } else {
                candidates.end = middle;
            }
        }
        candidates.start
    }

    fn top_of(self, chunk: usize) -> i32 {
        self.element(chunk).map_or(0, |element| element.offset_top())
    }

    fn element(self, chunk: usize) -> Option<HtmlElement> {
        self.find(&format!("[data-chunk='{chunk}']"))
    }

    fn mark(self, token: Option<usize>) {
        scroll_to_item(self.list, self.set_current(token));
    }

    /// Gives `aria-current` to this move alone, and returns its button if it is drawn.
    fn set_current(self, token: Option<usize>) -> Option<HtmlElement> {
        if let Some(previous) = self.find("[aria-current]") {
            previous.remove_attribute("aria-current").ok()?;
        }
        let current = self.find(&format!("[data-token='{}']", token?))?;
        current.set_attribute("aria-current", "step").ok()?;
        Some(current)
    }

    fn find(self, selector: &str) -> Option<HtmlElement> {
        self.list.try_get_untracked()??.query_selector(selector).ok()??.dyn_into().ok()
    }
}
