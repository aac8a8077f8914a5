//! Everything that the evaluation counts. Each term is a table of weights, and a position picks entries from it.

/// A named stretch of the weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    /// The name under which `weights.txt` lists the term.
    pub name: &'static str,
    /// The slot of its first weight.
    pub start: usize,
    /// The number of rows in its table.
    pub rows: usize,
    /// The number of weights in each row.
    pub columns: usize,
}

impl Term {
    /// Returns the slots of all the term's weights.
    pub const fn slots(self) -> std::ops::Range<usize> {
        self.start..self.start + self.rows * self.columns
    }

    #[inline(always)]
    pub(super) const fn at(self, row: usize, column: usize) -> usize {
        self.start + row * self.columns + column
    }

    /// Returns a slot of a term with one row. An index past its end means the last slot.
    #[inline(always)]
    pub(super) fn nth(self, column: impl Into<u32>) -> usize {
        self.start + (column.into() as usize).min(self.columns - 1)
    }
}

macro_rules! terms {
    ($($(#[$doc:meta])* $name:ident: $rows:literal x $columns:literal,)*) => {
        terms!(@from 0; $($(#[$doc])* $name $rows $columns)*);
        /// Every term, in the order of its slots.
        pub const TERMS: &[Term] = &[$($name),*];
    };
    (@from $start:expr; $(#[$doc:meta])* $name:ident $rows:literal $columns:literal $($rest:tt)*) => {
        $(#[$doc])*
        pub(super) const $name: Term = Term { name: stringify!($name), start: $start, rows: $rows, columns: $columns };
        terms!(@from $name.slots().end; $($rest)*);
    };
    (@from $start:expr;) => {
        pub(super) const SLOTS: usize = $start;
    };
}

terms! {
    /// By role: how far its worth strays from the nominal one as the game goes on.
    MATERIAL_SHIFT: 1 x 5,
    TEMPO: 1 x 1,
    BISHOP_PAIR: 1 x 1,
    /// By role, for each pawn of its own side.
    WITH_PAWNS: 1 x 5,
    /// By role and rank, then file, mirrored so that the piece's own king is on the right.
    PLACE: 48 x 8,
    /// By role and ranks ahead of its own king, then files away from it.
    NEAR_OWN_KING: 75 x 8,
    /// The same, from the other king.
    NEAR_OTHER_KING: 75 x 8,

    KNIGHT_MOBILITY: 1 x 9,
    BISHOP_MOBILITY: 1 x 14,
    ROOK_MOBILITY: 1 x 15,
    QUEEN_MOBILITY: 1 x 22,
    /// For a knight and a bishop, by whether a pawn guards it.
    OUTPOST: 2 x 2,
    MINOR_BEHIND_PAWN: 1 x 1,
    /// For each own pawn on a bishop's colour: free to move, and blocked.
    BISHOP_PAWNS: 1 x 2,
    LONG_DIAGONAL: 1 x 1,
    /// Half open, and open.
    ROOK_FILE: 1 x 2,
    /// By role: a piece that alone shields its king from a slider.
    PINNED: 1 x 5,

    /// By whether a pawn of the other side stands on its file, then distance from the edge.
    ISOLATED_PAWN: 2 x 4,
    BACKWARD_PAWN: 1 x 2,
    DOUBLED_PAWN: 1 x 4,
    /// By rank, as are the pawn terms that follow.
    PAWN_ABREAST: 1 x 7,
    GUARDED_PAWN: 1 x 7,
    CANDIDATE_PAWN: 1 x 7,
    /// Alone, and with a pawn beside or behind it.
    PASSED_PAWN: 2 x 7,
    /// The square ahead is taken, attacked, safe, or safe like the whole way.
    PASSER_PATH: 4 x 7,
    PASSER_ESCORTED: 1 x 7,
    /// By rank from the fourth, then the king's distance from the square ahead.
    PASSER_OWN_KING: 4 x 8,
    PASSER_OTHER_KING: 4 x 8,
    /// A rook behind it: its own, and the other side's.
    PASSER_ROOK: 1 x 2,
    PASSER_UNSTOPPABLE: 1 x 1,

    /// By the file's distance from the edge, then the rank of the nearest own pawn, or 0 for none.
    SHELTER: 4 x 7,
    /// The same for the other side's pawn, with a last row for one that is blocked.
    STORM: 5 x 7,
    /// By whether the attacker has a queen, then how many pieces bear on the king's zone.
    KING_ATTACKERS: 2 x 6,
    /// By role, for each attacked square of the zone.
    ZONE_ATTACKS: 1 x 5,
    /// By whether the attacker has a queen, then the attacked squares next to the king that only it guards.
    WEAK_ZONE: 2 x 5,
    /// Unsafe, safe, and safe with a queen on the board, by role.
    CHECKS: 3 x 5,
    /// By the squares from which a queen would see the king.
    KING_EXPOSURE: 1 x 16,

    /// By the attacker's role and whether the victim is guarded, then the victim's role.
    THREAT: 12 x 5,
    PAWN_PUSH_THREAT: 1 x 1,
    /// Squares that the other side attacks and cannot safely use.
    RESTRICTION: 1 x 1,
    /// Safe central squares behind own pawns.
    SPACE: 1 x 1,
}
