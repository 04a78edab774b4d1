//! The board that a placement problem starts from.

use crate::{Error, Position, Result};
use std::collections::BTreeSet;

/// A size, the pieces that are given and the squares that are blocked, all on the board.
/// Given pieces may attack each other: that problem is impossible, not malformed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub(crate) size: u32,
    pub(crate) placed: BTreeSet<Position>,
    pub(crate) blocked: BTreeSet<Position>,
}

impl Setup {
    pub(crate) const MAX_SIZE: u32 = 100_000_000;

    pub(crate) fn new(size: u32) -> Result<Self> {
        let message = || format!("a size of {size} will not do: give 1 to {}", Self::MAX_SIZE);
        match size {
            0 => Err(Error::invalid(message())),
            1..=Self::MAX_SIZE => {
                Ok(Self { size, placed: BTreeSet::new(), blocked: BTreeSet::new() })
            }
            _ => Err(Error::too_large(message())),
        }
    }

    pub(crate) fn place(&mut self, square: Position) -> Result<()> {
        self.placed.insert(self.absent(square, &self.blocked)?);
        Ok(())
    }

    pub(crate) fn block(&mut self, square: Position) -> Result<()> {
        self.blocked.insert(self.absent(square, &self.placed)?);
        Ok(())
    }

    fn absent(&self, square: Position, from: &BTreeSet<Position>) -> Result<Position> {
        if from.contains(&square) {
            return Err(Error::invalid(format!("{square} is both placed and blocked: choose one")));
        }
        square.within(self.size, self.size)
    }

    /// Whether nothing is placed or blocked.
    pub(crate) fn is_plain(&self) -> bool {
        self.placed.is_empty() && self.blocked.is_empty()
    }
}
