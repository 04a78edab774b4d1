//! The four classes of squares, by the parities of row and column.

use crate::bits::ones;

/// Some of the even, or of the odd, rows or columns: bit `i` stands for line `2 * i + parity`.
pub(super) type Half = u16;

/// Some diagonals of one colour: the rising ones in the first n bits, the falling in the next n.
///
/// ```text
/// white on 4×4    0 . 1 .        5 . 6 .
///                 . 1 . 2        . 5 . 6
///      rising     1 . 2 .        4 . 5 .    falling
///                 . 2 . 3        . 4 . 5
/// ```
pub(super) type Diagonals = u64;

/// The rows whose queens make the tail of a placement. The other rows make its head.
pub(super) const TAIL: usize = 2;

/// No class has this many columns, so the last stands for "no queen".
pub(super) const COLUMNS: usize = 16;
pub(super) const NO_COLUMN: Half = 1 << (COLUMNS - 1);

/// How many lines of a board have this parity.
pub(super) fn side(size: usize, parity: usize) -> usize {
    (size + 1 - parity) / 2
}

/// A board, as the squares of each row that a queen may take.
pub(super) struct Board(pub Vec<u64>);

impl Board {
    pub fn empty(size: usize) -> Self {
        Self(vec![(1 << size) - 1; size])
    }

    pub fn size(&self) -> usize {
        self.0.len()
    }

    /// The share of its squares that a typical row has open, for the model of cost. A row with a
    /// placed queen is given the share ¼.
    pub fn open_share(&self) -> f64 {
        let squares = || self.0.iter().map(|row| f64::from(row.count_ones()));
        let free_rows = squares().filter(|&squares| squares > 1.0).count() as f64;
        let share =
            |squares: f64| if squares > 1.0 { (squares / free_rows).min(1.0) } else { 0.25 };
        libm::pow(squares().map(share).product(), 1.0 / self.size() as f64)
    }
}

/// Some rows of one parity, crossed with the columns of one parity.
pub(super) struct Class {
    /// From the outermost to the most central, whose diagonals are the longest. A class of under
    /// three rows is filled up with rows that take no queen, so that it has a head and a tail.
    pub rows: Vec<ClassRow>,
    /// The size of the board.
    pub size: usize,
    pub width: usize,
}

#[derive(Clone, Copy)]
pub(super) struct ClassRow {
    pub allowed: Half,
    /// The numbers of the two diagonals of column 0. Both rise by one with each column.
    first: [u8; 2],
    /// Those two diagonals as bits.
    first_bits: Diagonals,
}

impl ClassRow {
    /// Its only square lies on diagonal 63, which no queen takes.
    const EMPTY: Self = Self { allowed: NO_COLUMN, first: [48; 2], first_bits: 0 };

    pub fn diagonal_numbers(&self, column: usize) -> [u8; 2] {
        self.first.map(|first| first + column as u8)
    }

    #[inline(always)]
    pub fn diagonals(&self, column: usize) -> Diagonals {
        self.first_bits << column
    }

    /// The columns in which a queen may stand beside queens on these diagonals.
    #[inline(always)]
    pub fn open(&self, taken: Diagonals) -> Half {
        self.allowed & !(taken >> self.first[0] | taken >> self.first[1]) as Half
    }
}

impl Class {
    pub fn new(board: &Board, rows: Half, row_parity: usize, column_parity: usize) -> Self {
        let (size, width) = (board.size(), side(board.size(), column_parity));
        let mut lines: Vec<usize> = ones(rows).map(|index| 2 * index + row_parity).collect();
        lines.sort_by_key(|&line| std::cmp::Reverse((2 * line + 1).abs_diff(size)));
        let row = |&line: &usize| {
            let is_allowed =
                |column: &usize| board.0[line] >> (2 * column + column_parity) & 1 == 1;
            let first = [(line + column_parity) / 2, size + (column_parity + size - 1 - line) / 2];
            ClassRow {
                allowed: (0..width).filter(is_allowed).map(|column| 1 << column).sum(),
                first: first.map(|diagonal| diagonal as u8),
                first_bits: 1 << first[0] | 1 << first[1],
            }
        };
        let mut rows: Vec<ClassRow> = lines.iter().map(row).collect();
        rows.resize(lines.len().max(TAIL + 1), ClassRow::EMPTY);
        Self { rows, size, width }
    }
}
