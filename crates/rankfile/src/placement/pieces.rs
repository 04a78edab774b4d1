//! Pieces on a square board.

use crate::{Piece, Position};
use std::fmt;

/// Queens or rooks on a square board, one to a row: a solution, or where a search stuck.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    piece: Piece,
    size: u32,
    positions: Vec<Position>,
}

impl Placement {
    /// `positions` holds one square of each row, in any order.
    pub(crate) fn new(piece: Piece, mut positions: Vec<Position>) -> Self {
        positions.sort_unstable();
        Self { piece, size: positions.len() as u32, positions }
    }

    /// The same pieces on a board of this size, for a search that stuck before every row had one.
    pub(crate) fn on_board(self, size: u32) -> Self {
        Self { size, ..self }
    }

    pub(crate) fn from_columns(piece: Piece, columns: impl IntoIterator<Item = u32>) -> Self {
        let positions = columns.into_iter().zip(0..).map(|(col, row)| Position { row, col });
        let positions: Vec<_> = positions.collect();
        Self { piece, size: positions.len() as u32, positions }
    }

    /// The kind of piece.
    pub fn piece(&self) -> Piece {
        self.piece
    }

    /// The side of the board.
    pub fn size(&self) -> u32 {
        self.size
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
        let mut pieces = self.positions.iter().peekable();
        for row in 0..self.size {
            let mut cells = vec!["."; self.size as usize];
            let letter = self.piece.letter().to_string();
            if let Some(piece) = pieces.next_if(|piece| piece.row == row) {
                cells[piece.col as usize] = &letter;
            }
            write!(f, "{}{}", if row == 0 { "" } else { "\n" }, cells.join(" "))?;
        }
        Ok(())
    }
}
