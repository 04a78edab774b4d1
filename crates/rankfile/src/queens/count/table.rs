//! One colour's numbers of placements, on one set of rows.

use super::memory::{Buffer, Memory};
use super::simd::{Simd, Task, Vector};
use crate::search::Limited;

/// A row for each streamed set of columns, and in it a cell for each sliced set.
#[derive(Default)]
pub(super) struct Table {
    pub cells: Buffer<u32>,
    width: usize,
}

impl Table {
    /// The cells in a row for this many sliced sets: whole lines of the cache.
    pub fn width(sliced: usize) -> usize {
        sliced.next_multiple_of(16)
    }

    /// Fills a table of this shape with zeros.
    pub fn reset(&mut self, streamed: usize, sliced: usize, memory: &Memory) -> Limited {
        self.width = Self::width(sliced);
        self.cells.resize(streamed * self.width, memory)?;
        self.cells.fill(0);
        Ok(())
    }

    #[inline(always)]
    pub fn row(&mut self, streamed: usize) -> &mut [u32] {
        &mut self.cells[streamed * self.width..][..self.width]
    }

    /// Empties bytes into the cells of a row from `first` on. Any past its end must be 0.
    #[inline(always)]
    pub fn take(&mut self, simd: impl Simd, streamed: usize, first: usize, bytes: &mut Vector) {
        let runs = self.row(streamed)[first..].as_chunks_mut().0;
        for (quarter, cells) in runs.iter_mut().take(4).enumerate() {
            simd.add_bytes(cells, bytes, quarter);
        }
        *bytes = Vector::ZERO;
    }
}

/// Adds a multiple of some cells to others.
pub(super) struct AddTimes<'a> {
    pub sums: &'a mut [u32],
    pub cells: &'a [u32],
    pub times: u32,
    /// Whether the sums start anew.
    pub is_first: bool,
}

impl Task for AddTimes<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, _: S) {
        for (sum, cell) in self.sums.iter_mut().zip(self.cells) {
            *sum = if self.is_first { 0 } else { *sum } + self.times * cell;
        }
    }
}
