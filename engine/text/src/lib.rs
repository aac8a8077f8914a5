//! Every sentence that Oakboard shows, as [Fluent](https://projectfluent.org) messages in `languages/en`.
//!
//! A [`Message`] is data: an id and its arguments, which may be messages too. It becomes words only when it is
//! formatted, so each language decides the order, and which form of an argument it needs.
//!
//! ```
//! use oakboard_text::{Language, message};
//!
//! let knight = message!(placed, role = message!(role_knight), square = "f3");
//! let refusal = message!(refusal_castle_blocked, blocker = knight);
//! assert_eq!(refusal.format(Language::ENGLISH), "You cannot castle while the knight on f3 is in the way.");
//! ```

#![deny(missing_docs)]

mod bundle;
mod folding;
mod functions;
mod language;
mod message;
mod notation;
mod pseudo;
mod serialisation;
mod value;

pub use folding::fold;
pub use language::{Language, Translation};
pub use message::Message;
pub use notation::{Letters, Notation};
pub use value::Value;

/// A struct for each English message, which [`message!`] fills in so that the compiler checks the arguments.
#[doc(hidden)]
#[expect(non_camel_case_types, reason = "they are named as the messages are")]
pub mod signatures {
    include!(concat!(env!("OUT_DIR"), "/signatures.rs"));
}
