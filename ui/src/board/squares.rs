//! The squares under the pieces.

use leptos::prelude::*;
use oakboard_protocol::Scene;
use oakboard_rules::Square;
use oakboard_text::text;

use super::{
    drag::{DragState, can_pick_up, piece_at},
    geometry::Geometry,
    input::Input,
};
use crate::{backend::Backend, words};

/// What is highlighted besides what the scene says.
#[derive(Clone, Copy)]
struct Highlights {
    selected: Option<Square>,
    marked: Option<(Square, Square)>,
    shows_targets: bool,
}

/// Returns a square's CSS classes.
fn classes(scene: &Scene, square: Square, highlights: Highlights) -> String {
    let Highlights { selected, marked, shows_targets } = highlights;
    let is_end_of = |pair: Option<(Square, Square)>| pair.is_some_and(|(from, to)| from == square || to == square);
    let is_target = shows_targets && selected.is_some_and(|from| scene.targets.contains(&(from, square)));
    let classes = [
        (true, if square.is_light() { "light" } else { "dark" }),
        (is_end_of(scene.last_move.map(|facts| (facts.from, facts.to))), "last"),
        (is_end_of(marked), "marked"),
        (scene.check == Some(square), "check"),
        (selected == Some(square), "selected"),
        (can_pick_up(scene, square), "movable"),
        (is_target, "target"),
        (is_target && piece_at(scene, square).is_some(), "taken"),
    ];
    classes.into_iter().filter_map(|(applies, class)| applies.then_some(class)).collect::<Vec<_>>().join(" ")
}

/// The squares and their highlights. With `input` they are an ARIA grid.
#[component]
pub(super) fn Squares(
    scene: Signal<Scene>,
    geometry: Memo<Geometry>,
    drag: Signal<DragState>,
    highlighted: Signal<Option<(Square, Square)>>,
    input: Option<Input>,
) -> impl IntoView {
    let backend = Backend::get();
    let selected = Memo::new(move |_| drag.read().selected);
    let shows_targets = backend.select(|state| state.settings.show_targets);
    let cell = move |column: u8, row: u8| {
        let square = move || geometry.get().square(column, row);
        let is_target = move || selected.get().is_some_and(|from| scene.read().targets.contains(&(from, square())));
        let class = move || {
            let highlights =
                Highlights { selected: selected.get(), marked: highlighted.get(), shows_targets: shows_targets.get() };
            classes(&scene.read(), square(), highlights)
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{last_move, scene, square};

    const PLAIN: Highlights = Highlights { selected: None, marked: None, shows_targets: true };

    #[test]
    fn the_selection_shows_its_targets_unless_they_are_switched_off() {
        let targets = [("g1", "f3"), ("g1", "g7"), ("b1", "c3")].map(|(from, to)| (square(from), square(to)));
        let scene = Scene { targets: targets.into(), ..scene() };
        let highlights = Highlights { selected: Some(square("g1")), ..PLAIN };
        let drawn = |highlights| ["g1", "f3", "g7", "c3"].map(|name| classes(&scene, square(name), highlights));
        assert_eq!(drawn(highlights), ["dark selected movable", "light target", "dark target taken", "dark"]);
        let without_targets = Highlights { shows_targets: false, ..highlights };
        assert_eq!(drawn(without_targets), ["dark selected movable", "light", "dark", "dark"]);
    }

    #[test]
    fn the_last_move_a_premove_and_a_check_have_their_classes() {
        let scene = Scene { last_move: Some(last_move("e4")), check: Some(square("e8")), movable: None, ..scene() };
        let highlights = Highlights { marked: Some((square("g1"), square("f3"))), ..PLAIN };
        assert_eq!(
            ["e2", "e4", "e8", "g1", "f3", "h1"].map(|name| classes(&scene, square(name), highlights)),
            ["light last", "light last", "light check", "dark marked", "light marked", "light"]
        );
    }
}
