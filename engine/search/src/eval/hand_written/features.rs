//! What the hand-written evaluation tells the net: the entries that it counts for mobility, attacks and passed pawns.

use oakboard_rules::Color;

use super::terms::{self, SLOTS};

/// No term before this one is a feature.
const FIRST_SLOT: usize = terms::KNIGHT_MOBILITY.start;
const CENTIPAWNS_PER_LEAD: u32 = 16;
const LARGEST_LEAD: u32 = 31;

/// An entry of a term, or the lead in the hand-written score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Feature(pub u16);

impl Feature {
    /// How many there are.
    pub const COUNT: usize = SLOTS - FIRST_SLOT + 1;
    const LEAD: Self = Self::of_slot(SLOTS);

    #[inline(always)]
    pub(super) const fn of_slot(slot: usize) -> Self {
        Self((slot - FIRST_SLOT) as u16)
    }

    /// Returns whether a position has it many times over, and not once or twice.
    pub fn is_plentiful(self) -> bool {
        self == Self::LEAD || self == Self::of_slot(terms::RESTRICTION.start)
    }
}

/// A feature that a side has.
#[derive(Clone, Copy, Debug, Default)]
pub struct Counted {
    /// Twice the feature's number, plus one if the side is black.
    pub index: u16,
    /// How many times the side has it.
    pub times: i16,
}

/// Receives a position's features.
pub(crate) trait Observer {
    /// Notes that `side` has the feature so many times more, which may be none.
    fn observe(&mut self, side: Color, feature: Feature, times: u32);
}

impl Observer for () {
    #[inline(always)]
    fn observe(&mut self, _: Color, _: Feature, _: u32) {}
}

/// Room for a position's features. Only a board that no game can reach has more, and it then loses the first ones.
pub(crate) type FeatureBuffer = [Counted; 256];

pub(crate) struct FeatureList<'a> {
    buffer: &'a mut FeatureBuffer,
    length: u8,
}

impl<'a> FeatureList<'a> {
    #[inline]
    pub(crate) fn new(buffer: &'a mut FeatureBuffer) -> Self {
        Self { buffer, length: 0 }
    }

    #[inline]
    pub(crate) fn into_slice(self) -> &'a [Counted] {
        &self.buffer[..usize::from(self.length)]
    }
}

impl Observer for FeatureList<'_> {
    /// It writes even what it does not keep, since a branch would be mispredicted too often.
    #[inline(always)]
    fn observe(&mut self, side: Color, feature: Feature, times: u32) {
        let index = 2 * feature.0 + side.index() as u16;
        self.buffer[usize::from(self.length)] = Counted { index, times: times as i16 };
        self.length = self.length.wrapping_add((times > 0).into());
    }
}

/// Passes on the size of white's score, as a feature of the side that leads.
#[inline(always)]
pub(super) fn observe_lead(observer: &mut impl Observer, for_white: i32) {
    let leader = if for_white >= 0 { Color::White } else { Color::Black };
    observer.observe(leader, Feature::LEAD, (for_white.unsigned_abs() / CENTIPAWNS_PER_LEAD).min(LARGEST_LEAD));
}
