//! Counts the ways to place fewer queens than there are rows.

use crate::bits::{self, ones};
use crate::placement::diagonals;
use crate::placement::exact::Open;
use crate::queens::Problem;
use crate::search::{Meter, sum_parts};
use crate::{BigUint, Budget, Count, Error, Limit, Position, Result};

const MAX_SIZE: u32 = 10_000;

impl Problem {
    /// The number of ways to have `pieces` queens on the board, none attacking another, with the
    /// given queens among them. The board may be up to 10,000×10,000, but each queen to add after
    /// the second multiplies the time by up to the number of squares.
    pub fn count_pieces(&self, pieces: u32, budget: &Budget) -> Result<Count> {
        if pieces as usize == self.setup.rules.pieces() {
            return self.count(budget);
        }
        self.require_classic("a count of fewer pieces")?;
        let size = self.size();
        let more = (pieces as usize).checked_sub(self.setup.placed.len());
        let more = more.filter(|_| pieces <= size && self.setup.clash().is_none());
        // Each row takes a bit for each square, and 16 bytes for each of up to 64 parts of the work.
        let bytes = u64::from(size) * u64::from(size / 8 + 16 * size.min(64));
        match more {
            None => Ok(Count::Exact(BigUint::ZERO)),
            Some(0) => Ok(Count::Exact(1u8.into())),
            _ if size > MAX_SIZE => Err(Error::too_large(format!(
                "cannot count {pieces} queens on a board of size {size}: give 1 to {MAX_SIZE}"
            ))),
            _ if budget.afford(bytes).is_err() => Ok(Count::Partial(BigUint::ZERO, Limit::Memory)),
            Some(more) => FreeSquares::new(&Open::new(&self.setup)).count(more, budget),
        }
    }
}

/// The open rows, each with the mask of its free squares.
struct FreeSquares {
    size: usize,
    words: usize,
    rows: Vec<usize>,
    masks: Vec<u64>,
}

/// A square as its place among the open rows, and its column.
type OpenSquare = (usize, usize);

impl FreeSquares {
    fn new(open: &Open) -> Self {
        let size = open.setup.size() as usize;
        let words = size.div_ceil(64);
        let mut masks = vec![0; words * open.rows.len()];
        for (&row, mask) in open.rows.iter().zip(masks.chunks_mut(words)) {
            open.free_in_row(row).for_each(|(_, square)| bits::set(mask, square.col as usize));
        }
        Self { size, words, rows: open.rows.iter().map(|&row| row as usize).collect(), masks }
    }

    fn count(&self, queens: usize, budget: &Budget) -> Result<Count> {
        if queens == 1 {
            let squares: u32 = self.masks.iter().map(|word| word.count_ones()).sum();
            return Ok(Count::Exact(squares.into()));
        } else if queens == 2 {
            return sum_parts(&[()], budget, |(), meter, found| {
                *found = HeldLines::new(self).pairs(0, meter)?;
                Ok(())
            });
        }
        // A part is a run of squares for the first queen: one square, unless the board is large.
        let run = self.size.div_ceil(64);
        let starts = |row| (0..self.size).step_by(run).map(move |col| (row, col));
        let parts: Vec<OpenSquare> = (0..=self.rows.len() - queens).flat_map(starts).collect();
        sum_parts(&parts, budget, |&(row, col), meter, found| {
            HeldLines::new(self).count((row, col)..(row, col + run), queens, meter, found)
        })
    }
}

/// The lines that the queens of a search hold. Along a row, each kind is in order of column.
struct HeldLines<'a> {
    board: &'a FreeSquares,
    held: [Vec<u64>; 3],
    tallies: [Vec<u32>; 3],
}

impl<'a> HeldLines<'a> {
    fn new(board: &'a FreeSquares) -> Self {
        let held = std::array::from_fn(|_| vec![0; 2 * board.words + 1]);
        Self { board, held, tallies: std::array::from_fn(|_| vec![0; 2 * board.size]) }
    }

    /// The numbers of a square's column and two diagonals.
    fn lines(&self, (row, col): OpenSquare) -> [usize; 3] {
        // With the board turned over its main diagonal, the falling ones count up along a row too.
        let turned = Position::new(col as u32, self.board.rows[row] as u32);
        let [rising, falling] = diagonals(turned, self.board.size as u32);
        [col, rising, falling]
    }

    fn toggle(&mut self, square: OpenSquare) {
        let lines = self.lines(square);
        self.held
            .iter_mut()
            .zip(lines)
            .for_each(|(held, line)| held[line / 64] ^= 1 << (line % 64));
    }

    /// The safe squares in one word of a row.
    fn safe(&self, row: usize, word: usize) -> u64 {
        let free = self.board.masks[row * self.board.words + word];
        self.held.iter().zip(self.lines((row, 64 * word))).fold(free, |safe, (held, first)| {
            let both = u128::from(held[first / 64]) | u128::from(held[first / 64 + 1]) << 64;
            safe & !(both >> (first % 64)) as u64
        })
    }

    /// The first safe square from this one on that leaves rows for this many `queens` in all.
    fn next_safe(&self, (mut row, mut col): OpenSquare, queens: usize) -> Option<OpenSquare> {
        while row + queens <= self.board.rows.len() {
            while col < self.board.size {
                match self.safe(row, col / 64) >> (col % 64) {
                    0 => col = (col + 1).next_multiple_of(64),
                    safe => return Some((row, col + safe.trailing_zeros() as usize)),
                }
            }
            (row, col) = (row + 1, 0);
        }
        None
    }

    /// Counts the sets of three or more `queens` whose topmost is on one of the `first` squares.
    fn count(
        &mut self,
        first: std::ops::Range<OpenSquare>,
        queens: usize,
        meter: &mut Meter,
        found: &mut u128,
    ) -> Result<(), Limit> {
        let (mut placed, mut from) = (Vec::new(), first.start);
        loop {
            let next = match queens - placed.len() {
                2 => {
                    *found += self.pairs(from.0, meter)?;
                    None
                }
                left => self.next_safe(from, left),
            };
            if let Some(square) = next.filter(|square| !placed.is_empty() || first.contains(square))
            {
                meter.spend(1)?;
                self.toggle(square);
                placed.push(square);
                from = (square.0 + 1, 0);
            } else if let Some(square) = placed.pop() {
                self.toggle(square);
                from = (square.0, square.1 + 1);
            } else {
                return Ok(());
            }
        }
    }

    /// The ways to add two queens from this row down. Each safe square pairs with those before it
    /// that are on none of its lines, and two squares share one line at most.
    fn pairs(&mut self, first_row: usize, meter: &mut Meter) -> Result<u128, Limit> {
        self.tallies.iter_mut().for_each(|tally| tally.fill(0));
        let (mut pairs, mut seen) = (0, 0);
        for row in first_row..self.board.rows.len() {
            meter.spend(self.board.words as u64)?;
            let above = seen;
            for word in 0..self.board.words {
                let firsts = self.lines((row, 64 * word));
                for bit in ones(self.safe(row, word)) {
                    pairs += above;
                    seen += 1;
                    for (first, tally) in firsts.into_iter().zip(&mut self.tallies) {
                        pairs -= u64::from(tally[first + bit]);
                        tally[first + bit] += 1;
                    }
                }
            }
        }
        Ok(pairs.into())
    }
}
