//! Counts in bytes, and their way into a colour's table.

use super::branch::{Branch, NumberedTail};
use super::cut::Lane;
use crate::bits::ones;
use crate::queens::count::memory::{Buffer, Memory};
use crate::queens::count::simd::{Simd, Task, Vector};
use crate::queens::count::table::Table;
use crate::search::Limited;

/// The pairs that fit, by their two sets of columns, in bytes that stay in the cache. Each byte is
/// below 128 between two uses: what goes beyond is moved to the table at once.
///
/// Which set a lane has changes with each tile, and a branch has only some of the stream's sets.
/// A vector cannot scatter its bytes, but whole vectors can go anywhere, so the counts are
/// transposed twice, and each time the vectors are put in their places:
///
/// ```text
///              a row for each        a byte for each
/// by_lane      set of the branch     lane
///    │ Gather, after each tile
/// by_branch    sliced set            set of the branch
///    │ Deliver, after each branch
/// by_stream    set of the stream     sliced set
///    │ Finish, after the join
/// the table    set of the stream     sliced set, as 32 bits
/// ```
///
/// Each stage leaves zeros in what it empties, and the next use relies on that.
#[derive(Default)]
pub(super) struct Tally {
    pub by_lane: Buffer<Vector>,
    /// For each 64 sets of the branch, a vector for each sliced set.
    by_branch: Buffer<Vector>,
    /// For each set of the stream, a vector for each 64 sliced sets.
    by_stream: Buffer<Vector>,
    /// The vectors that have a byte for each sliced set.
    width: usize,
}

/// What is transposed at one time.
type Matrix = [Vector; Vector::BYTES];

impl Tally {
    pub fn start_join(&mut self, sliced: usize, streamed: usize, memory: &Memory) -> Limited {
        self.width = sliced.div_ceil(Vector::BYTES);
        self.by_stream.resize(streamed * self.width, memory)
    }

    pub fn start_branch(&mut self, branch: &Branch, memory: &Memory) -> Limited {
        let sets = branch.sets.len().next_multiple_of(Vector::BYTES);
        self.by_lane.resize(sets, memory)?;
        self.by_branch.resize(sets * self.width, memory)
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
        table.row(streamed.into())[usize::from(sliced)] += 128;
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

/// Empties the tally of a tile into that of its branch.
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
        let (Self { tally, lanes, branch, table }, mut counts) = (self, [Vector::ZERO; _]);
        let matrices: &mut [Matrix] = tally.by_lane.as_chunks_mut().0;
        let by_branch = tally.by_branch.chunks_exact_mut(tally.width * Vector::BYTES);
        let sets = branch.sets.chunks(Vector::BYTES);
        for ((matrix, by_branch), sets) in matrices.iter_mut().zip(by_branch).zip(sets) {
            for (quarter, lanes) in lanes.chunks(Vector::QUARTER).enumerate() {
                simd.transpose(|set| matrix[set].quarter(quarter), &mut counts);
                for (lane, counts) in lanes.iter().zip(&counts) {
                    let sums = &mut by_branch[usize::from(lane.set)];
                    if add(simd, sums, counts) {
                        carry(sums, table, |set| (sets[set], lane.set));
                    }
                }
            }
            matrix[..sets.len()].fill(Vector::ZERO);
        }
    }
}

/// Adds byte to byte, and says whether a sum has reached 128.
#[inline(always)]
fn add(simd: impl Simd, sums: &mut Vector, counts: &Vector) -> bool {
    let sum = simd.add(simd.load(sums), simd.load(counts));
    *sums = simd.store(sum);
    simd.any_half_full(sum)
}

/// Empties the tally of a branch into that of the stream.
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
        let (width, by_stream) = (tally.width, &mut tally.by_stream[..]);
        let matrices: &mut [Matrix] = tally.by_branch.as_chunks_mut().0;
        for (matrices, sets) in matrices.chunks_mut(width).zip(branch.sets.chunks(Vector::BYTES)) {
            for (quarter, sets) in sets.chunks(Vector::QUARTER).enumerate() {
                for (index, matrix) in matrices.iter().enumerate() {
                    simd.transpose(|set| matrix[set].quarter(quarter), &mut counts);
                    for (&set, counts) in sets.iter().zip(&counts) {
                        let sums = &mut by_stream[usize::from(set) * width + index];
                        if add(simd, sums, counts) {
                            table.take(simd, set.into(), index * Vector::BYTES, sums);
                        }
                    }
                }
            }
            matrices.as_flattened_mut().fill(Vector::ZERO);
        }
    }
}

/// Empties the tally of the stream into the table.
pub(super) struct Finish<'a> {
    pub tally: &'a mut Tally,
    pub table: &'a mut Table,
}

impl Task for Finish<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        for (set, row) in self.tally.by_stream.chunks_exact_mut(self.tally.width).enumerate() {
            for (index, sums) in row.iter_mut().enumerate() {
                self.table.take(simd, set, index * Vector::BYTES, sums);
            }
        }
    }
}
