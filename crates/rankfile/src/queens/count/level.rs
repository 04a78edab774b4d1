//! The terms of the colour split in which white has a given number of queens.

use super::class::{Set, side};
use std::cmp::Ordering;

/// Half of white's rows or columns: the even ones or the odd ones.
#[derive(Clone, Copy, Debug)]
pub(super) struct Half {
    pub set: Set,
    /// Its place in the order that the symmetries are broken by, if it takes part in that.
    pub rank: Option<Set>,
    /// How many halves it stands for.
    pub weight: u32,
}

impl Half {
    /// A half that stands for itself alone.
    pub fn plain(set: Set) -> Self {
        Self { set, rank: None, weight: 1 }
    }

    /// How often a term with something of this rank counts, when these are its even rows.
    pub fn times(&self, rank: Option<Set>) -> u32 {
        match rank.map_or(Ordering::Equal, |rank| Some(rank).cmp(&self.rank)) {
            Ordering::Less => 2,
            Ordering::Equal => 1,
            Ordering::Greater => 0,
        }
    }

    /// The start of a list in order of rank whose terms count with these even rows.
    pub fn cut<'a>(&self, halves: &'a [Half]) -> &'a [Half] {
        &halves[..halves.partition_point(|half| half.rank <= self.rank)]
    }
}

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

    /// The colour with more queens.
    pub fn major(self) -> usize {
        usize::from(self.all_queens(1) > self.all_queens(0))
    }

    /// White's possible halves of one parity, in numerical order.
    pub fn sets(self, parity: usize) -> impl Iterator<Item = Set> {
        let queens = self.queens(0, parity);
        (0..1 << side(self.size, parity))
            .filter(move |set: &Set| set.count_ones() as usize == queens)
    }

    /// Whether the major colour's queens can find enough diagonals.
    ///
    /// Measure x and y from the centre in half squares. The values of x + y lie 4 or more apart, as
    /// do those of x − y, so for m queens Σx² + Σy² ≥ 4m(m² − 1)/3. The outermost lines give the most.
    pub fn is_possible(self) -> bool {
        let queens = self.all_queens(self.major());
        let outermost: usize = (0..queens).map(|i| (self.size - 1 - i / 2 * 2).pow(2)).sum();
        3 * 2 * outermost >= 4 * queens * (queens * queens - 1)
    }
}

/// The halves whose combinations are the terms. Each list is by parity, and in order of rank.
#[derive(Clone, Debug)]
pub(super) struct Level {
    pub shape: Shape,
    pub rows: [Vec<Half>; 2],
    pub columns: [Vec<Half>; 2],
}
