//! Counts in bytes, and their way into a colour's table.

use super::branch::{Branch, NumberedTail};
use super::cut::Lane;
use crate::bits::ones;
use crate::queens::count::memory::{Buffer, Memory};
use crate::queens::count::simd::{Simd, Task, Vector};
use crate::queens::count::table::Table;
use crate::search::Limited;

/// The pairs that fit in one branch, by their two sets of columns. Each byte is below 128 between
/// two uses, and 0 between two branches.
///
/// Which set a lane has changes with each tile, and a branch has only some of the stream's sets.
/// A vector cannot scatter its bytes, but whole vectors can go anywhere, so the counts are
/// transposed twice, and each time the vectors are put in their places:
///
/// ```text
///      by_lane                    by_set                         the table
///      lanes →                    sets of the branch →           sliced sets →
/// sets of ┌───────┐   Gather      ┌───────┐ sliced   Deliver     ┌───────┐ sets of
/// the     │ bytes │  ─────────►   │ bytes │ sets    ─────────►   │  u32  │ the
/// branch  └───────┘  each tile    └───────┘         each branch  └───────┘ stream
/// ```
#[derive(Default)]
pub(super) struct Tally {
    pub by_lane: Buffer<Vector>,
    /// For each 64 sets of the branch, a vector for each sliced set.
    by_set: Buffer<Vector>,
    /// The sliced sets, rounded up to whole squares.
    sliced: usize,
}

/// What is transposed at one time.
type Square = [Vector; Vector::BYTES];

impl Tally {
    pub fn resize(&mut self, branch: &Branch, sliced: usize, memory: &Memory) -> Limited {
        let squares = branch.sets.len().div_ceil(Vector::BYTES);
        self.sliced = sliced.next_multiple_of(Vector::BYTES);
        self.by_lane.resize(squares * Vector::BYTES, memory)?;
        self.by_set.resize(squares * self.sliced, memory)
    }
}

/// Moves 128 from each byte that has as much to the cell of the streamed and the sliced set that
/// `sets` gives for it.
#[inline(always)]
fn carry(bytes: &mut Vector, table: &mut Table, sets: impl Fn(usize) -> (u16, u16)) {
    let mut full = 0;
    for (index, word) in bytes.0.iter_mut().enumerate() {
        let tops = *word & (u64::MAX / 0xff * 128);
        *word ^= tops;
        // The product gathers the top bit of each byte into its own top byte.
        full |= tops.wrapping_mul(0x0002_0408_1020_4081) >> 56 << (8 * index);
    }
    for (streamed, sliced) in ones(full).map(sets) {
        table.row(streamed)[usize::from(sliced)] += 128;
    }
}

/// Brings the bytes that these tails have added to below 128.
pub(super) struct CarryLanes<'a> {
    pub by_lane: &'a mut [Vector],
    pub tails: &'a [NumberedTail],
    pub lanes: &'a [Lane],
    pub branch: &'a Branch,
    pub table: &'a mut Table,
}

impl Task for CarryLanes<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Self { by_lane, tails, lanes, branch, table } = self;
        for set in tails.iter().map(|tail| tail.set.index()) {
            if simd.any_half_full(simd.load(&by_lane[set])) {
                carry(&mut by_lane[set], table, |lane| (branch.sets[set], lanes[lane].set));
            }
        }
    }
}

/// Empties the tally of a tile's lanes into that of their sets.
pub(super) struct Gather<'a> {
    pub tally: &'a mut Tally,
    pub lanes: &'a [Lane],
    pub branch: &'a Branch,
    pub table: &'a mut Table,
}

impl Task for Gather<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Self { tally, lanes, branch, table } = self;
        let mut counts = [Vector::ZERO; _];
        let squares: &mut [Square] = tally.by_lane.as_chunks_mut().0;
        let by_set = tally.by_set.chunks_exact_mut(tally.sliced);
        for ((square, by_set), sets) in squares.iter_mut().zip(by_set).zip(branch.sets.chunks(64)) {
            for (quarter, lanes) in lanes.chunks(Vector::QUARTER).enumerate() {
                simd.transpose(|set| square[set].quarter(quarter), &mut counts);
                for (lane, counts) in lanes.iter().zip(&counts) {
                    let sums = &mut by_set[usize::from(lane.set)];
                    let sum = simd.add(simd.load(sums), simd.load(counts));
                    *sums = simd.store(sum);
                    if simd.any_half_full(sum) {
                        carry(sums, table, |set| (sets[set], lane.set));
                    }
                }
            }
            square[..sets.len()].fill(Vector::ZERO);
        }
    }
}

/// Empties the tally of a branch into the table.
pub(super) struct Deliver<'a> {
    pub tally: &'a mut Tally,
    pub branch: &'a Branch,
    pub table: &'a mut Table,
}

impl Task for Deliver<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let (Self { tally, branch, table }, mut counts) = (self, [Vector::ZERO; _]);
        let (width, cells) = (table.width, &mut table.cells[..]);
        for (by_set, sets) in
            tally.by_set.chunks_exact_mut(tally.sliced).zip(branch.sets.chunks(64))
        {
            // In this order, each row of the table is written from one end to the other.
            for (quarter, sets) in sets.chunks(Vector::QUARTER).enumerate() {
                for (index, square) in by_set.as_chunks::<64>().0.iter().enumerate() {
                    simd.transpose(|set| square[set].quarter(quarter), &mut counts);
                    for (&set, counts) in sets.iter().zip(&counts) {
                        // Past the end of a row, this adds zeros.
                        let cells = &mut cells[usize::from(set) * width + 64 * index..][..64];
                        for (quarter, sums) in cells.as_chunks_mut().0.iter_mut().enumerate() {
                            simd.add_bytes(sums, counts, quarter);
                        }
                    }
                }
            }
            by_set.fill(Vector::ZERO);
        }
    }
}
