//! The More menu.

use leptos::{ev, html, prelude::*};
use oakboard_text::text;

use super::{Icon, focus};

/// The room in pixels between the menu and its button, and the least to the window's edge.
const GAP: f64 = 4.0;

/// The edges of a box in the window.
#[derive(Clone, Copy)]
struct Edges {
    top: f64,
    right: f64,
    bottom: f64,
}

/// Returns the menu's top left corner: under its button if it fits, else over it, else wherever all of it shows.
fn corner(button: Edges, (width, height): (f64, f64), (window_width, window_height): (f64, f64)) -> (f64, f64) {
    let left = (button.right - width).min(window_width - width - GAP).max(GAP);
    let under = button.bottom + GAP;
    let over = button.top - GAP - height;
    let lowest = window_height - height - GAP;
    let top = if under > lowest && over >= GAP { over } else { under.min(lowest).max(GAP) };
    (left, top)
}

/// A button that opens a short list of other buttons. The list lies over the whole page, so that no panel cuts it off.
#[component]
pub(crate) fn Menu(children: Children) -> impl IntoView {
    let open = RwSignal::new(false);
    let opener = NodeRef::<html::Button>::new();
    let list = NodeRef::<html::Div>::new();
    let at = RwSignal::new((0.0, 0.0));
    let place = move || {
        let button = opener.try_get_untracked()??.get_bounding_client_rect();
        let list = list.get_untracked()?.get_bounding_client_rect();
        let root = document().document_element()?;
        let button = Edges { top: button.top(), right: button.right(), bottom: button.bottom() };
        at.set(corner(
            button,
            (list.width(), list.height()),
            (root.client_width().into(), root.client_height().into()),
        ));
        Some(())
    };
    Effect::new(move || {
        if !open.get() {
            return;
        }
        // It must show to be measured, and the attribute's own effect may come after this one.
        if let Some(list) = list.get_untracked() {
            list.set_hidden(false);
        }
        place();
        let listeners = [
            window_event_listener(ev::pointerdown, move |_| _ = open.try_set(false)),
            window_event_listener(ev::scroll, move |_| _ = place()),
            window_event_listener(ev::resize, move |_| _ = place()),
        ];
        on_cleanup(move || {
            for listener in listeners {
                listener.remove();
            }
        });
    });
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
            <div
                class="menu"
                node_ref=list
                hidden=move || !open.get()
                style:left=move || format!("{}px", at.get().0)
                style:top=move || format!("{}px", at.get().1)
                on:click:capture=move |_| close()
            >
                {children()}
            </div>
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_menu_goes_under_its_button_or_over_it_and_never_out_of_the_window() {
        let at = |top, right, height| corner(Edges { top, right, bottom: top + 44.0 }, (200.0, height), (360.0, 400.0));
        assert_eq!(at(10.0, 350.0, 150.0), (150.0, 58.0));
        assert_eq!(at(300.0, 350.0, 150.0), (150.0, 146.0));
        assert_eq!(at(180.0, 100.0, 300.0), (4.0, 96.0));
        assert_eq!(at(180.0, 400.0, 500.0), (156.0, 4.0));
    }
}
