//! A program written against the documented API of `oakboard-rules`, `oakboard-pgn`, `oakboard-search` and
//! `oakboard-coach`, as release 7f4a266 has it.
//!
//! Each module first names every item of one crate with its type and its traits, so that a breaking change does not
//! compile. Its tests then use the crate, and compare the results and the serialised forms with the release's.
//!
//! Add to this crate at a release. If a change makes it fail, mend the change: it would break other programs too.

#![cfg(test)]
// An old name may be deprecated, but it must still work.
#![allow(deprecated)]
// Each signature is spelled out in full.
#![allow(clippy::type_complexity)]

#[macro_use]
mod checks;

mod coach;
mod pgn;
mod rules;
mod search;
