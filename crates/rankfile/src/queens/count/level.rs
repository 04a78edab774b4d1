//! The terms of the colour split in which white has a given number of queens.

use super::class::{Set, side};

/// How many queens each class has.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shape {
    pub size: usize,
    /// White's queens on odd rows, which the docs call k.
    pub odd_whites: usize,
}

impl Shape {
    /// The queens of a colour (white is 0) on the rows of a parity.
    pub fn queens(self, colour: usize, parity: usize) -> usize {
        let whites = self.odd_whites + self.size % 2 * (1 - parity);
        if colour == 0 { whites } else { side(self.size, parity) - whites }
    }

    pub fn all_queens(self, colour: usize) -> usize {
        self.queens(colour, 0) + self.queens(colour, 1)
    }

    /// The colour with more queens. The other is the minor colour.
    pub fn major(self) -> usize {
        usize::from(self.all_queens(1) > self.all_queens(0))
    }

    /// The major colour and the minor one.
    pub fn colours(self) -> [usize; 2] {
        [self.major(), 1 - self.major()]
    }

    /// Whether the colours have as many queens, so that a flip of the board swaps them.
    pub fn is_tied(self) -> bool {
        self.all_queens(0) == self.all_queens(1)
    }

    /// White's possible halves of one parity, in numerical order.
    pub fn sets(self, parity: usize) -> impl Iterator<Item = Set> {
        let queens = self.queens(0, parity) as u32;
        (0..1 << side(self.size, parity)).filter(move |set: &Set| set.count_ones() == queens)
    }

    /// The lines of a parity that a colour has, when white has `white`.
    pub fn lines(self, colour: usize, parity: usize, white: Set) -> Set {
        if colour == 0 { white } else { ((1 << side(self.size, parity)) - 1) & !white }
    }

    /// A half, read from the other end.
    pub fn reversed(self, parity: usize, set: Set) -> Set {
        (u32::from(set.reverse_bits()) >> (16 - side(self.size, parity))) as Set
    }

    /// Whether the major colour's queens can find enough diagonals.
    ///
    /// Measure x and y from the centre in half squares. The values of x + y lie 4 or more apart,
    /// as do those of x − y, so m queens have Σx² + Σy² ≥ 4m(m² − 1)/3. The outermost lines give
    /// the most.
    pub fn is_possible(self) -> bool {
        let queens = self.all_queens(self.major());
        let outermost: usize = (0..queens).map(|i| (self.size - 1 - i / 2 * 2).pow(2)).sum();
        3 * 2 * outermost >= 4 * queens * (queens * queens - 1)
    }
}

/// A place in the order that stands in for transposing, for the halves that take part in it.
pub(super) type Rank = Option<Set>;

/// Halves of white's rows that are counted together.
#[derive(Clone, Debug)]
pub(super) struct Family {
    pub rank: Rank,
    pub sets: Vec<Set>,
}

/// A half of white's columns.
#[derive(Clone, Copy, Debug)]
pub(super) struct Half {
    pub set: Set,
    pub rank: Rank,
    /// Whether it stands for its mirror image too.
    pub doubled: bool,
}

/// The halves whose combinations are the terms. Each list is by parity, and in order of rank.
#[derive(Clone, Debug)]
pub(super) struct Level {
    pub shape: Shape,
    pub rows: [Vec<Family>; 2],
    pub columns: [Vec<Half>; 2],
    /// Whether every square is allowed, so that a colour's queens can be moved and flipped as one.
    pub is_symmetric: bool,
}

impl Level {
    /// The halves of columns that count with even rows of this rank.
    pub fn columns_up_to(&self, rank: Rank, parity: usize) -> &[Half] {
        let halves = &self.columns[parity];
        &halves[..halves.partition_point(|half| half.rank <= rank)]
    }
}
