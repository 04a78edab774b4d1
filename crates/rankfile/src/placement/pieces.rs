//! Pieces on a square board.

use crate::{Piece, Position};
use std::fmt;

/// Queens or rooks on a square board, one to a row: a solution, or where a search stuck.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    piece: Piece,
    positions: Vec<Position>,
}

impl Placement {
    /// `positions` holds one square of each row, in any order.
    pub(crate) fn new(piece: Piece, mut positions: Vec<Position>) -> Self {
        positions.sort_unstable();
        Self { piece, positions }
    }

    pub(crate) fn from_columns(piece: Piece, columns: impl IntoIterator<Item = u32>) -> Self {
        let positions = columns.into_iter().zip(0..).map(|(col, row)| Position { row, col });
        Self { piece, positions: positions.collect() }
    }

    /// The kind of piece.
    pub fn piece(&self) -> Piece {
        self.piece
    }

    /// The side of the board.
    pub fn size(&self) -> u32 {
        self.positions.len() as u32
    }

    /// The occupied squares, in order of row.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The occupied squares, in order of row.
    pub fn into_positions(self) -> Vec<Position> {
        self.positions
    }

    /// The column of each row's piece.
    pub fn columns(&self) -> impl ExactSizeIterator<Item = u32> {
        self.positions.iter().map(|position| position.col)
    }
}

/// A grid of `Q` or `R` and dots.
impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for &Position { row, col } in &self.positions {
            let before = ". ".repeat(col as usize);
            let after = " .".repeat((self.size() - 1 - col) as usize);
            let newline = if row == 0 { "" } else { "\n" };
            write!(f, "{newline}{before}{}{after}", self.piece.letter())?;
        }
        Ok(())
    }
}
