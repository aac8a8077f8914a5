//! Whether a phone has put the app in the background.

use std::sync::Mutex;

use oakboard_search::Stop;

use super::lock;

/// A flag that stands raised for as long as the app is suspended.
#[derive(Default)]
pub(crate) struct Suspension(Mutex<Stop>);

impl Suspension {
    /// Returns the flag, for a search that nothing but suspending the app stops.
    pub(crate) fn stop(&self) -> Stop {
        lock(&self.0).clone()
    }

    pub(crate) fn is_on(&self) -> bool {
        self.stop().is_raised()
    }

    pub(crate) fn begin(&self) {
        self.stop().raise();
    }

    pub(crate) fn end(&self) {
        if self.is_on() {
            *lock(&self.0) = Stop::default();
        }
    }
}
