//! Help with Leptos's signals.

use leptos::prelude::*;

/// Has the running effect run again when a signal changes. `track` would do only for a memo that something else reads.
pub(crate) fn depend_on(signal: impl Read + Copy) {
    drop(signal.read());
}
