//! Judges moves, and says in plain words what is wrong with them.
//!
//! An [`Explanation`] is data, with the line that proves it. A [`Voice`] turns it into sentences.
//!
//! ```
//! use oakboard_coach::{Reviewer, Verdict, Voice};
//! use oakboard_rules::{Game, Names, Position, Variant};
//!
//! let game = Game::new(Position::from_fen("3r2k1/5ppp/8/8/8/8/5PPP/3R2K1 w", Variant::Standard)?);
//! let explanation = Reviewer::default().explain(game.position(), game.read_move("h3")?)?;
//! assert_eq!(explanation.verdict, Verdict::Blunder);
//! assert!(Voice::to_mover(Names::CLASSIC).explanation(&explanation).starts_with("You missed checkmate"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![deny(missing_docs)]

mod explanation;
mod ids;
mod principle;
mod remark;
mod review;
mod scale;
mod story;
mod tactic;
mod words;

#[cfg(feature = "engine")]
mod annotate;
#[cfg(feature = "engine")]
mod cache;
#[cfg(feature = "engine")]
mod coach;
#[cfg(feature = "engine")]
mod features;
#[cfg(feature = "engine")]
mod findable;
#[cfg(feature = "engine")]
mod motifs;
#[cfg(feature = "engine")]
mod natural_reply;
#[cfg(feature = "engine")]
mod praise;
#[cfg(feature = "engine")]
mod proving;
#[cfg(feature = "engine")]
mod purpose;
#[cfg(feature = "engine")]
mod reason;
#[cfg(feature = "engine")]
mod remarking;
#[cfg(feature = "engine")]
mod reviewer;
#[cfg(feature = "engine")]
mod searcher;

#[cfg(feature = "engine")]
pub use cache::{SearchCache, Searches};
#[cfg(feature = "engine")]
pub use coach::Coach;
pub use explanation::{Aspect, Cause, Explanation, LineMove, Purpose, Reason, Step};
pub use review::Review;
#[cfg(feature = "engine")]
pub use reviewer::Reviewer;
pub use scale::{Evaluation, Verdict};
pub use tactic::{Haul, MaterialGain, Motif, Tactic};
pub use words::Voice;

/// The coach's insides, for the app and the lab. They may change in any release.
#[doc(hidden)]
pub mod internals {
    pub use crate::{
        explanation::{Details, Distinction, Draw, NaturalReply},
        principle::{Flaw, Principle},
        remark::Remark,
        scale::move_accuracy,
        story::{Course, DoneWell, Moment, Story},
        tactic::{Device, Threat, ThreatKind},
    };
    #[cfg(feature = "engine")]
    pub use crate::{
        features::Stage,
        motifs::{decisive_part, tactic_in},
        reviewer::recent_moves,
    };
}
