//! The transposition table, shared by all threads without a lock.

use std::sync::atomic::{AtomicU16, AtomicU64, Ordering::Relaxed};

use oakboard_rules::Move;
use prefetch_index::prefetch_index;

use crate::score::{INFINITY, is_mate};

const WAYS: usize = 3;
const AGES: u8 = 32;

/// What a stored score says about the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Lower = 1,
    Upper = 2,
    Exact = 3,
}

impl Bound {
    pub(super) fn of(score: i32, alpha: i32, beta: i32) -> Self {
        if score >= beta {
            Self::Lower
        } else if score <= alpha {
            Self::Upper
        } else {
            Self::Exact
        }
    }

    /// Returns whether `score`, with this bound, shows on which side of `value` the true score lies.
    pub(super) fn decides(self, score: i32, value: i32) -> bool {
        self != if score >= value { Self::Upper } else { Self::Lower }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    /// The best move's [`Move::bits`], or 0 if there is none.
    pub(super) best: u16,
    pub(super) score: i32,
    pub(super) raw_eval: i32,
    pub(super) depth: i32,
    pub(super) bound: Bound,
    /// The position has been on a principal variation.
    pub(super) principal: bool,
}

impl Entry {
    /// Returns an entry that says nothing of the score.
    pub(super) fn of_eval(raw_eval: i32) -> Self {
        Self { best: 0, score: INFINITY, raw_eval, depth: 0, bound: Bound::Upper, principal: false }
    }

    pub(super) fn bits(best: Option<Move>) -> u16 {
        best.map_or(0, Move::bits)
    }

    /// Returns the entry's score if its bound shows that `eval` is wrong, and otherwise `eval`.
    #[inline]
    pub(super) fn refine(self, eval: i32) -> i32 {
        if !is_mate(self.score) && self.bound.decides(self.score, eval) { self.score } else { eval }
    }

    fn pack(self, age: u8) -> u64 {
        let flags = age << 3 | u8::from(self.principal) << 2 | self.bound as u8;
        u64::from(self.best)
            | u64::from(self.score as u16) << 16
            | u64::from(self.raw_eval as u16) << 32
            | u64::from(self.depth as u8) << 48
            | u64::from(flags) << 56
    }

    /// Returns the entry in a slot, or `None` if the slot is empty.
    #[inline]
    fn unpack(data: u64) -> Option<Self> {
        Some(Self {
            best: data as u16,
            score: ((data >> 16) as i16).into(),
            raw_eval: ((data >> 32) as i16).into(),
            depth: ((data >> 48) as u8).into(),
            principal: data >> 58 & 1 == 1,
            bound: match data >> 56 & 3 {
                0 => return None,
                1 => Bound::Lower,
                2 => Bound::Upper,
                _ => Bound::Exact,
            },
        })
    }

    /// Moves a mate score by `plies`. Mates are stored as seen from their own position, and used as seen from the root.
    #[inline]
    fn with_mate_moved(self, plies: i32) -> Self {
        Self { score: self.score + if is_mate(self.score) { self.score.signum() * plies } else { 0 }, ..self }
    }
}

/// A slot's check mixes the key with the data, so a slot that two threads wrote at once matches neither position.
#[derive(Default)]
#[repr(align(32))]
struct Bucket {
    data: [AtomicU64; WAYS],
    checks: [AtomicU16; WAYS],
}

#[inline]
fn check(key: u64, data: u64) -> u16 {
    (key ^ data ^ data >> 16 ^ data >> 32 ^ data >> 48) as u16
}

impl Bucket {
    #[inline]
    fn find(&self, key: u64) -> Option<(usize, u64)> {
        (0..WAYS)
            .map(|way| (way, self.data[way].load(Relaxed)))
            .find(|&(way, data)| self.checks[way].load(Relaxed) == check(key, data))
    }
}

pub(crate) struct Table {
    buckets: Vec<Bucket>,
    age: u8,
}

impl Table {
    /// Returns a table of `bytes`, or a smaller one if there is no memory for that.
    pub(crate) fn new(bytes: usize) -> Self {
        let mut buckets = Vec::new();
        let mut count = (bytes / size_of::<Bucket>()).max(1);
        while count > 1 && buckets.try_reserve_exact(count).is_err() {
            count /= 2;
        }
        #[cfg(target_os = "linux")]
        ask_for_huge_pages(buckets.spare_capacity_mut());
        buckets.resize_with(count, Bucket::default);
        Self { buckets, age: 0 }
    }

    pub(crate) fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.age = 0;
    }

    /// Marks the start of a search, so that older entries give way first.
    pub(crate) fn new_search(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        ((u128::from(key) * self.buckets.len() as u128) >> 64) as usize
    }

    /// Starts to fetch a position's bucket from memory, which a probe would otherwise wait for.
    #[inline]
    pub(super) fn prefetch(&self, key: u64) {
        prefetch_index(&self.buckets, self.index(key));
    }

    #[inline]
    pub(super) fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let (_, data) = self.buckets[self.index(key)].find(key)?;
        Some(Entry::unpack(data)?.with_mate_moved(-(ply as i32)))
    }

    #[inline]
    pub(super) fn store(&self, key: u64, ply: usize, mut entry: Entry) {
        let bucket = &self.buckets[self.index(key)];
        let staleness = |data: u64| i32::from((AGES + self.age - (data >> 59) as u8) % AGES);
        let worth = |data: u64| Entry::unpack(data).map_or(i32::MIN, |old| old.depth - 4 * staleness(data));
        let way = match bucket.find(key) {
            Some((_, data)) if entry.bound != Bound::Exact && worth(data) > entry.depth + 3 => return,
            Some((way, data)) => {
                entry.best = if entry.best == 0 { data as u16 } else { entry.best };
                way
            }
            None => (0..WAYS).min_by_key(|&way| worth(bucket.data[way].load(Relaxed))).unwrap_or(0),
        };
        let data = entry.with_mate_moved(ply as i32).pack(self.age);
        bucket.data[way].store(data, Relaxed);
        bucket.checks[way].store(check(key, data), Relaxed);
    }
}

/// With small pages, nearly every probe also misses the processor's cache of addresses. A refusal costs only that.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "the standard library cannot give this advice")]
fn ask_for_huge_pages<T>(memory: &mut [T]) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = memory.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    if let Some(length) = size_of_val(memory).checked_sub(skipped) {
        // SAFETY: the range lies within `memory`, and this advice changes none of its contents.
        unsafe { libc::madvise(start.add(skipped).cast(), length, libc::MADV_HUGEPAGE) };
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::score::mated_at;

    #[test]
    fn a_mate_keeps_its_distance_from_its_own_position() {
        let table = Table::new(1024);
        let entry =
            Entry { best: 9, score: mated_at(7), raw_eval: -35, depth: 6, bound: Bound::Exact, principal: true };
        table.store(42, 4, entry);
        assert_eq!(table.probe(42, 4), Some(entry));
        assert_eq!(table.probe(42, 2), Some(Entry { score: mated_at(5), ..entry }));
        assert_eq!(table.probe(43, 4), None);
    }
}
