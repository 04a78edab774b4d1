//! The solutions that a turn of the board leaves unchanged, and Burnside's lemma.

use super::plain::{Node, search};
use crate::bits::ones;
use crate::{Budget, Count, Result};

/// What Burnside's lemma adds to the count of all solutions to make eight times the unique ones:
/// the solutions that each symmetry but the identity leaves unchanged, which are H + 2T.
pub(super) fn unchanged(size: usize, budget: &Budget) -> Result<Count> {
    // No flip leaves a solution of two or more queens unchanged.
    if size == 1 {
        return Ok(Count::of(7u8, None));
    }
    let budget = budget.started();
    let quarter_turn = search(Turning::<4>::new(size), &budget.quiet())?;
    let Count::Exact(quarter_turn) = quarter_turn else { return Ok(quarter_turn) };
    Ok(match search(Turning::<2>::new(size), &budget)? {
        Count::Exact(half_turn) => Count::Exact(half_turn + quarter_turn * 2u8),
        partial => partial,
    })
}

/// A board that is filled by `IMAGES` queens at a time, which are turns of each other.
#[derive(Clone, Copy)]
pub(super) struct Turning<const IMAGES: usize> {
    last: usize,
    /// The rows, columns, rising and falling diagonals that are taken.
    taken: [u64; 4],
}

impl<const IMAGES: usize> Turning<IMAGES> {
    pub fn new(size: usize) -> Self {
        let empty = Self { last: size - 1, taken: [0; 4] };
        // The queen of the middle row has nowhere to turn to but its own square.
        empty.with(size / 2, size / 2).filter(|_| size % 2 == 1).unwrap_or(empty)
    }

    fn with(self, row: usize, col: usize) -> Option<Self> {
        let lines = [row, col, row + col, self.last - row + col];
        let attacked = (0..4).fold(0, |attacked, i| attacked | self.taken[i] >> lines[i]) & 1 == 1;
        let taken = std::array::from_fn(|i| self.taken[i] | 1 << lines[i]);
        (!attacked).then_some(Self { taken, ..self })
    }

    fn unused(&self, lines: u64) -> u64 {
        !lines & ((2 << self.last) - 1)
    }
}

impl<const IMAGES: usize> Node for Turning<IMAGES> {
    fn is_solution(&self) -> bool {
        self.unused(self.taken[0]) == 0
    }

    fn children(&self) -> impl Iterator<Item = Self> {
        let board @ Self { last, taken: [rows, cols, rising, falling] } = *self;
        // From the middle outwards, since the middle rows have the fewest squares left.
        let middle = last / 2 + 1;
        let row = ones(self.unused(rows) >> middle).next().map(|row| row + middle);
        let open = row.map_or(0, |row| self.unused(cols | rising >> row | falling >> (last - row)));
        let row = row.unwrap_or(0);
        ones(open).filter_map(move |col| {
            let images =
                [(row, col), (last - row, last - col), (col, last - row), (last - col, row)];
            images[..IMAGES].iter().try_fold(board, |board, &(row, col)| board.with(row, col))
        })
    }
}
