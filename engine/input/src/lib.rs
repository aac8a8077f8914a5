//! Turns users' files into lines of text. It is one of the app's insides, and may change in any release.
//!
//! `unpack` opens archives and says what each file in them holds, and [`Lines`] reads one as text.

mod contents;
mod decode;
mod error;
mod format;
mod lines;
mod peek;
#[cfg(feature = "unpack")]
mod unpack;

pub use contents::Contents;
pub use error::{Unreadable, io_message, verbatim_io_message};
pub use lines::{LineFault, Lines};
#[cfg(feature = "unpack")]
pub use unpack::{Member, Source, unpack};
