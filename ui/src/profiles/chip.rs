//! A profile's chip. It stands beside the name, so a screen reader passes over it.

use leptos::prelude::*;
use oakboard_protocol::ProfileChip;

use crate::{backend::Backend, classes};

pub(crate) fn chip(chip: ProfileChip) -> AnyView {
    view! {
        <svg class="piece profile-chip" data-tint=chip.tint() viewBox="0 0 100 100" aria-hidden="true">
            <g class="set-chips">
                <use class="wood" href="#chip" />
                <use href=format!("#chip-{}", classes::role(chip.role())) />
            </g>
        </svg>
    }
    .into_any()
}

/// Returns the current profile's chip, if there are others to tell it from.
pub(crate) fn own_chip(backend: Backend) -> Memo<Option<ProfileChip>> {
    backend.select(|state| Some(state.profiles.own()?.chip).filter(|_| state.profiles.has_several()))
}
