//! The More menu.

use leptos::{ev, html, prelude::*};
use oakboard_text::text;

use super::{Icon, focus};

/// A button that opens a short list of other buttons.
#[component]
pub(crate) fn Menu(children: Children) -> impl IntoView {
    let open = RwSignal::new(false);
    let opener = NodeRef::<html::Button>::new();
    let outside = window_event_listener(ev::pointerdown, move |_| {
        open.try_set(false);
    });
    on_cleanup(move || outside.remove());
    // It runs before an item does, so that a dialog finds the focus on a button that it can give it back to.
    let close = move || {
        focus(opener.get_untracked());
        open.set(false);
    };
    view! {
        <div
            class="more"
            on:pointerdown=|event| event.stop_propagation()
            on:keydown=move |event| {
                if event.key() == "Escape" {
                    close();
                }
            }
        >
            <button
                type="button"
                class="square"
                node_ref=opener
                aria-label=text!(button_more)
                title=text!(button_more)
                aria-expanded=move || open.get().to_string()
                on:click=move |_| open.update(|open| *open = !*open)
            >
                {Icon::More.view()}
            </button>
            <div class="menu" hidden=move || !open.get() on:click:capture=move |_| close()>
                {children()}
            </div>
        </div>
    }
}
