//! Modal dialogs.

use leptos::{ev::KeyboardEvent, html, prelude::*};
use oakboard_text::text;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement};

use super::{Icon, IconButton, focus};

/// The dialogs that cover the page.
#[derive(Clone, Copy)]
pub(crate) struct OpenDialogs {
    count: RwSignal<usize>,
    /// What every dialog shows above its own content, since it hides the page's.
    notices: StoredValue<ViewFn>,
}

impl OpenDialogs {
    pub(crate) fn provide(notices: impl Into<ViewFn>) -> Self {
        let dialogs = Self { count: RwSignal::new(0), notices: StoredValue::new(notices.into()) };
        provide_context(dialogs);
        dialogs
    }

    pub(crate) fn any(self) -> bool {
        self.count.get() > 0
    }

    /// Counts one more for as long as the calling component lives.
    fn enter() -> Self {
        let dialogs: Self = expect_context();
        *dialogs.count.write() += 1;
        on_cleanup(move || {
            dialogs.count.try_update(|count| *count -= 1);
        });
        dialogs
    }
}

/// A modal dialog for as long as it is on the page. It keeps the focus inside, and gives it back afterwards.
#[component]
pub(crate) fn Dialog(title: String, close: Callback<()>, children: Children) -> impl IntoView {
    let notices = OpenDialogs::enter().notices.get_value();
    let dialog = NodeRef::<html::Dialog>::new();
    let opener = StoredValue::new_local(document().active_element());
    Effect::new(move || {
        if let Some(dialog) = dialog.get() {
            // Only a dialog that has already left the page is refused.
            let _ = dialog.show_modal();
        }
    });
    on_cleanup(move || {
        let opener = opener.try_get_value().flatten();
        // Until the dialog has gone, the rest of the page refuses the focus.
        request_animation_frame(move || focus(opener));
    });
    view! {
        <dialog
            node_ref=dialog
            aria-label=title
            on:close=move |_| close.run(())
            on:keydown=move |event| {
                event.stop_propagation();
                if let Some(dialog) = dialog.get_untracked() {
                    wrap_tab(&dialog, &event);
                }
            }
        >
            <header>
                <h2>{title.clone()}</h2>
                <IconButton icon=Icon::Close label=text!(button_close) press=close />
            </header>
            {notices.run()}
            {children()}
        </dialog>
    }
}

/// Keeps Tab inside the dialog, which a web view would let it leave for the window around it.
fn wrap_tab(dialog: &HtmlDialogElement, event: &KeyboardEvent) -> Option<()> {
    if event.code() != "Tab" {
        return None;
    }
    let stops = dialog.query_selector_all("button:enabled, input, textarea, select, summary, a, [tabindex]").ok()?;
    let first = stops.get(0)?;
    let last = stops.get(stops.length().checked_sub(1)?)?;
    let [edge, other_edge] = if event.shift_key() { [first, last] } else { [last, first] };
    if document().active_element()?.is_same_node(Some(&edge)) {
        event.prevent_default();
        focus(other_edge.dyn_into::<Element>().ok());
    }
    Some(())
}

/// A dialog that asks before something that the player might regret.
#[component]
pub(crate) fn Question(
    title: String,
    text: String,
    yes: String,
    agree: Callback<()>,
    close: Callback<()>,
) -> impl IntoView {
    let answer_yes = move |_| {
        agree.run(());
        close.run(());
    };
    view! {
        <Dialog title close>
            <div class="dialog-body">
                <p>{text}</p>
            </div>
            <footer>
                <button type="button" autofocus on:click=move |_| close.run(())>
                    {text!(button_go_back)}
                </button>
                <button type="button" class="primary" on:click=answer_yes>
                    {yes}
                </button>
            </footer>
        </Dialog>
    }
}
