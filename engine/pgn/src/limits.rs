//! How large a game may be.

/// Sizes are in bytes.
#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub(crate) line: usize,
    pub(crate) comment: usize,
    /// Tags and comments together.
    pub(crate) text: usize,
    /// Beside those that the reader adds itself.
    pub(crate) tags: usize,
    /// Variations included.
    pub(crate) half_moves: usize,
    pub(crate) depth: usize,
}

impl Limits {
    pub(crate) const IMPORTED: Self =
        Self { line: 16 << 20, comment: 256 << 10, text: 8 << 20, tags: 500, half_moves: 100_000, depth: 100 };

    /// A game grows as it is written clean, merged or played on, and must still open. Only the stack is guarded.
    pub(crate) const STORED: Self = Self {
        line: usize::MAX,
        comment: usize::MAX,
        text: usize::MAX,
        tags: usize::MAX,
        half_moves: usize::MAX,
        depth: 2 * Self::IMPORTED.depth,
    };
}
