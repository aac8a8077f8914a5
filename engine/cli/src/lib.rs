//! The insides of `oakboard-cli` that its fuzz target needs. They may change in any release.

#[doc(hidden)]
pub mod parser;
