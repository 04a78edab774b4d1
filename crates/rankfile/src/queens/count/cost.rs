//! A model of the work, which sizes the pieces and weighs the progress.
//!
//! It uses only the four basic operations, which give the same bits on every machine.

use super::class::side;
use super::level::{Family, Level, Shape};

fn power(base: f64, exponent: usize) -> f64 {
    (0..exponent).fold(1.0, |product, _| product * base)
}

impl Shape {
    /// About how many placements a class has on one set of rows and one of columns, or more.
    pub fn placements(self, colour: usize, parity: usize) -> f64 {
        let queens = self.queens(colour, parity);
        let orders = (1..=queens).fold(1.0, |product, factor| product * factor as f64);
        let clash = 1.25 / side(self.size, 0).max(2) as f64;
        orders * power(1.0 - clash, queens * queens.saturating_sub(1) / 2)
    }

    /// About how many cycles one term takes when no counts are shared.
    pub fn term_cost(self) -> f64 {
        let colour = |colour| {
            let pairs = self.placements(colour, 0) * self.placements(colour, 1);
            pairs * power(0.6, self.all_queens(colour).saturating_sub(10)) / 150.0
        };
        if self.is_possible() { 1.0 + colour(0) + colour(1) } else { 0.0 }
    }
}

impl Level {
    /// The cost of the unit with these even rows and any odd ones, in thousands of cycles.
    pub fn unit_cost(&self, evens: &Family) -> impl Fn(&Family) -> u64 + use<> {
        let [even, odd] = [0, 1].map(|parity| self.columns_up_to(evens.rank, parity).len() as f64);
        let halved = |is_so| if is_so { 0.5 } else { 1.0 };
        let (shape, rank) = (self.shape, evens.rank);
        let rows = evens.sets.len() as f64
            * halved(self.is_symmetric && (shape.size % 2 == 1 || shape.is_tied()));
        let each_odd = rows * even * odd * shape.term_cost() / 1000.0;
        move |odds| {
            (each_odd * odds.sets.len() as f64 * halved(rank.is_some() && odds.rank == rank)) as u64
                + 1
        }
    }
}
