//! The class that the kernel reads one placement at a time.

use super::class::{Class, KEYS, Pattern, Placement, Set, ones, sorted};
use super::watch::{Limited, Watch};

/// Placements that are taken or skipped together.
pub(super) const BLOCK: usize = 8;

/// The most sets of columns in a stream, since a byte names each.
pub(super) const MAX_SETS: usize = 256;

/// Fills the last block. Column 15 does not exist, so nothing survives it.
const FILLER: Placement = Placement { columns: u64::MAX, pattern: Pattern::MAX, set: 0 };

/// A placement: a byte that names its set, then one for each pair of rows. They are stored times
/// 64, the size of the lines that they index.
#[derive(Clone, Copy)]
pub(super) struct Entry(u64);

impl Entry {
    #[inline(always)]
    pub fn set(self) -> usize {
        (self.0 >> 6 & 255) as usize
    }

    #[inline(always)]
    pub fn columns(self, pair: usize) -> usize {
        (self.0 >> (14 + 8 * pair) & 255) as usize
    }
}

/// Placements in blocks, ordered so that those of a block share central diagonals.
pub(super) struct Stream {
    pub class: Class,
    pub sets: usize,
    /// The most placements on one set of columns.
    pub longest: usize,
    pub blocks: Vec<[Entry; BLOCK]>,
    /// For each 64 blocks and each key diagonal, the blocks with a placement that leaves it free.
    free: Vec<[u64; KEYS + 1]>,
}

impl Stream {
    pub fn new(class: Class, sets: &[Set], watch: &Watch) -> Limited<Self> {
        let placements = class.placements(sets, watch)?;
        let bits = (placements.len().max(1).ilog2() as usize).min(KEYS);
        let mut placements =
            sorted(placements, 1 << bits, |p| gray_rank(p.pattern) >> (KEYS - bits));
        watch.check()?;
        let mut lengths = [0; MAX_SETS];
        placements.iter().for_each(|placement| lengths[usize::from(placement.set)] += 1);
        placements.resize(placements.len().next_multiple_of(BLOCK), FILLER);

        let entry = |p: &Placement| Entry((p.columns << 8 | u64::from(p.set)) << 6);
        let blocks = placements
            .as_chunks()
            .0
            .iter()
            .map(|block: &[_; BLOCK]| block.each_ref().map(entry))
            .collect();
        let mut free = vec![[0; KEYS + 1]; placements.len().div_ceil(64 * BLOCK)];
        for (index, block) in placements.chunks(BLOCK).enumerate() {
            let shared = block.iter().fold((1 << KEYS) - 1, |shared, p| shared & p.pattern);
            for (key, word) in free[index / 64].iter_mut().enumerate() {
                *word |= u64::from(!shared >> key & 1) << (index % 64);
            }
        }
        let longest = lengths.into_iter().max().unwrap_or(0);
        Ok(Self { class, sets: sets.len(), longest, blocks, free })
    }

    /// Bit masks of the blocks that may hold a placement that avoids all of `taken`.
    #[inline(always)]
    pub fn avoiding(&self, taken: Pattern) -> impl Iterator<Item = (&[[Entry; BLOCK]], u64)> {
        self.blocks.chunks(64).zip(
            self.free
                .iter()
                .map(move |free| ones(taken).fold(free[KEYS], |all, key| all & free[key])),
        )
    }
}

/// A pattern's place in the Gray code, where neighbours differ in one diagonal.
fn gray_rank(pattern: Pattern) -> usize {
    [1, 2, 4, 8].iter().fold(usize::from(pattern), |rank, shift| rank ^ rank >> shift)
}
