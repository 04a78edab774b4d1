//! What the edges chosen so far look like from the vertices that are still to come.

/// A vertex's place in a [`State`] while it is on the frontier: the shift of its field.
pub(super) type Slot = u32;

const BITS: u32 = 5;
const FIELD: u32 = (1 << BITS) - 1;

/// The most vertices that a frontier can hold.
pub(super) const SLOTS: u32 = u128::BITS / BITS;

/// The lowest bit of every field.
const ONES: u128 = ((1 << (SLOTS * BITS)) - 1) / FIELD as u128;

/// The field of a vertex that has both its edges. No mate has its top three bits.
const FULL: u32 = FIELD;

pub(super) const fn slot(index: u32) -> Slot {
    index * BITS
}

/// Five bits for each vertex of the frontier: 0 if it has no edge yet, [`FULL`] if it has two, and
/// otherwise it ends a path, and the field is one more than the index of that path's other end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct State(u64, u64);

/// The number of edges at each vertex of the frontier, in the fields of a [`State`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Degrees(u128);

impl State {
    pub(super) fn from_words(words: &[u64]) -> Self {
        Self(words[0], words[1])
    }

    pub(super) fn words(self) -> [u64; 2] {
        [self.0, self.1]
    }

    #[inline]
    fn bits(self) -> u128 {
        u128::from(self.0) | u128::from(self.1) << 64
    }

    #[inline]
    fn get(self, slot: Slot) -> u32 {
        (self.bits() >> slot) as u32 & FIELD
    }

    #[inline]
    fn with(self, slot: Slot, field: u32) -> Self {
        let bits = self.bits() ^ u128::from(self.get(slot) ^ field) << slot;
        Self(bits as u64, (bits >> 64) as u64)
    }

    #[inline]
    pub(super) fn degree(self, slot: Slot) -> u32 {
        let field = self.get(slot);
        u32::from(field != 0) + u32::from(field == FULL)
    }

    #[inline]
    pub(super) fn degrees(self) -> Degrees {
        let x = self.bits();
        let (any, all) = (x | x >> 1, x & x >> 1);
        Degrees(((any | any >> 2 | x >> 4) & ONES) + (all >> 2 & x >> 4 & ONES))
    }

    /// Joins two vertices that are not full, and says whether that closed a loop.
    #[inline]
    pub(super) fn join(self, a: Slot, b: Slot) -> (Self, bool) {
        let far = |end| self.get(end).checked_sub(1).map_or(end, slot);
        let (far_a, far_b) = (far(a), far(b));
        let full = self.with(a, FULL).with(b, FULL);
        if far_a == b {
            return (full, true);
        }
        (full.with(far_a, far_b / BITS + 1).with(far_b, far_a / BITS + 1), false)
    }

    /// Frees a slot for another vertex.
    #[inline]
    pub(super) fn without(self, slot: Slot) -> Self {
        self.with(slot, 0)
    }
}

impl Degrees {
    #[inline]
    pub(super) fn get(self, slot: Slot) -> u32 {
        (self.0 >> slot) as u32 & FIELD
    }

    pub(super) fn plus(self, slot: Slot, edges: u32) -> Self {
        Self(self.0 + (u128::from(edges) << slot))
    }

    pub(super) fn minus(self, slot: Slot, edges: u32) -> Self {
        Self(self.0 - (u128::from(edges) << slot))
    }

    /// These degrees, with 0 in the slots where `mask` has 3.
    #[inline]
    pub(super) fn outside(self, mask: Self) -> Self {
        Self(self.0 & !mask.0)
    }

    /// A number of this many `bits` that looks random.
    #[inline]
    pub(super) fn hash(self, bits: u32) -> usize {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let mixed = (self.0 as u64).wrapping_mul(ODD) ^ (self.0 >> 64) as u64;
        ((mixed ^ mixed >> 32).wrapping_mul(ODD) >> 1 >> (63 - bits)) as usize
    }
}
