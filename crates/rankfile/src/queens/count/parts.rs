//! Cuts a count into parts for many machines.
//!
//! A part's checkpoint may be finished by a later release, and its neighbours by an earlier one. So
//! the cuts follow fixed weights, and not the model in `cost`, which changes with the join.

use super::Counter;
use super::class::side;
use super::cost::{orders, power};
use super::level::{Family, Level, Shape};
use std::ops::Range;

impl Counter {
    /// Part number `index`, from 0, of `parts` consecutive ranges of about equal weight.
    pub(crate) fn part(&self, index: u64, parts: u64) -> Range<u64> {
        let weights = self.scheme.series.iter().flat_map(|series| {
            let (level, evens) = self.scheme.evens(series);
            let units = self.scheme.units(series, &series.units);
            units.map(move |unit| u128::from(unit_weight(level, evens, unit.odds)))
        });
        let weights: Vec<u128> = weights.collect();
        let total: u128 = weights.iter().sum();
        // A unit belongs to the part that holds its middle.
        let start = |index: u64| {
            let mut before = 0;
            let earlier = weights.iter().take_while(|&weight| {
                before += weight;
                (2 * before - weight) * u128::from(parts) < 2 * total * u128::from(index)
            });
            earlier.count() as u64
        };
        start(index)..start(index.saturating_add(1))
    }
}

/// The unit's terms times the weight of each, in thousands, and at least 1.
fn unit_weight(level: &Level, evens: &Family, odds: &Family) -> u64 {
    let [even, odd] = [0, 1].map(|parity| level.columns_up_to(evens.rank, parity).len() as f64);
    let (shape, halved) = (level.shape, |is_so| if is_so { 0.5 } else { 1.0 });
    let rows = evens.sets.len() as f64 * halved(shape.size % 2 == 1 || shape.is_tied());
    let each_odd = rows * even * odd * term_weight(shape) / 1000.0;
    (each_odd * odds.sets.len() as f64 * halved(odds.rank == evens.rank)) as u64 + 1
}

/// Grows with the pairs of placements that each colour has in one term.
fn term_weight(shape: Shape) -> f64 {
    let placements = |colour, parity| {
        let queens = shape.queens(colour, parity);
        let attack = 1.25 / side(shape.size, 0).max(2) as f64;
        orders(queens, queens) * power(1.0 - attack, queens * queens.saturating_sub(1) / 2)
    };
    let colour = |colour| {
        let pairs = placements(colour, 0) * placements(colour, 1);
        pairs * power(0.6, shape.all_queens(colour).saturating_sub(10)) / 150.0
    };
    // Measured from the centre in half squares, m queens have Σx² + Σy² ≥ 4m(m² − 1)/3.
    let queens = shape.all_queens(shape.major());
    let outermost: usize = (0..queens).map(|i| (shape.size - 1 - i / 2 * 2).pow(2)).sum();
    let has_room = 3 * 2 * outermost >= 4 * queens * (queens * queens - 1);
    if has_room { 1.0 + colour(0) + colour(1) } else { 0.0 }
}
