//! Help with Leptos's signals.

use leptos::prelude::*;

/// Has the running effect run again when a signal changes. `track` would do only for a memo that something else reads.
pub(crate) fn depend_on(signal: impl Read + Copy) {
    drop(signal.read());
}

/// Returns a part of a view from the core, which has its default until the first view comes.
pub(crate) fn part<V: Send + Sync + 'static, T: Default + PartialEq + Send + Sync + 'static>(
    current: RwSignal<Option<V>>,
    of: impl Fn(&V) -> T + Send + Sync + 'static,
) -> Memo<T> {
    Memo::new(move |_| current.read().as_ref().map(&of).unwrap_or_default())
}
