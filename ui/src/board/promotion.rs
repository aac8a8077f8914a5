//! The choice of what a pawn becomes.

use leptos::{ev::KeyboardEvent, html, prelude::*};
use oakboard_rules::{Attempt, Color, Role, Square};
use oakboard_text::text;

use super::{
    Figure, MoveHandlers,
    geometry::{Geometry, translate},
};
use crate::{system::letters, widgets::focus};

/// Returns the piece whose letter a key has, if a pawn can become it.
fn role_of_key(key: &str) -> Option<Role> {
    let letter = key.parse().ok().map(|typed| letters().letter_before(key).map_or(typed, |(english, _)| english))?;
    Role::from_letter(letter.to_ascii_lowercase()).filter(|role| Role::PROMOTIONS.contains(role))
}

/// Four pieces down the file from the promotion square, led by the queen. A tap anywhere else cancels.
#[component]
pub(super) fn Promotion(from: Square, to: Square, geometry: Memo<Geometry>, moves: MoveHandlers) -> impl IntoView {
    let color = if to.rank() == 7 { Color::White } else { Color::Black };
    let buttons = Role::PROMOTIONS.map(|_| NodeRef::<html::Button>::new());
    let opener = StoredValue::new_local(document().active_element());
    // The release of the press that opened the choice is no answer to it.
    let pressed = StoredValue::new(false);
    Effect::new(move || focus(buttons[0].get()));
    on_cleanup(move || focus(opener.try_get_value().flatten()));

    let choice = move |(index, role): (usize, Role)| {
        let square = Square::new(to.file(), color.rank(7 - index as u8));
        let key_down = move |event: KeyboardEvent| {
            match event.key().as_str() {
                "Escape" => moves.cancel.run(()),
                "ArrowUp" | "ArrowLeft" => focus(buttons[(index + 3) % 4].get_untracked()),
                "ArrowDown" | "ArrowRight" => focus(buttons[(index + 1) % 4].get_untracked()),
                _ if event.code() == "Tab" => {
                    focus(buttons[(index + if event.shift_key() { 3 } else { 1 }) % 4].get_untracked());
                }
                key => match role_of_key(key) {
                    Some(role) => moves.attempt.run(Attempt { from, to, promotion: Some(role) }),
                    None => return,
                },
            }
            event.prevent_default();
            event.stop_propagation();
        };
        view! {
            <button
                type="button"
                node_ref=buttons[index]
                aria-label=text!(board_promotion_choice, role)
                style:transform=move || translate(geometry.get().corner(square))
                on:keydown=key_down
                on:click=move |event| {
                    event.stop_propagation();
                    if event.detail() == 0 || pressed.get_value() {
                        moves
                            .attempt
                            .run(Attempt {
                                from,
                                to,
                                promotion: Some(role),
                            });
                    }
                }
            >
                <Figure piece=role.of(color) />
            </button>
        }
    };
    view! {
        <div
            class="promotion"
            role="dialog"
            aria-label=text!(board_promotion)
            on:pointerdown=move |event| {
                event.stop_propagation();
                pressed.set_value(true);
            }
            on:click=move |event| {
                if event.detail() == 0 || pressed.get_value() {
                    moves.cancel.run(());
                }
            }
        >
            {Role::PROMOTIONS.into_iter().enumerate().map(choice).collect_view()}
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_chooses_its_piece() {
        let roles = ["Q", "n", "k", "Backspace"].map(role_of_key);
        assert_eq!(roles, [Some(Role::Queen), Some(Role::Knight), None, None]);
    }
}
