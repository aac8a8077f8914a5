//! The numbers by which the search prunes and reduces. Margins are in centipawns, and reductions in 1024ths of a ply.

macro_rules! margins {
    ($($(#[$doc:meta])* $name:ident: $neural:literal, $calibrated:literal;)*) => {
        /// The search's tunable numbers. The default is for the net's scores.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Margins {
            $($(#[$doc])* pub(super) $name: i32,)*
        }

        impl Default for Margins {
            fn default() -> Self {
                Self { $($name: $neural,)* }
            }
        }

        impl Margins {
            pub(crate) const CALIBRATED: Self = Self { $($name: $calibrated,)* };

            /// Returns each number with its name.
            pub fn named(&mut self) -> impl Iterator<Item = (&'static str, &mut i32)> {
                [$((stringify!($name), &mut self.$name),)*].into_iter()
            }
        }
    };
}

// Each has a value for the net, and one for the calibrated engine, which must not change.
margins! {
    /// For each ply of depth.
    reverse_futility: 54, 70;
    /// For each ply of depth.
    razor: 300, 260;
    /// In whole plies.
    null_move_reduction: 4, 4;
    /// The quiet moves that are tried at any depth.
    late_moves: 6, 4;
    /// The further ones for each squared ply, in sixteenths.
    late_moves_by_depth: 12, 16;
    /// What a quiet move may gain, plus `futility_per_ply` for each ply that it would be searched.
    futility: 90, 110;
    futility_per_ply: 70, 85;
    /// What a capture in the quiescence search may gain beyond its victim.
    delta: 210, 170;
    /// What a victim is worth there, in percent of its nominal value.
    delta_victim: 140, 100;
    /// The captures that the quiescence search tries, besides those that take back or check.
    quiescence_moves: 2, 256;
    /// The history below which a quiet move is skipped, for each ply of depth.
    bad_history: 2800, 3000;
    /// The material that a quiet move may lose, times the square of its depth.
    quiet_loss: 37, 22;
    /// The material that a capture may lose, for each ply of depth.
    noisy_loss: 100, 95;
    /// By how much all other moves must fail for the best to be extended, in sixteenths for each ply.
    singular: 23, 16;
    /// By how much more they must fail for it to be extended twice.
    double_extension: 22, 18;
    /// The least depth at which the table's move may be extended.
    singular_depth: 5, 6;
    /// How fast late move reductions grow with the depth and the move's number, in percent.
    reduction_growth: 112, 100;
    /// What is added to every late move reduction.
    reduction: 240, 0;
    /// What is added to it where a cutoff is expected.
    cutoff_reduction: 1024, 1024;
    /// What is added to it once several replies in a row have refuted moves.
    refuted_reduction: 900, 0;
    /// The history that is worth one ply of reduction.
    history_per_ply: 11200, 9000;
    /// What is taken from it for a capture or a promotion.
    noisy_reduction: 1500, 1024;
    /// What a refutation gains in the history, for each ply of depth.
    reward: 320, 260;
    /// What each move that failed before it loses, in percent of that. Much more or less skews all pruning by history.
    penalty: 125, 100;
    /// What the correction history's sum is divided by, to give centipawns.
    correction_grain: 17, 20;
    /// Half the width of the first window at the root.
    aspiration: 9, 14;
}
