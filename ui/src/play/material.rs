//! A side's points, and what they mean.

use leptos::prelude::*;
use oakboard_book::Target;
use oakboard_protocol::Scene;
use oakboard_rules::{Color, Role};
use oakboard_text::text;

use crate::{
    board::Figure,
    learn::passage,
    route,
    widgets::{Dialog, learn_more},
};

/// Returns by how many points a side is ahead, if it is.
fn lead(scene: &Scene, side: Color) -> Option<u32> {
    scene.points[side.index()].checked_sub(scene.points[(!side).index()]).filter(|&lead| lead > 0)
}

/// The points, as a button that explains them. One of the two is enough for the Tab key.
#[component]
pub(super) fn Material(side: Signal<Color>, scene: Signal<Scene>, is_tab_stop: bool) -> impl IntoView {
    let points = Memo::new(move |_| scene.read().points[side.get().index()]);
    let is_explained = RwSignal::new(false);
    let close = Callback::new(move |()| is_explained.set(false));
    view! {
        <button
            type="button"
            class="points"
            title=text!(material_title)
            tabindex=if is_tab_stop { 0 } else { -1 }
            on:click=move |_| is_explained.set(true)
        >
            <b>{points}</b>
            <span>{move || text!(material_unit, count = points.get())}</span>
            <small>{move || lead(&scene.read(), side.get()).map(|lead| format!("+{lead}"))}</small>
        </button>
        {move || is_explained.get().then(|| view! { <Values close /> })}
    }
}

#[component]
fn Values(close: Callback<()>) -> impl IntoView {
    let value = |role: Role| {
        view! {
            <li>
                <Figure piece=role.of(Color::White) />
                <b>{role.points()}</b>
                {text!(board_promotion_choice, role)}
            </li>
        }
    };
    view! {
        <Dialog title=text!(material_title) close>
            <div class="dialog-body stacked">
                <ul class="values">{[Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen].map(value)}</ul>
                <p>
                    {text!(material_explained)} " "
                    {learn_more(route::link_to(&Target::parse(passage!("piece-values"))))}
                </p>
            </div>
        </Dialog>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::scene;

    #[test]
    fn only_the_side_that_is_ahead_has_a_lead() {
        let leads = |points| Color::ALL.map(|side| lead(&Scene { points, ..scene() }, side));
        assert_eq!(leads([39, 39]), [None, None]);
        assert_eq!(leads([37, 30]), [Some(7), None]);
    }
}
