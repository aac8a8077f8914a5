//! What many games say about their player.
//!
//! Each game gets a [`BriefReview`]. [`Insights::of`] adds those up, and sets them against what is
//! usual at the player's rating.

mod habit;
mod insights;

#[cfg(feature = "engine")]
mod breakdown;
#[cfg(feature = "engine")]
mod brief_review;
#[cfg(feature = "engine")]
mod clocks;
#[cfg(feature = "engine")]
mod findings;
#[cfg(feature = "engine")]
mod lapses;
#[cfg(all(test, feature = "engine"))]
mod tests;
#[cfg(feature = "engine")]
mod usual;

#[cfg(feature = "engine")]
pub use brief_review::BriefReview;
pub use habit::Habit;
pub use insights::{Breakdown, Finding, Insights, Lapse, Month, Outcomes, Share, Slice};
#[cfg(feature = "engine")]
pub use usual::Usual;
