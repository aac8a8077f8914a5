//! Drives the real app through WebKitWebDriver, or its page in Chromium. `scripts/test` gives it a screen and tells it where the app is.

mod board;
mod chromium;
mod desktop;
mod driver;
mod launch;
mod page;
mod pointer;
mod timings;
mod usage;

pub use fantoccini::key::Key;
pub use launch::Launch;
pub use page::{App, SIZES};
pub use timings::Timings;
pub use usage::Memory;
