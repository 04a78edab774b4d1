//! A rooks problem as plain data.

use crate::placement::Setup;
use crate::placement::exact::{Exact, Rule};
use crate::{Budget, Count, Error, Placement, Position, Result, Run, Solutions};

/// N rooks on an N×N board, some perhaps given, with some squares perhaps blocked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub(crate) setup: Setup,
}

impl Problem {
    /// The empty board of this size, from 1 to 100,000,000.
    pub fn new(size: u32) -> Result<Self> {
        Ok(Self { setup: Setup::new(size)? })
    }

    /// Gives a rook that every solution must keep.
    pub fn place(mut self, square: Position) -> Result<Self> {
        self.setup.place(square)?;
        Ok(self)
    }

    /// Forbids a square. Rooks still attack across it.
    pub fn block(mut self, square: Position) -> Result<Self> {
        self.setup.block(square)?;
        Ok(self)
    }

    /// The side of the board.
    pub fn size(&self) -> u32 {
        self.setup.size
    }

    /// The given rooks, in order of row.
    pub fn placed(&self) -> impl ExactSizeIterator<Item = Position> {
        self.setup.placed.iter().copied()
    }

    /// The blocked squares, in order of row.
    pub fn blocked(&self) -> impl ExactSizeIterator<Item = Position> {
        self.setup.blocked.iter().copied()
    }

    /// One solution, or the reason that there is none.
    pub fn solve(&self, budget: &Budget) -> Result<Run<Placement>> {
        Ok(Exact::new(&self.setup, Rule::Rooks)?.solve(0, budget))
    }

    /// The number of solutions.
    pub fn count(&self, budget: &Budget) -> Result<Count> {
        Exact::new(&self.setup, Rule::Rooks)?.count(budget)
    }

    /// The number of ways to have `pieces` rooks on the board, the given ones among them.
    pub fn count_pieces(&self, _pieces: u32, _budget: &Budget) -> Result<Count> {
        Err(Error::invalid("not written yet"))
    }

    /// Every solution.
    pub fn solutions(&self, budget: &Budget) -> Result<Solutions> {
        Ok(Exact::new(&self.setup, Rule::Rooks)?.solutions(budget))
    }
}
