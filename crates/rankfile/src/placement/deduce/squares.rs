//! Sets of squares as bits.

use crate::{Position, bits};
use std::ops::{BitAnd, BitOr, Sub};

/// The side of the largest board: a set of rows, columns or colours is a `u32`.
pub(crate) const MAX_SIZE: u32 = u32::BITS;

/// The same, as the length of a table with an entry for each unit.
pub(super) const SIDE: usize = MAX_SIZE as usize;

const WORDS: usize = (MAX_SIZE * MAX_SIZE / u64::BITS) as usize;

/// A square's place in a table of the largest board.
pub(crate) fn index(square: Position) -> usize {
    (square.row * MAX_SIZE + square.col) as usize
}

/// The squares that share a side with this one, on a board of this size.
pub(crate) fn beside(Position { row, col }: Position, size: u32) -> impl Iterator<Item = Position> {
    [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)]
        .into_iter()
        .filter(move |&(row, col)| row < size && col < size)
        .map(Position::from)
}

/// The columns of a set's squares in each row, and an empty row after the last.
pub(super) type Rows = [u32; SIDE + 1];

/// A set of squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct SquareSet([u64; WORDS]);

impl SquareSet {
    pub(crate) fn board(size: u32) -> Self {
        (0..size).flat_map(|row| (0..size).map(move |col| Position { row, col })).collect()
    }

    pub(crate) fn of(square: Position) -> Self {
        Self::from_iter([square])
    }

    pub(crate) fn insert(&mut self, square: Position) {
        bits::set(&mut self.0, index(square));
    }

    pub(crate) fn remove(&mut self, square: Position) {
        bits::clear(&mut self.0, index(square));
    }

    pub(crate) fn contains(&self, square: Position) -> bool {
        bits::is_set(&self.0, index(square))
    }

    /// The columns of its squares in a row, which may be past the last.
    pub(super) fn row(&self, row: u32) -> u32 {
        self.0.get(row as usize / 2).map_or(0, |word| (word >> (row % 2 * MAX_SIZE)) as u32)
    }

    pub(super) fn rows(&self) -> Rows {
        let mut rows = [0; SIDE + 1];
        for (two, word) in rows.chunks_exact_mut(2).zip(self.0) {
            two.copy_from_slice(&[word as u32, (word >> MAX_SIZE) as u32]);
        }
        rows
    }

    pub(super) fn insert_row(&mut self, row: u32, cols: u32) {
        self.0[row as usize / 2] |= u64::from(cols) << (row % 2 * MAX_SIZE);
    }

    /// The rows and the columns in which it has squares.
    pub(super) fn span(&self) -> [u32; 2] {
        let rows = self.rows().into_iter().zip(0..MAX_SIZE);
        rows.fold([0, 0], |[rows, cols], (row, at)| [rows | u32::from(row != 0) << at, cols | row])
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    pub(crate) fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The squares in order of row.
    pub(crate) fn iter(self) -> impl Iterator<Item = Position> {
        let (mut at, mut word) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while word == 0 {
                at += 1;
                word = *self.0.get(at)?;
            }
            let index = at as u32 * 64 + word.trailing_zeros();
            word &= word - 1;
            Some(Position::new(index / MAX_SIZE, index % MAX_SIZE))
        })
    }

    /// Whether each square can be reached from any other by steps across their sides.
    pub(crate) fn is_connected(mut self) -> bool {
        let mut waiting = Vec::from_iter(self.iter().next());
        while let Some(square) = waiting.pop() {
            self.remove(square);
            waiting.extend(beside(square, MAX_SIZE).filter(|&other| self.contains(other)));
        }
        self.is_empty()
    }

    pub(crate) fn to_vec(self) -> Vec<Position> {
        self.iter().collect()
    }
}

impl FromIterator<Position> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Position>>(squares: I) -> Self {
        let mut set = Self::default();
        squares.into_iter().for_each(|square| set.insert(square));
        set
    }
}

macro_rules! operator {
    ($trait:ident, $method:ident, $with:expr) => {
        impl $trait for SquareSet {
            type Output = Self;

            #[inline]
            fn $method(mut self, other: Self) -> Self {
                (0..WORDS).for_each(|at| self.0[at] = $with(self.0[at], other.0[at]));
                self
            }
        }
    };
}

operator!(BitAnd, bitand, |a, b| a & b);
operator!(BitOr, bitor, |a, b| a | b);
operator!(Sub, sub, |a, b: u64| a & !b);
