//! The neural evaluation: an efficiently updatable net with one hidden layer.
//!
//! Each piece adds a row of weights to each side's accumulator. A summary of the hand-written evaluation's features
//! joins the sums, which are clipped and squared, and then weighed by the output for that many pieces. All of it is in
//! integers, so every device gets the same score.

mod accumulator;
mod kernel;
mod net;
mod summary;

pub(super) use accumulator::Accumulators;
pub use accumulator::Viewpoint;
pub use kernel::Kernel;
pub use net::{Net, NetError, Output, Row};
use summary::Lanes;
