//! Oakboard's engine: evaluation, search, endgame tables and the opponents made from them.
//!
//! ```
//! use oakboard_rules::{Game, Position, Variant};
//! use oakboard_search::{Engine, Limits, Stop};
//!
//! let game = Game::new(Position::from_fen("6k1/5ppp/8/8/8/8/8/R3K3 w", Variant::Standard)?);
//! let found = Engine::new(1).search(&game, &Limits::depth(4), &Stop::default(), |_| {});
//! let best = found.best().expect("white has moves");
//! assert_eq!(game.position().san(best.first), "Ra8#");
//! assert_eq!(best.score.mate_in(), Some(1));
//! # Ok::<(), oakboard_rules::FenError>(())
//! ```

#![deny(missing_docs)]

mod bench;
mod endgame;
mod engine;
mod eval;
mod limits;
mod opponent;
mod report;
mod score;
mod search;

pub use bench::bench;
pub use endgame::prepare_tables;
pub use engine::Engine;
pub use limits::{Clock, Limits, Stop};
pub use opponent::{Book, BookLine, Horizon, Level, LevelSettings, Means, SearchOptions, Style, choose_move, hint};
pub use report::{Line, Report};
pub use score::Score;

/// The name that stored reviews carry. Change it when the evaluation or the search changes enough to alter them.
#[doc(hidden)]
pub const ENGINE_NAME: &str = "neural-2";

/// The engine's insides, for the lab, the coach, the drills and the Learn pages. They may change in any release.
#[doc(hidden)]
pub mod internals {
    pub use crate::{
        bench::{ENDGAMES, MIDDLEGAMES},
        endgame::exact_score,
        eval::{
            Assets, Counted, Evaluation, Evaluator, Feature, Kernel, MATERIAL, Net, NetError, Output, Row, TERMS, Term,
            Trace, Viewpoint, Weights, WeightsError,
        },
        search::{Margins, Techniques, exchange_at_least},
    };
}
