//! Counts by the exact search.

use super::Exact;
use crate::{Budget, Count, Result};

impl Exact {
    /// The number of solutions.
    pub(crate) fn count(mut self, budget: &Budget) -> Result<Count> {
        let (mut meter, mut count) = (budget.meter(), 0u64);
        loop {
            match self.advance(&mut meter) {
                Ok(true) => count += 1,
                Ok(false) => return Ok(Count::Exact(count.into())),
                Err(limit) => return Ok(Count::Partial(count.into(), limit)),
            }
        }
    }
}
