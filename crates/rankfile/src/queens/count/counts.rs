//! One colour's numbers of placements, and their products with the other's.

use super::lanes::{Lanes, Task};
use std::ops::Range;

/// Cells that are updated together: a line of the cache.
pub(super) const RUN: usize = 16;

/// A row for each set of columns of the layers, and in it a cell for each set of the stream.
#[derive(Default)]
pub(super) struct Counts {
    memory: Vec<u32>,
    /// Where in `memory` the cells are, so that each run starts a line of the cache.
    cells: Range<usize>,
}

impl Counts {
    /// The cells in a row for a stream on this many sets.
    pub fn width(sets: usize) -> usize {
        sets.next_multiple_of(RUN)
    }

    pub fn reset(&mut self, rows: usize, sets: usize) {
        let cells = rows * Self::width(sets);
        self.memory.clear();
        self.memory.resize(cells + RUN, 0);
        let start = self.memory.as_ptr().align_offset(4 * RUN).min(RUN);
        self.cells = start..start + cells;
    }

    #[inline(always)]
    pub fn cells(&mut self) -> &mut [u32] {
        &mut self.memory[self.cells.clone()]
    }
}

/// Adds a multiple of some cells to others.
pub(super) struct AddTimes<'a> {
    pub sums: &'a mut [u32],
    pub cells: &'a [u32],
    pub times: u32,
}

impl Task for AddTimes<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self, _: L) {
        for (sum, cell) in self.sums.iter_mut().zip(self.cells) {
            *sum += self.times * cell;
        }
    }
}

/// The major and the minor cell of each term, for the terms that count once, twice and four times.
#[derive(Default)]
pub(super) struct Terms(pub [Vec<[u32; 2]>; 3]);

impl Terms {
    pub fn sum(&self, major: &[u32], minor: &[u32]) -> u128 {
        let product = |&[a, b]: &[u32; 2]| {
            u128::from(u64::from(major[a as usize]) * u64::from(minor[b as usize]))
        };
        let sums = self.0.iter().map(|terms| terms.iter().map(product).sum::<u128>());
        sums.enumerate().map(|(doublings, sum)| sum << doublings).sum()
    }
}
