//! The squares under the pieces.

use leptos::prelude::*;
use oakboard_protocol::Scene;
use oakboard_rules::Square;
use oakboard_text::text;

use super::{
    geometry::Geometry,
    hand::{Hand, can_pick_up, piece_at},
    input::Input,
};
use crate::{backend::Backend, words};

/// The squares and their highlights. With `input` they are an ARIA grid.
#[component]
pub(super) fn Squares(
    scene: Signal<Scene>,
    geometry: Memo<Geometry>,
    hand: Signal<Hand>,
    highlighted: Signal<Option<(Square, Square)>>,
    input: Option<Input>,
) -> impl IntoView {
    let backend = Backend::get();
    let selected = Memo::new(move |_| hand.read().selected);
    let shows_targets = backend.select(|state| state.settings.show_targets);
    let cell = move |column: u8, row: u8| {
        let square = move || geometry.get().square(column, row);
        let is_target = move || selected.get().is_some_and(|from| scene.read().targets.contains(&(from, square())));
        let class = move || {
            let scene = scene.read();
            let square = square();
            let is_end_of =
                |pair: Option<(Square, Square)>| pair.is_some_and(|(from, to)| from == square || to == square);
            let classes = [
                (true, if square.is_light() { "light" } else { "dark" }),
                (is_end_of(scene.last_move.map(|facts| (facts.from, facts.to))), "last"),
                (is_end_of(highlighted.get()), "marked"),
                (scene.check == Some(square), "check"),
                (selected.get() == Some(square), "selected"),
                (can_pick_up(&scene, square), "movable"),
                (
                    is_target() && shows_targets.get(),
                    if piece_at(&scene, square).is_some() { "target taken" } else { "target" },
                ),
            ];
            classes.into_iter().filter_map(|(applies, class)| applies.then_some(class)).collect::<Vec<_>>().join(" ")
        };
        let Some(input) = input else { return view! { <div class=class></div> }.into_any() };
        view! {
            <div
                class=class
                role="gridcell"
                data-square=move || square().to_string()
                aria-label=move || words::board::square(square(), piece_at(&scene.read(), square()), backend.names())
                aria-selected=move || (selected.get() == Some(square())).to_string()
                aria-description=move || is_target().then(|| text!(board_legal_move))
                tabindex=move || if input.cursor.get() == (column, row) { 0 } else { -1 }
                on:focus=move |_| input.cursor.set((column, row))
                // A screen reader clicks without a pointer.
                on:click=move |event| {
                    if event.detail() == 0 {
                        input.tap(square());
                    }
                }
            ></div>
        }
        .into_any()
    };
    let row = move |row| view! { <div role=input.map(|_| "row")>{(0..8).map(|column| cell(column, row)).collect_view()}</div> };
    let key_down = move |event| {
        if let Some(input) = input {
            input.key_down(&event);
        }
    };
    view! {
        <div
            class="squares"
            role=input.map(|_| "grid")
            aria-label=input.map(|_| text!(board_name))
            on:keydown=key_down
        >
            {(0..geometry.get_untracked().rows()).map(row).collect_view()}
        </div>
    }
}
