//! Diagrams, exercises, lines and thumbnails, replayed through the rules so that the book cannot show what is not so.

mod claim;
mod diagram;
mod exercise;
mod line;
mod thumbnail;

pub(super) use self::{
    diagram::diagram,
    exercise::exercise,
    line::{line, opening_names},
    thumbnail::thumbnail,
};
use super::Fault;
