bitflags::bitflags! {
    /// The parts of the search that can be switched off: by the lower levels, and by the lab to measure their worth.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Techniques: u32 {
        /// Plays out captures and promotions at the end of each line.
        const QUIESCENCE = 1 << 0;
        /// Looks up the exact score of a king and one piece or pawn against a king.
        const ENDGAME_TABLES = 1 << 1;
        /// Tells a second occurrence from a third. Without it, any return to an earlier position of the game is a draw.
        const THREEFOLD = 1 << 2;
        /// Orders moves by killers and by how often they caused cutoffs.
        const HISTORY = 1 << 3;
        /// Orders quiet moves by how they did after the same preceding moves.
        const CONTINUATION_HISTORY = 1 << 4;
        /// Corrects the evaluation by its past errors in similar positions.
        const CORRECTION_HISTORY = 1 << 5;
        /// Starts each depth with a narrow window around the last score.
        const ASPIRATION = 1 << 6;
        /// Searches moves that come late in the order less deeply at first.
        const LATE_MOVE_REDUCTIONS = 1 << 7;
        /// Prunes a node where even passing would fail high.
        const NULL_MOVE = 1 << 8;
        /// Prunes a shallow node whose evaluation is far above beta.
        const REVERSE_FUTILITY = 1 << 9;
        /// Prunes moves that cannot plausibly reach alpha. It includes razoring and delta pruning.
        const FUTILITY = 1 << 10;
        /// Skips quiet moves that come very late in the order or have a bad history.
        const LATE_MOVE_PRUNING = 1 << 11;
        /// Skips moves that lose too much by static exchange evaluation.
        const EXCHANGE_PRUNING = 1 << 12;
        /// Searches the table's move more deeply when every other move is clearly worse.
        const SINGULAR_EXTENSIONS = 1 << 13;
        /// Searches a check near the horizon one ply further.
        const CHECK_EXTENSIONS = 1 << 14;
        /// Searches a node that has no move from the table one ply less deeply.
        const ITERATIVE_REDUCTIONS = 1 << 15;
        /// Takes a ply from a reduced move or gives one back, once its evaluation or its first search is known.
        const HINDSIGHT = 1 << 16;
        /// Orders a quiet move, and keeps its history apart, by which pieces attack its two squares.
        const THREATS = 1 << 17;
        /// Credits a quiet move that raised the evaluation, or that no reply could refute.
        const REPLY_HISTORY = 1 << 18;
        /// Lets the quiescence search stand on the table's score where that is better informed than the evaluation.
        const TABLE_STAND_PAT = 1 << 19;
        /// Scores a node whose quiet moves were futile by what they might have gained, and not by its other moves alone.
        const FUTILITY_BOUND = 1 << 20;
        /// Keeps the evaluation of a node in the table even if the node is pruned.
        const STORED_EVAL = 1 << 21;
        /// Prunes captures that cannot plausibly reach alpha, and trusts those with a good history further.
        const CAPTURE_PRUNING = 1 << 22;
        /// Orders the root's worse moves by how many nodes it took to refute them.
        const ROOT_ORDER = 1 << 23;
        /// Searches a node's later moves less deeply once one has raised alpha.
        const ALPHA_REDUCTION = 1 << 24;
        /// Credits a quiet move that refutes straight from the table.
        const TABLE_HISTORY = 1 << 25;
        /// Fades the history of quiet moves from one search to the next.
        const HISTORY_AGEING = 1 << 26;
        /// Keeps reverse futility pruning from a node that has been on a principal variation.
        const PRINCIPAL_EXEMPTION = 1 << 27;
        /// Keeps delta pruning from the captures of a bare king.
        const BARE_KING_EXEMPTION = 1 << 28;
    }
}

impl Techniques {
    /// The techniques of [`Engine::calibrated`](crate::Engine::calibrated), which are the first fifteen.
    pub(crate) const CALIBRATED: Self = Self::from_bits_retain((1 << 15) - 1);

    /// The techniques that never hide a line within the search's depth.
    pub(crate) const EXHAUSTIVE: Self = Self::QUIESCENCE
        .union(Self::ENDGAME_TABLES)
        .union(Self::THREEFOLD)
        .union(Self::HISTORY)
        .union(Self::CONTINUATION_HISTORY);
}
