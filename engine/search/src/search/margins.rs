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
    reverse_futility: 60, 70;
    /// For each ply of depth.
    razor: 260, 260;
    /// In whole plies.
    null_move_reduction: 3, 4;
    /// The quiet moves that are tried at any depth.
    late_moves: 6, 4;
    /// What a quiet move may gain, plus `futility_per_ply` for each ply that it would be searched.
    futility: 100, 110;
    futility_per_ply: 70, 85;
    /// What a capture in the quiescence search may gain beyond its victim.
    delta: 180, 170;
    /// What a victim is worth there, in percent of its nominal value.
    delta_victim: 140, 100;
    /// The captures that the quiescence search tries, besides those that take back or check.
    quiescence_moves: 2, 256;
    /// The history below which a quiet move is skipped, for each ply of depth.
    bad_history: 2600, 3000;
    /// The material that a quiet move may lose, times the square of its depth.
    quiet_loss: 30, 22;
    /// The material that a capture may lose, for each ply of depth.
    noisy_loss: 85, 95;
    /// By how much all other moves must fail for the best to be extended twice.
    double_extension: 22, 18;
    /// The least depth at which the table's move may be extended.
    singular_depth: 5, 6;
    /// What is added to every late move reduction.
    reduction: 450, 0;
    /// What is added to it where a cutoff is expected.
    cutoff_reduction: 1024, 1024;
    /// What is added to it once several replies in a row have refuted moves.
    refuted_reduction: 900, 0;
    /// The history that is worth one ply of reduction.
    history_per_ply: 10500, 9000;
    /// Half the width of the first window at the root.
    aspiration: 14, 14;
}
