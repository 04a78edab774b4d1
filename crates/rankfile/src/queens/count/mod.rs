//! Counts queens in bulk, by a bit-sliced colour split. docs/counting.md explains the method.
//!
//! ```
//! use rankfile::{Budget, Count, queens::count::Counter};
//!
//! let counter = Counter::new(12)?;
//! assert_eq!(counter.all(&Budget::unlimited())?, Count::Exact(14200u32.into()));
//! assert_eq!(counter.unique(&Budget::unlimited())?, Count::Exact(1787u32.into()));
//! # Ok::<(), rankfile::Error>(())
//! ```

// From the top down:
//
//   checkpoint, estimate, constrained   a count that is saved, timed by samples, or has blocks
//   parts, units, scheme, level         the numbered units, and the halves of each level
//   series, batches                     count the units that share their even rows
//   rows, columns                       pick the counts that differ, under slides and flips
//   sections, memory, cost              plan what is in memory at one time, and enforce the cap
//   lists                               holds what `placements` finds on each `class` of squares
//   products, terms                     multiply the two colours' tables
//   join                                fills a colour's `table`, on any instructions of `simd`
//
// Beside those, `plain` is backtracking, and `symmetric` finds what `unique` needs.
mod batches;
mod checkpoint;
mod class;
mod columns;
mod constrained;
mod cost;
mod estimate;
mod join;
mod level;
mod lists;
mod memory;
mod parts;
mod placements;
mod plain;
mod products;
mod rows;
mod scheme;
mod sections;
mod series;
mod simd;
mod size;
mod symmetric;
mod table;
mod terms;
#[cfg(test)]
mod tests;
mod units;

pub use checkpoint::Checkpoint;
pub(crate) use checkpoint::{Ledger, about, is_checkpoint};
pub(crate) use constrained::constrained;
pub use estimate::Estimate;
pub use plain::textbook;
pub use simd::Kernel;
pub use size::MAX_SIZE;
pub(crate) use {scheme::SCHEME, units::CHUNK};

use crate::{Budget, Count, Error, Limit, Result};
use scheme::Scheme;
use size::check_size;
use std::fmt;

/// Counts the solutions on an empty board.
#[derive(Clone)]
pub struct Counter {
    scheme: Scheme,
    kernel: Kernel,
}

impl Counter {
    /// A counter for a board of this size, from 1 to [`MAX_SIZE`].
    pub fn new(size: u32) -> Result<Self> {
        check_size(size as usize, MAX_SIZE)?;
        Ok(Self { scheme: Scheme::new(size as usize), kernel: Kernel::Auto.resolve()? })
    }

    /// Forces a kernel. One that this processor lacks is an error.
    pub fn kernel(self, kernel: Kernel) -> Result<Self> {
        Ok(Self { kernel: kernel.resolve()?, ..self })
    }

    /// The size of the board.
    pub fn size(&self) -> u32 {
        self.scheme.size as u32
    }

    /// The kernel that counts: never [`Kernel::Auto`].
    pub fn kernel_used(&self) -> Kernel {
        self.kernel
    }

    /// Counts every solution.
    pub fn all(&self, budget: &Budget) -> Result<Count> {
        let (total, limit) = self.total(budget)?;
        Ok(Count::of(total, limit))
    }

    /// Counts the solutions that differ under every turn and flip.
    pub fn unique(&self, budget: &Budget) -> Result<Count> {
        let budget = budget.started();
        match self.total(&budget)? {
            (total, None) => self.unique_from(total, &budget.quiet()),
            (total, limit) => Ok(Count::of(total / 8, limit)),
        }
    }

    /// The unique solutions, given the count of all. Most wrong totals are caught, as an error.
    pub(crate) fn unique_from(&self, total: u128, budget: &Budget) -> Result<Count> {
        match symmetric::unchanged(self.scheme.size, budget)? {
            Count::Partial(_, limit) => Ok(Count::of(total / 8, Some(limit))),
            Count::Exact(unchanged) => match u128::try_from(unchanged + total) {
                Ok(sum) if sum % 8 == 0 => Ok(Count::of(sum / 8, None)),
                _ => Err(Error::invalid(format!(
                    "{total} cannot be the count for size {}, by the board's symmetries: count it again",
                    self.size()
                ))),
            },
        }
    }

    fn total(&self, budget: &Budget) -> Result<(u128, Option<Limit>)> {
        let (mut total, all) = (0, 0..self.units());
        let limit = self.count_units(&[all], budget, |_, value| {
            total += value;
            Ok(())
        })?;
        Ok((total, limit))
    }
}

impl fmt::Debug for Counter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Counter").field("size", &self.size()).field("kernel", &self.kernel).finish()
    }
}
