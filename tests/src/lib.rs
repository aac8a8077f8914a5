//! Drives the real app through WebKitWebDriver. `scripts/test` gives it a screen and tells it where the app is.

mod desktop;
mod driver;
mod launch;
mod page;
mod pointer;
mod timings;

pub use fantoccini::key::Key;
pub use launch::Launch;
pub use page::{App, SIZES};
pub use timings::Timings;
