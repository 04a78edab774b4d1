//! The terms of the colour split in which white has a given number of queens.

use super::class::{Half, side};
use crate::bits::ones;

/// How many queens each class has in the terms of one level.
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
    pub fn sets(self, parity: usize) -> impl Iterator<Item = Half> {
        let queens = self.queens(0, parity) as u32;
        (0..1 << side(self.size, parity)).filter(move |set: &Half| set.count_ones() == queens)
    }

    /// The lines of a parity that a colour has, when white has `white`.
    pub fn lines(self, colour: usize, parity: usize, white: Half) -> Half {
        if colour == 0 { white } else { ((1 << side(self.size, parity)) - 1) & !white }
    }

    /// A half, read from the other end.
    pub fn reversed(self, parity: usize, set: Half) -> Half {
        (u32::from(set.reverse_bits()) >> (16 - side(self.size, parity))) as Half
    }

    /// Whether the major colour's queens can find enough diagonals on the outermost rows.
    pub fn is_possible(self) -> bool {
        self.has_room(self.outermost())
    }

    /// Whether the major colour's queens can find enough diagonals on these rows of white's.
    pub fn is_possible_on(self, halves: [Half; 2]) -> bool {
        let lines = |parity: usize| {
            ones(self.lines(self.major(), parity, halves[parity])).map(move |i| 2 * i + parity)
        };
        self.has_room(lines(0).chain(lines(1)))
    }

    /// As many lines as the major colour has queens, from both edges inwards.
    fn outermost(self) -> impl Iterator<Item = usize> {
        let line = move |i| if i % 2 == 0 { i / 2 } else { self.size - 1 - i / 2 };
        (0..self.all_queens(self.major())).map(line)
    }

    /// Within a colour the values of row + column lie 2 or more apart, as do those of row − column.
    /// So for m queens the variances of their rows and their columns add up to at least (m² − 1)/3,
    /// and no columns vary more than the outermost.
    fn has_room(self, rows: impl Iterator<Item = usize>) -> bool {
        let queens = self.all_queens(self.major());
        // The variance times m².
        let spread = |lines: &mut dyn Iterator<Item = usize>| {
            let (sum, squares) = lines.fold((0, 0), |(sum, squares), i| (sum + i, squares + i * i));
            queens * squares - sum * sum
        };
        let both = spread(&mut { rows }) + spread(&mut self.outermost());
        3 * both >= queens * queens * (queens * queens - 1)
    }
}

/// The rank of a half, by which a term is ordered against its transpose. It is `None` where that
/// plays no part: for the odd halves of an odd board, and on a board with blocked squares.
pub(super) type Rank = Option<Half>;

/// Halves of white's rows that are counted together.
#[derive(Clone, Debug)]
pub(super) struct Family {
    pub rank: Rank,
    pub sets: Vec<Half>,
}

/// A half of white's columns.
#[derive(Clone, Copy, Debug)]
pub(super) struct ColumnHalf {
    pub set: Half,
    pub rank: Rank,
    /// Whether it stands for its mirror image too.
    pub doubled: bool,
}

/// The halves whose combinations are the terms. Each list is by parity, and in order of rank.
#[derive(Clone, Debug)]
pub(super) struct Level {
    pub shape: Shape,
    pub rows: [Vec<Family>; 2],
    pub columns: [Vec<ColumnHalf>; 2],
    /// Whether every square is allowed, so that a colour's queens can be moved and flipped as one.
    pub is_symmetric: bool,
    /// About what share of the sets of rows [is possible](Shape::is_possible_on).
    pub possible_rows: f64,
}

impl Level {
    pub fn new(
        shape: Shape,
        rows: [Vec<Family>; 2],
        columns: [Vec<ColumnHalf>; 2],
        is_symmetric: bool,
    ) -> Self {
        let some = |parity: usize| {
            let halves = rows[parity].iter().flat_map(|family| &family.sets);
            halves.clone().step_by(halves.count() / 23 + 1)
        };
        let sample = || some(0).flat_map(|&even| some(1).map(move |&odd| [even, odd]));
        let possible = sample().filter(|&rows| shape.is_possible_on(rows)).count();
        let possible_rows = possible as f64 / sample().count().max(1) as f64;
        Self { shape, rows, columns, is_symmetric, possible_rows }
    }

    /// Whether a colour's counts can be shared between sets of columns that are flips of each other.
    pub fn folds(&self) -> bool {
        self.is_symmetric && self.shape.size.is_multiple_of(2)
    }

    /// The halves of columns that count with even rows of this rank.
    pub fn columns_up_to(&self, rank: Rank, parity: usize) -> &[ColumnHalf] {
        let halves = &self.columns[parity];
        &halves[..halves.partition_point(|half| half.rank <= rank)]
    }
}
