//! Counts rooks: by a formula on a clear board, by a sweep where few squares are blocked or few are
//! free, and by Ryser's formula on any small board.

use super::sweep::{Sweep, TooWide};
use super::{Problem, permanent};
use crate::placement::exact::Open;
use crate::search::Stop;
use crate::{BigUint, Budget, Count, Error, Limit, Outcome, Position, Result};
use std::ops::Range;

/// The most rooks to add. 100,000! has 456,574 digits.
const MAX_ROOKS: usize = 100_000;
/// Up to this many open rows, Ryser's formula is done before a sweep could gain anything.
const FEW_ROWS: usize = 12;

impl Problem {
    /// The number of solutions, which is the permanent of the matrix of free squares.
    ///
    /// Any board with up to 34 rows without a given rook can be counted. So can one with up to
    /// 100,000, if its blocked squares, or its free ones, form small groups or narrow bands.
    ///
    /// ```
    /// use rankfile::{Budget, Position, rooks};
    ///
    /// let problem = (0..8).try_fold(rooks::Problem::new(8)?, |p, at| p.block(Position::new(at, at)))?;
    /// assert_eq!(problem.count(&Budget::unlimited())?.exact(), Some(14833u32.into()));
    /// # Ok::<(), rankfile::Error>(())
    /// ```
    pub fn count(&self, budget: &Budget) -> Result<Count> {
        self.count_pieces(self.size(), budget)
    }

    /// The number of ways to have `pieces` rooks on the board, none attacking another, with the
    /// given rooks among them. The limits are those of [`count`](Self::count), except that with
    /// fewer rooks than rows, only boards with up to 30 open rows can always be counted.
    pub fn count_pieces(&self, pieces: u32, budget: &Budget) -> Result<Count> {
        let budget = &budget.started();
        budget.thread_count()?;
        let rooks = (pieces as usize).checked_sub(self.setup.placed.len());
        let possible = pieces <= self.size() && self.setup.clash().is_none();
        let Some(rooks) = rooks.filter(|_| possible) else {
            return Ok(Count::Exact(BigUint::ZERO));
        };
        if rooks > MAX_ROOKS {
            return Err(Error::too_large(format!(
                "cannot count the ways to add {rooks} rooks: the most is {MAX_ROOKS}"
            )));
        }
        self.setup.rules.check_size()?;
        let side = self.setup.missing();
        if self.setup.blocked.is_empty() || rooks == 0 {
            return Ok(Count::Exact(on_clear_board(side, rooks)));
        } else if rooks == side && matches!(self.solve(budget)?.outcome, Outcome::Impossible(_)) {
            return Ok(Count::Exact(BigUint::ZERO));
        }

        if let Err(limit) = budget.afford(super::solve::BYTES_A_ROW * u64::from(self.size())) {
            return Ok(Count::Partial(BigUint::ZERO, limit));
        }
        let open = Open::new(&self.setup);
        let most_rows = permanent::most_rows(rooks == side);
        if side > FEW_ROWS {
            match by_sweep(&open, rooks, side <= most_rows, budget) {
                Ok(count) => return Ok(Count::Exact(count)),
                Err(Stop::OutOfBudget(limit)) if limit != Limit::Memory || side > most_rows => {
                    return Ok(Count::Partial(BigUint::ZERO, limit));
                }
                Err(_) if side > most_rows => {
                    return Err(Error::too_large(format!(
                        "cannot count the rooks of {side} empty rows with these blocked squares: \
                         leave {most_rows} rows at most, or block fewer squares"
                    )));
                }
                Err(_) => {}
            }
        }
        let mask = |&row: &u32| open.free_in_row(row).fold(0, |mask, (at, _)| mask | 1 << at);
        permanent::rook_number(&open.rows.iter().map(mask).collect::<Vec<_>>(), rooks, budget)
    }
}

/// Sweeps the free squares or the blocked ones, whichever are fewer. It tries only `briefly` where
/// Ryser's formula could take over.
fn by_sweep(
    open: &Open,
    rooks: usize,
    briefly: bool,
    budget: &Budget,
) -> Result<BigUint, Stop<TooWide>> {
    let side = open.rows.len();
    let is_open = |square: &Position| {
        open.rows.binary_search(&square.row).is_ok() && open.cols.binary_search(&square.col).is_ok()
    };
    let blocked: Vec<_> = open.setup.blocked.iter().copied().filter(is_open).collect();
    if 2 * blocked.len() as u64 > (side as u64).pow(2) {
        let free = open.rows.iter().flat_map(|&row| open.free_in_row(row));
        let free: Vec<_> = free.map(|(_, square)| square).collect();
        return Ok(Sweep::new(&free, budget)?
            .rook_numbers(rooks..=rooks, briefly, budget)?
            .swap_remove(rooks));
    }

    // Inclusion and exclusion: put i rooks on blocked squares and the others anywhere.
    let on_blocked = Sweep::new(&blocked, budget)?.rook_numbers(0..=rooks, briefly, budget)?;
    let mut anywhere = on_clear_board(side, rooks);
    let mut by_parity = [BigUint::ZERO; 2];
    for (i, ways) in on_blocked.iter().take_while(|&ways| *ways != BigUint::ZERO).enumerate() {
        budget.check()?;
        by_parity[i % 2] += ways * &anywhere;
        anywhere = anywhere * (rooks - i) / ((side - i).max(1) as u64).pow(2);
    }
    let [even, odd] = by_parity;
    Ok(even - odd)
}

/// Choose the rows, choose the columns, and pair them.
fn on_clear_board(side: usize, rooks: usize) -> BigUint {
    let in_order = product(side - rooks + 1..side + 1);
    if rooks == side { in_order } else { &in_order / product(1..rooks + 1) * in_order }
}

/// Multiplies by halves, which keeps the factors alike in size.
fn product(numbers: Range<usize>) -> BigUint {
    let mut factors: Vec<BigUint> = numbers.map(BigUint::from).collect();
    while factors.len() > 1 {
        factors = factors.chunks(2).map(|pair| pair.iter().product()).collect();
    }
    factors.pop().unwrap_or(1u8.into())
}
