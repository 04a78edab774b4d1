//! What a user may say about a text, where it could be read in more than one way.

use crate::error::quoted;
use crate::{Error, Result};
use unicode_segmentation::UnicodeSegmentation;

choices! {
    /// A family of ways to write a board down.
    pub enum Notation as "notation" {
        /// A grid of symbols, or of move numbers.
        Board = "board",
        /// A grid of 0 and 1, or of move numbers.
        Matrix = "matrix",
        /// The column of each row's piece.
        Columns = "columns",
        /// A row and a column for each square.
        Pairs = "pairs",
        /// Chess notation, such as d5.
        Algebraic = "algebraic",
        /// Forsyth-Edwards notation.
        Fen = "fen",
        /// The squares of a tour in order of visit, each as row × columns + column.
        Indexes = "indexes",
    }
}

/// Settles how a text is read. Each field is the option of the same name, and none is needed for
/// a text that has one reading.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Hints {
    /// The side of the board, or its rows if `cols` is given.
    pub(crate) size: Option<u32>,
    /// The columns of a board that is not square.
    pub(crate) cols: Option<u32>,
    /// Whether rows, columns and move numbers count from 0 or from 1.
    pub(crate) base: Option<u32>,
    /// A list gives the row of each column's piece, and a pair gives the column first.
    pub(crate) by_column: bool,
    /// The only notation to accept.
    pub(crate) notation: Option<Notation>,
    /// The leap of a tour, if it is not the knight's and the text does not state it.
    pub(crate) leap: Option<(u32, u32)>,
    /// How many of a CSPLib file's diagonals to exclude.
    pub(crate) first_diagonals: Option<usize>,
    /// The mark of a piece in a grid.
    pub(crate) piece_symbol: Option<String>,
    /// The mark of a blocked square or a hole in a grid.
    pub(crate) block_symbol: Option<String>,
    /// The pieces to a line of a regions grid.
    pub(crate) stars: Option<u32>,
}

impl Hints {
    pub(crate) fn validate(&self) -> Result<()> {
        for symbol in [&self.piece_symbol, &self.block_symbol].into_iter().flatten() {
            if symbol.trim().graphemes(true).count() != 1 {
                let symbol = quoted(symbol);
                return Err(Error::invalid(format!("{symbol} is no symbol: give one character")));
            }
        }
        if self.piece_symbol.is_some() && self.piece_symbol == self.block_symbol {
            return Err(Error::invalid("one symbol cannot be both a piece and a blocked square"));
        }
        match (self.size, self.cols, self.base) {
            (Some(0), ..) | (_, Some(0), _) => {
                Err(Error::invalid("a size of 0 will not do: give 1 or more"))
            }
            (.., Some(base @ 2..)) => {
                Err(Error::invalid(format!("a base of {base} will not do: give 0 or 1")))
            }
            _ => Ok(()),
        }
    }

    /// Rows and columns.
    pub(crate) fn shape(&self) -> Option<(u32, u32)> {
        self.size.map(|rows| (rows, self.cols.unwrap_or(rows)))
    }

    /// Whether the user asked for this notation by name.
    pub(crate) fn asks_for(&self, notation: Notation) -> bool {
        let is_grid = |notation| matches!(notation, Notation::Board | Notation::Matrix);
        self.notation.is_some_and(|asked| asked == notation || is_grid(asked) && is_grid(notation))
    }
}
