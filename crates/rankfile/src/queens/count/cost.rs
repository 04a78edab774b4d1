//! A model of the work, which picks the method, sizes the pieces and weighs the progress.
//!
//! It uses only the four basic operations, which give the same bits on every machine.

use super::class::side;
use super::layers::{Grain, Packing};
use super::level::{Half, Level, Shape};

fn power(base: f64, exponent: usize) -> f64 {
    (0..exponent).fold(1.0, |product, _| product * base)
}

impl Shape {
    /// About how many placements a class has on one set of rows and one of columns.
    pub fn placements(self, colour: usize, parity: usize) -> f64 {
        let queens = self.queens(colour, parity);
        let orders = (1..=queens).fold(1.0, |product, factor| product * factor as f64);
        let clash = 1.25 / side(self.size, 0).max(2) as f64;
        orders * power(1.0 - clash, queens * queens.saturating_sub(1) / 2)
    }

    /// How to pack the bit-sliced class of a colour.
    pub fn packing(self, colour: usize) -> Packing {
        let queens = self.all_queens(colour);
        if colour != self.major() {
            return Packing { grain: Grain::Byte, keys: queens.saturating_sub(6).min(8) };
        }
        let grain = if 100 * queens >= 59 * self.size { Grain::Bit } else { Grain::Byte };
        Packing { grain, keys: 12 }
    }

    /// About how many cycles one term takes.
    pub fn term_cost(self) -> f64 {
        let colour = |colour| {
            let pairs = self.placements(colour, 0) * self.placements(colour, 1);
            pairs * power(0.6, self.all_queens(colour).saturating_sub(10)) / 150.0
        };
        if self.is_possible() { 1.0 + colour(0) + colour(1) } else { 0.0 }
    }
}

impl Level {
    /// The cost of a unit that takes part from each of a band's even halves on, in 1,000 cycles.
    pub fn unit_costs(&self, evens: &[Half]) -> Vec<u64> {
        let terms: Vec<f64> = evens
            .iter()
            .map(|even| self.columns.iter().map(|halves| even.cut(halves).len() as f64).product())
            .collect();
        let (set_up, term_cost) = (2.0 * terms[terms.len() - 1], self.shape.term_cost());
        let cost = |from: usize| (terms[from..].iter().sum::<f64>() + set_up) * term_cost / 1000.0;
        (0..evens.len()).map(|from| cost(from) as u64 + 1).collect()
    }
}
