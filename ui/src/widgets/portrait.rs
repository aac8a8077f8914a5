//! A character's portrait. It always stands beside the name, so a screen reader passes over it.

use leptos::prelude::*;
use oakboard_human::Character;

pub(crate) fn portrait(character: Character) -> impl IntoView {
    view! { <img class="portrait" src=format!("portraits/{}.svg", character.id()) alt="" draggable="false" /> }
}
