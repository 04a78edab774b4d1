//! Solves, counts and lists a queens problem by the fastest means that fits it.

use super::Problem;
use super::count::Kernel;
use crate::placement::exact::{Exact, Rule};
use crate::{Budget, Count, Error, Placement, Reason, Result, Run, Solutions};
use std::io::Write;

impl Problem {
    pub(crate) fn solve_auto(&self, seed: u64, budget: &Budget) -> Result<Run<Placement>> {
        Ok(Exact::new(&self.setup, Rule::Queens)?.solve(seed, budget))
    }

    pub(crate) fn refute(&self) -> Option<Reason> {
        None
    }

    /// The number of solutions.
    pub fn count(&self, budget: &Budget) -> Result<Count> {
        Exact::new(&self.setup, Rule::Queens)?.count(budget)
    }

    pub(crate) fn count_with(&self, _: Kernel, budget: &Budget) -> Result<(Count, Option<Kernel>)> {
        Ok((self.count(budget)?, None))
    }

    /// The number of ways to have `pieces` queens on the board, the given ones among them.
    pub fn count_pieces(&self, _pieces: u32, _budget: &Budget) -> Result<Count> {
        Err(Error::invalid("not written yet"))
    }

    /// Every solution.
    pub fn solutions(&self, budget: &Budget) -> Result<Solutions> {
        Ok(Exact::new(&self.setup, Rule::Queens)?.solutions(budget))
    }

    /// One solution of each family of rotations and reflections.
    pub fn unique_solutions(&self, _budget: &Budget) -> Result<Solutions> {
        Err(Error::invalid("not written yet"))
    }

    /// Writes the problem as DIMACS CNF.
    pub fn write_dimacs(&self, _out: impl Write) -> Result<()> {
        Err(Error::invalid("not written yet"))
    }
}
