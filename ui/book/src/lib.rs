//! The Learn pages as data. Every text may hold `{dark}` or `{Dark}`, which the page replaces by the theme's word.

#[cfg(feature = "compiler")]
mod compiler;
mod markup;
mod model;
mod search;
mod texts;
mod theme;

#[cfg(feature = "compiler")]
pub use compiler::{CompileError, compile};
pub use markup::read_markup;
pub use model::{Block, Book, Diagram, Exercise, Inline, Line, LineMove, Page, Section, Target, Thumbnail};
pub use search::Hit;
pub use theme::themed;
