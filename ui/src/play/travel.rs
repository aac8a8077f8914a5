//! Chips that go between the board and the stacks. They change elements on the way, so the new element is made to
//! start from where the old one was.

use leptos::prelude::*;
use oakboard_protocol::Scene;
use web_sys::DomRect;

use crate::widgets::find;

/// Passes a scene on, and notes first where the travelling chips are.
pub(super) fn animated(scene: Memo<Scene>) -> Signal<Scene> {
    let drawn = RwSignal::new(scene.get_untracked());
    Effect::watch(
        move || scene.get(),
        move |now, _, _| {
            let pairs = drawn.with_untracked(|before| {
                before.chips.iter().copied().zip(now.chips.iter().copied()).collect::<Vec<_>>()
            });
            let travellers = pairs
                .into_iter()
                .filter(|(was, is)| was.piece == is.piece && was.square.is_some() != is.square.is_some());
            let origins: Vec<_> = travellers
                .filter_map(|(chip, _)| Some((chip.id, element(chip.id)?.get_bounding_client_rect())))
                .collect();
            drawn.set(now.clone());
            if !origins.is_empty() {
                request_animation_frame(move || origins.iter().for_each(|(id, origin)| _ = set_off(*id, origin)));
            }
        },
        false,
    );
    drawn.into()
}

fn element(id: u8) -> Option<web_sys::HtmlElement> {
    find(&format!("[data-chip='{id}']"))
}

fn set_off(id: u8, origin: &DomRect) -> Option<()> {
    let chip = element(id)?;
    let goal = chip.get_bounding_client_rect();
    let (x, y, scale) = (origin.x() - goal.x(), origin.y() - goal.y(), origin.width() / goal.width());
    web_sys::HtmlElement::style(&chip)
        .set_property("--origin", &format!("translate({x}px, {y}px) scale({scale})"))
        .ok()?;
    chip.class_list().add_1("travelling").ok()
}
