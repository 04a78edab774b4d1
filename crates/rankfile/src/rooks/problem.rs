//! A rooks problem as plain data.

use crate::placement::Setup;
use crate::{Position, Result};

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
}
