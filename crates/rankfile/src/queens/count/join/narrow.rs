//! Narrows the sliced lists to the placements that a prefix leaves standing.

use super::limits::LANE;
use super::masks::Masks;
use super::stream::Stream;
use crate::queens::count::class::Diagonals;
use crate::queens::count::memory::{Buffer, Memory};
use crate::queens::count::placements::column;
use crate::queens::count::simd::{Kernel, Simd, Task};
use crate::search::Limited;

/// The sliced lists after each queen of a prefix. The next prefix often begins with the same.
///
/// ```text
/// sliced      [ ··························· ]
/// after[0]    [ ········· ]     without those that the first queen attacks
/// after[1]    [ ··· ]           nor the second
/// ```
#[derive(Default)]
pub(super) struct Narrowed {
    after: Vec<Masks>,
    marks: Buffer<(usize, u64)>,
}

impl Narrowed {
    /// The lists for a prefix. `last` is the prefix that they were last made for in this join.
    pub fn by<'a>(
        &'a mut self,
        prefix: u64,
        last: Option<u64>,
        sliced: &'a Masks,
        stream: &Stream,
        kernel: Kernel,
        memory: &Memory,
    ) -> Limited<&'a Masks> {
        let marks = &mut self.marks;
        let (rows, changed) = (&stream.class.rows, last.map_or(u64::MAX, |last| last ^ prefix));
        self.after.resize_with(rows.len().max(self.after.len()), Masks::default);
        let mut lists = sliced;
        for (row, narrowed) in (stream.ending..rows.len()).rev().zip(&mut self.after) {
            if changed >> (4 * row) != 0 {
                let queen = rows[row].diagonals(column(prefix, row));
                kernel.run(Narrow { lists, queen, narrowed, marks, memory })?;
            }
            lists = narrowed;
        }
        Ok(lists)
    }
}

/// Keeps the placements that a queen on these diagonals leaves standing.
///
/// ```text
/// for each set:  narrowed[set] = lists[set].filter(|mask| mask & queen == 0)
/// ```
///
/// It takes eight masks at a time with no regard to where a list ends, so that its loop has no
/// branch to mispredict, and finds the new ends afterwards.
struct Narrow<'a> {
    lists: &'a Masks,
    queen: Diagonals,
    narrowed: &'a mut Masks,
    /// For each 64 masks, how many were kept before them, and a bit for each that was kept.
    marks: &'a mut Buffer<(usize, u64)>,
    memory: &'a Memory,
}

impl Task for Narrow<'_> {
    type Output = Limited;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> Limited {
        let Self { lists, queen, narrowed, marks, memory } = self;
        narrowed.diagonals.resize(lists.len() + LANE, memory)?;
        narrowed.ends.resize(lists.ends.len(), memory)?;
        marks.resize(lists.len() / 64 + 1, memory)?;
        let (to, marks, mut kept) = (&mut narrowed.diagonals[..], &mut marks[..], 0);
        for (mark, masks) in marks.iter_mut().zip(lists.diagonals.as_chunks::<64>().0) {
            let to: &mut [_; 64] = to[kept..].first_chunk_mut().expect("there are spare values");
            let (mut which, mut len) = (0, 0);
            for (eighth, masks) in masks.as_chunks().0.iter().enumerate() {
                let to = to[len..].first_chunk_mut().expect("no more are kept than were read");
                let apart = simd.keep_apart(masks, queen, to);
                which |= u64::from(apart) << (8 * eighth);
                len += apart.count_ones() as usize;
            }
            *mark = (kept, which);
            kept += len;
        }
        for (new, end) in narrowed.ends.iter_mut().zip(&*lists.ends) {
            let (before, which) = marks[end / 64];
            *new = before + (which & ((1 << (end % 64)) - 1)).count_ones() as usize;
        }
        Ok(())
    }
}
