bitflags::bitflags! {
    /// The parts of the search that can be switched off: by the lower levels, and by the lab to measure their worth.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Techniques: u32 {
        const QUIESCENCE = 1 << 0;
        const ENDGAME_TABLES = 1 << 1;
        /// Without it, any return to an earlier position of the game counts as a draw.
        const THREEFOLD = 1 << 2;
        /// Ordering quiet moves by killers and by how often they refuted others.
        const HISTORY = 1 << 3;
        const CONTINUATION_HISTORY = 1 << 4;
        const CORRECTION_HISTORY = 1 << 5;
        const ASPIRATION = 1 << 6;
        const LATE_MOVE_REDUCTIONS = 1 << 7;
        const NULL_MOVE = 1 << 8;
        const REVERSE_FUTILITY = 1 << 9;
        const FUTILITY = 1 << 10;
        const LATE_MOVE_PRUNING = 1 << 11;
        const EXCHANGE_PRUNING = 1 << 12;
        const SINGULAR_EXTENSIONS = 1 << 13;
        const CHECK_EXTENSIONS = 1 << 14;
    }
}

impl Techniques {
    /// Those that never hide a line within the search's depth.
    pub(crate) const EXHAUSTIVE: Self = Self::QUIESCENCE
        .union(Self::ENDGAME_TABLES)
        .union(Self::THREEFOLD)
        .union(Self::HISTORY)
        .union(Self::CONTINUATION_HISTORY);
}
