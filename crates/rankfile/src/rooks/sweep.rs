//! The rook numbers of a sparse set of squares, a row at a time.
//!
//! All that later rows need to know of the earlier ones is how many rooks they hold, and which of
//! the columns that are still to be met again are taken. Where few columns are pending at once,
//! there are few such states, however large the board.

use crate::search::Stop;
use crate::{BigUint, Budget, Limit, Position};
use rustc_hash::{FxHashMap, FxHashSet};
use std::ops::RangeInclusive;

/// The most states of a sweep.
const MOST_STATES: usize = 1 << 21;
/// The most states of a brief one, on a board that Ryser's formula can count too.
const MOST_BRIEF_STATES: usize = 1 << 15;
/// About the bytes of a state, in this row's table and the next, beside its digits.
const STATE_BYTES: u64 = 200;

/// Too many columns were pending at once.
pub(super) struct TooWide;

/// The rows that have a square, each as its columns, with rows that share columns close together.
pub(super) struct Sweep {
    rows: Vec<Vec<u32>>,
    /// How many squares each column has in the rows to come.
    to_come: FxHashMap<u32, usize>,
}

impl Sweep {
    /// The `squares` are in order of row.
    pub(super) fn new(squares: &[Position], budget: &Budget) -> Result<Self, Limit> {
        let mut meter = budget.quiet().meter();
        let by_row: Vec<_> = squares.chunk_by(|one, other| one.row == other.row).collect();
        let mut by_col: FxHashMap<u32, Vec<usize>> = FxHashMap::default();
        for (at, row) in by_row.iter().enumerate() {
            meter.spend(row.len() as u64)?;
            row.iter().for_each(|square| by_col.entry(square.col).or_default().push(at));
        }
        let to_come = by_col.iter().map(|(&col, rows)| (col, rows.len())).collect();

        // Breadth first through shared columns, which finishes each group before the next.
        let (mut order, mut seen) = (Vec::new(), FxHashSet::default());
        let mut rows = Vec::with_capacity(by_row.len());
        for start in 0..by_row.len() {
            order.extend(seen.insert(start).then_some(start));
            while let Some(&at) = order.get(rows.len()) {
                meter.spend(1)?;
                let cols: Vec<_> = by_row[at].iter().map(|square| square.col).collect();
                let neighbours = cols.iter().filter_map(|col| by_col.remove(col)).flatten();
                order.extend(neighbours.filter(|&row| seen.insert(row)));
                rows.push(cols);
            }
        }
        Ok(Self { rows, to_come })
    }

    /// The ways to put 0, 1, 2, … rooks on the squares, up to the last number `wanted`. Those
    /// before the first are given as 0.
    pub(super) fn rook_numbers(
        mut self,
        wanted: RangeInclusive<usize>,
        briefly: bool,
        budget: &Budget,
    ) -> Result<Vec<BigUint>, Stop<TooWide>> {
        let most_states = if briefly { MOST_BRIEF_STATES } else { MOST_STATES };
        let mut meter = budget.quiet().meter();
        // The ways to reach each state: the pending columns that are taken, and the rooks so far.
        let mut states: FxHashMap<_, _> =
            FxHashMap::from_iter([((0u128, 0usize), BigUint::from(1u8))]);
        // A column has a bit from its first square to its last, after which the bit is used again.
        let (mut bits, mut pending) = (FxHashMap::default(), 0u128);
        for (done, cols) in self.rows.iter().enumerate() {
            budget.report(done as u64, Some(self.rows.len() as u64));
            // A square that is `alone` in its column needs no bit.
            let (mut choices, mut alone, mut ending) = (Vec::new(), 0u32, 0);
            for col in cols {
                let left = self.to_come.remove(col).map_or(0, |left| left - 1);
                let is_last = left == 0;
                self.to_come.extend((!is_last).then_some((*col, left)));
                let bit = match bits.get(col) {
                    Some(&bit) => bit,
                    None if is_last => {
                        alone += 1;
                        continue;
                    }
                    None => {
                        1u128.checked_shl(pending.trailing_ones()).ok_or(Stop::Failed(TooWide))?
                    }
                };
                bits.insert(*col, bit);
                pending |= bit;
                ending |= if is_last { bit } else { 0 };
                choices.push(bit);
            }
            pending &= !ending;

            let (rows_left, cols_left) = (self.rows.len() - done - 1, self.to_come.len());
            let mut next: FxHashMap<_, BigUint> = FxHashMap::default();
            // The bytes of the largest number, once for each of the two tables.
            let digits = states.values().map(BigUint::bits).max().unwrap_or(0) / 4;
            for ((taken, rooks), ways) in states {
                meter.spend(1 + choices.len() as u64)?;
                let mut add = |taken: u128, rooks: usize, ways: &BigUint| {
                    let taken = taken & pending;
                    let reach = rooks + rows_left.min(cols_left - taken.count_ones() as usize);
                    if rooks <= *wanted.end() && reach >= *wanted.start() {
                        *next.entry((taken, rooks)).or_default() += ways;
                    }
                };
                add(taken, rooks, &ways);
                for bit in choices.iter().filter(|&bit| taken & bit == 0) {
                    add(taken | bit, rooks + 1, &ways);
                }
                if alone > 0 {
                    add(taken, rooks + 1, &(ways * alone));
                }
                let bytes = next.len() as u64 * (STATE_BYTES + digits);
                if budget.memory_limit().is_some_and(|most| bytes > most) {
                    return Err(Limit::Memory.into());
                } else if bytes > STATE_BYTES * most_states as u64 {
                    return Err(Stop::Failed(TooWide));
                }
            }
            states = next;
        }
        let mut numbers = vec![BigUint::ZERO; wanted.end() + 1];
        states.into_iter().for_each(|((_, rooks), ways)| numbers[rooks] = ways);
        Ok(numbers)
    }
}
