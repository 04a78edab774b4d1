//! A model of the work. It chooses the length of the prefix, sizes the sections and weighs the
//! progress.
//!
//! It uses only the four basic operations, which give the same bits on every machine. Its figures
//! were fitted to profiles of sizes 16 to 28.

use super::class::{TAIL, side};
use super::join::{BLOCK, MAX_ENDING};
use super::level::{Family, Level, Shape};
use super::simd::Kernel;

/// The share of its halves that a colour keeps when the columns are folded.
pub(super) const KEPT: f64 = 0.78;

pub(super) fn power(base: f64, exponent: usize) -> f64 {
    (0..exponent).fold(1.0, |product, _| product * base)
}

/// The ways to pick `picked` of `all` in order.
pub(super) fn orders(all: usize, picked: usize) -> f64 {
    (0..picked).fold(1.0, |product, before| product * (all - before) as f64)
}

/// The lists of one colour, on one set of rows.
#[derive(Clone, Copy)]
pub(super) struct Model {
    pub shape: Shape,
    pub colour: usize,
    /// The sliced and the streamed sets of columns.
    pub sets: [f64; 2],
    /// The share of a row's squares that are open: 1 on an empty board.
    pub open: f64,
}

impl Model {
    /// The queens in the class on the columns of this parity.
    fn queens(&self, parity: usize) -> usize {
        self.shape.queens(self.colour, parity ^ self.colour)
    }

    /// The chance that this many pairs of queens of the colour share no diagonal.
    fn no_attack(&self, pairs: usize) -> f64 {
        power(1.0 - 3.0 / self.shape.size.max(4) as f64, pairs)
    }

    /// The ways to place this many queens of a class, when they have so many columns to pick from.
    fn ways(&self, queens: usize, columns: usize) -> f64 {
        let no_attack = self.no_attack(queens * queens.saturating_sub(1) / 2);
        orders(columns, queens) * no_attack * power(self.open, queens)
    }

    /// The placements of the class on the columns of this parity.
    pub fn placements(&self, parity: usize) -> f64 {
        self.sets[parity] * self.ways(self.queens(parity), self.queens(parity))
    }

    /// The rows of an ending that make the join quickest, and its cycles with them.
    pub fn best_ending(&self, kernel: Kernel) -> (usize, f64) {
        // A branch adds to a cell at most a list's length times the orders of an ending.
        let list = orders(self.queens(0), self.queens(0));
        let fits = |&ending: &usize| list * orders(ending, ending) <= f64::from(u32::MAX);
        let step = if kernel == Kernel::Avx512 { 2.4 } else { 5.0 };
        let cycles =
            (TAIL + 1..=MAX_ENDING).filter(fits).map(|ending| (ending, self.cycles(ending, step)));
        cycles.min_by(|a, b| a.1.total_cmp(&b.1)).expect("11! × 3! fits, and no class is larger")
    }

    fn cycles(&self, ending: usize, step: f64) -> f64 {
        let (queens, width) = (self.queens(1), side(self.shape.size, 1));
        let (prefix, [sliced, streamed]) = (queens.saturating_sub(ending), self.sets);
        let branches = |prefix| self.ways(prefix, width).min(self.placements(1)).max(1.0);
        // A central queen lies on long diagonals, and attacks more than others do.
        let standing = power(1.0 - 3.6 / self.shape.size.max(4) as f64, self.queens(0));
        let vectors = |prefix| self.placements(0) * power(standing, prefix) / 8.0;
        let narrowing: f64 = (0..prefix).map(|done| branches(done + 1) * vectors(done)).sum();

        let endings = self.placements(1) / branches(prefix);
        let sets = endings.min(streamed * orders(queens, prefix) / orders(width, prefix));
        let blocks = (sliced / BLOCK as f64).max(1.0);
        let lists = sliced.min(8.0 * vectors(prefix));
        let layers = (vectors(prefix) + 0.45 * lists) / 64.0 + 0.7 * blocks;
        let tiles = (lists / 64.0).max(layers / 8.0) + 0.5 * blocks;
        let steps_and_slicing = layers * (step * endings + 1100.0);
        let tallying = tiles * (4.0 * endings + 20.0 * sets);
        let delivery_and_cutting = sliced * (0.55 * sets + 25.0);
        let branch = steps_and_slicing + tallying + delivery_and_cutting + blocks * 1500.0;
        7.0 * narrowing + branches(prefix) * branch
    }
}

impl Level {
    /// About how many cycles one set of rows takes on these even and odd halves of columns, when it
    /// shares no counts with another.
    pub fn cycles(&self, halves: [usize; 2], open: f64) -> f64 {
        let (shape, halves) = (self.shape, halves.map(|halves| halves as f64));
        let sets = halves.map(|halves| if self.folds() { KEPT * halves } else { halves });
        let join = |colour| Model { shape, colour, sets, open }.best_ending(Kernel::Avx512).1;
        if shape.is_possible() { join(0) + join(1) + 2.0 * halves[0] * halves[1] } else { 0.0 }
    }

    /// The cost of the unit with these even rows and any odd ones, in thousands of cycles.
    pub fn unit_cost(&self, evens: &Family, open: f64) -> impl Fn(&Family) -> u64 + use<> {
        let halves = [0, 1].map(|parity| self.columns_up_to(evens.rank, parity).len());
        let halved = |is_so| if is_so { 0.5 } else { 1.0 };
        let (shape, rank) = (self.shape, evens.rank);
        // Two counts serve about three sets of rows, or four on an odd board.
        let shared = if self.folds() { 0.62 } else { halved(self.is_symmetric) };
        let rows = evens.sets.len() as f64
            * self.possible_rows
            * shared
            * halved(self.is_symmetric && shape.is_tied());
        let each_odd = rows * self.cycles(halves, open) / 1000.0;
        move |odds| {
            (each_odd * odds.sets.len() as f64 * halved(rank.is_some() && odds.rank == rank)) as u64
                + 1
        }
    }
}
