//! Backtracking, one row a level: the check on the fast count, and the unit of its speed.

use crate::{Limit, search::Meter};

/// Counts the solutions on a board of at most 32 rows, taking `allowed[row]` as the row's squares.
pub(super) fn count(allowed: &[u64], meter: &mut Meter, total: &mut u128) -> Result<(), Limit> {
    fn below(
        rows: &[u64],
        [cols, left, right]: [u64; 3],
        meter: &mut Meter,
        total: &mut u128,
    ) -> Result<(), Limit> {
        let Some((row, rest)) = rows.split_first() else {
            *total += 1;
            return Ok(());
        };
        meter.spend(1)?;
        let mut open = row & !(cols | left | right);
        while open != 0 {
            let queen = open & open.wrapping_neg();
            below(rest, [cols | queen, (left | queen) << 1, (right | queen) >> 1], meter, total)?;
            open ^= queen;
        }
        Ok(())
    }
    below(allowed, [0; 3], meter, total)
}

/// The textbook count: three bit masks and the mirror, on one thread. Speeds are stated as ratios
/// to its time for size 16. It takes no budget, so sizes past 17, which take minutes, are refused.
pub fn textbook(size: u32) -> crate::Result<u64> {
    fn below(all: u32, cols: u32, left: u32, right: u32) -> u64 {
        if cols == all {
            return 1;
        }
        let (mut open, mut total) = (all & !(cols | left | right), 0);
        while open != 0 {
            let queen = open & open.wrapping_neg();
            total += below(all, cols | queen, (left | queen) << 1, (right | queen) >> 1);
            open &= open - 1;
        }
        total
    }
    super::check_size(size, 17)?;
    let from = |col: u32| below((1 << size) - 1, 1 << col, 2 << col, 1 << col >> 1);
    Ok((0..size.div_ceil(2)).map(|col| from(col) * if 2 * col + 1 == size { 1 } else { 2 }).sum())
}
