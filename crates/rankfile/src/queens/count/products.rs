//! Counts both colours on some sets of rows, and sums the products of their tables.

use super::lists::{Lists, MAJOR, MINOR};
use super::rows::{RowGroup, Rows};
use super::series::{Context, Tables};
use super::table::AddTimes;
use super::terms::Sum;
use crate::search::Limited;

/// The work on one block of the columns.
pub(super) struct Products<'a> {
    pub lists: &'a Lists<'a>,
    pub block: usize,
    pub tables: &'a mut Tables,
}

impl Products<'_> {
    /// The sum of the terms that a chain's sets of rows have with the block's columns.
    pub fn of_chain(&mut self, chain: &[RowGroup]) -> Limited<u128> {
        let (mut held, mut sum) = (None, 0);
        for group in chain {
            if !self.lists.join(MAJOR, group.major, self.block).is_empty() {
                self.add_minors(&group.minors, &mut held)?;
                sum += self.multiply_major(group.major)?;
            }
        }
        Ok(sum)
    }

    /// Sums the minor counts of a group. `held` names those that the tables have already.
    pub fn add_minors(&mut self, minors: &[(Rows, u32)], held: &mut Option<Rows>) -> Limited {
        for (index, &(rows, times)) in minors.iter().enumerate() {
            if held.replace(rows) != Some(rows) {
                // A minor count is at most 7! × 7!, which is far below any limit.
                self.count(MINOR, rows, 0, u64::MAX)?;
            }
            let (Context { kernel, memory, .. }, Tables { by_role, minors, .. }) =
                (self.lists.series.context, &mut *self.tables);
            minors.resize(by_role[MINOR].cells.len(), memory)?;
            // These sums stay below 2³¹: see "Why nothing overflows" in docs/counting.md.
            let cells = &by_role[MINOR].cells;
            kernel.run(AddTimes { sums: minors, cells, times, is_first: index == 0 });
        }
        Ok(())
    }

    /// Counts the major colour, and sums its products with the minor counts.
    pub fn multiply_major(&mut self, rows: Rows) -> Limited<u128> {
        let (terms, mut sum) = (&self.lists.columns.blocks[self.block].terms, 0);
        let mut next = Some(0);
        while let Some(first) = next {
            next = self.count(MAJOR, rows, first, u32::MAX.into())?;
            let (major, minor) = (&self.tables.by_role[MAJOR].cells, &self.tables.minors);
            sum += self.lists.series.context.kernel.run(Sum { terms, major, minor });
        }
        Ok(sum)
    }

    fn count(
        &mut self,
        role: usize,
        rows: Rows,
        first: usize,
        most: u64,
    ) -> Limited<Option<usize>> {
        let (join, table) =
            (self.lists.join(role, rows, self.block), &mut self.tables.by_role[role]);
        table.reset(join.stream.sets, join.sliced.ends.len(), join.memory)?;
        join.count(first, most, table, &mut self.tables.scratch)
    }
}
