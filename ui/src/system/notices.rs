//! The notices about stored data, and the last command that failed.

use leptos::prelude::*;
use oakboard_protocol::DismissNotices;
use oakboard_text::text;

use crate::{
    backend::Backend,
    widgets::{Icon, IconButton},
    words,
};

/// Returns what draws the notices, on the page or in a dialog. Dismissing them in one place does so in all.
pub(crate) fn notices(backend: Backend) -> ViewFn {
    let notices = backend.select(|state| state.notices.clone());
    // A failure to save lasts after it has been read, and should not cover the page for as long.
    let read = RwSignal::new(Vec::new());
    Effect::new(move || notices.with(|current| read.write().retain(|notice| current.contains(notice))));
    let unread = move || {
        let error = backend.error.read().as_ref().map(words::error);
        let mut notices = notices.get();
        notices.retain(|notice| !read.read().contains(notice));
        notices.iter().map(words::notice).chain(error).collect::<Vec<_>>()
    };
    let dismiss = Callback::new(move |()| {
        read.set(notices.get_untracked());
        backend.error.set(None);
        backend.send(DismissNotices);
    });
    let draw = move || {
        let sentences = unread();
        (!sentences.is_empty()).then(|| {
            view! {
                <div class="notices" role="alert">
                    <div>{sentences.into_iter().map(|sentence| view! { <p>{sentence}</p> }).collect_view()}</div>
                    <IconButton icon=Icon::Close label=text!(button_dismiss) press=dismiss />
                </div>
            }
        })
    };
    ViewFn::from(move || draw)
}
