//! Pieces that go between the board and the stacks. They change elements on the way, so the new element is made to
//! start from where the old one was.

use leptos::prelude::*;
use oakboard_protocol::Scene;
use web_sys::DomRect;

use crate::widgets::find;

/// Passes a scene on, and notes first where the crossing pieces are.
pub(super) fn animated(scene: Memo<Scene>) -> Signal<Scene> {
    let drawn = RwSignal::new(scene.get_untracked());
    Effect::watch(
        move || scene.get(),
        move |now, _, _| {
            let crossing = crossing_pieces(&drawn.read_untracked(), now);
            let origins: Vec<_> =
                crossing.into_iter().filter_map(|id| Some((id, element(id)?.get_bounding_client_rect()))).collect();
            drawn.set(now.clone());
            if !origins.is_empty() {
                request_animation_frame(move || {
                    for (id, origin) in origins {
                        animate_from(id, &origin);
                    }
                });
            }
        },
        false,
    );
    drawn.into()
}

/// Returns the ids of the pieces that have left the board or come back to it.
fn crossing_pieces(before: &Scene, now: &Scene) -> Vec<u8> {
    let pairs = before.chips.iter().zip(&now.chips);
    let crossing = pairs.filter(|(was, is)| was.piece == is.piece && was.square.is_some() != is.square.is_some());
    crossing.map(|(chip, _)| chip.id).collect()
}

fn element(id: u8) -> Option<web_sys::HtmlElement> {
    find(&format!("[data-piece='{id}']"))
}

fn animate_from(id: u8, origin: &DomRect) -> Option<()> {
    let piece = element(id)?;
    let goal = piece.get_bounding_client_rect();
    let x = origin.x() - goal.x();
    let y = origin.y() - goal.y();
    let scale = origin.width() / goal.width();
    web_sys::HtmlElement::style(&piece)
        .set_property("--origin", &format!("translate({x}px, {y}px) scale({scale})"))
        .ok()?;
    piece.class_list().add_1("animating").ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{scene, square};

    #[test]
    fn a_piece_crosses_when_it_is_taken_or_comes_back_but_not_when_it_moves() {
        let mut after = scene();
        after.chips[12].square = Some(square("d7"));
        after.chips[19].square = None;
        assert_eq!(crossing_pieces(&scene(), &after), [19]);
        assert_eq!(crossing_pieces(&after, &scene()), [19]);
    }
}
