//! The neural evaluation: an efficiently updatable net with one hidden layer.
//!
//! Each piece adds a row of weights to each side's accumulator. The sums are clipped and squared, and then weighed by
//! the output for that many pieces. All of it is in integers, so every device gets the same score.

mod accumulator;
mod kernel;
mod net;

pub(super) use accumulator::Accumulators;
pub use accumulator::Viewpoint;
pub use kernel::Kernel;
pub use net::{Net, NetError, Output, Row};
