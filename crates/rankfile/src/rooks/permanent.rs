//! Ryser's formula, for a permanent and for fewer rooks than rows.
//!
//! For a set S of columns, let each row's sum be its number of free squares in S. The ways to put k
//! pieces in different rows and in S are the sum of the products of k row sums. Inclusion and
//! exclusion over S leaves the ways that use k different columns. The terms are added modulo 2¹²⁸,
//! which is exact because the answer is smaller.

use crate::placement::exact::sum_parts;
use crate::{BigUint, Budget, Count, Result};

/// 34! is the last factorial below 2¹²⁸.
const MAX_ROWS: usize = 34;
/// The row sums are multiplied in groups of this many, which cannot overflow 64 bits.
const GROUP: usize = 12;
/// A part of the work fixes all the columns but at least this many.
const LEAST_VARIED: usize = 14;
const MOST_FIXED: usize = 12;

/// The largest board whose answer is sure to fit, with a rook in each row or with fewer.
pub(super) fn most_rows(full: bool) -> usize {
    if full { MAX_ROWS } else { 30 }
}

type Sums = [u8; MAX_ROWS.next_multiple_of(16)];

/// The ways to put `rooks` on a square board with these masks of free squares for its rows.
pub(super) fn rook_number(rows: &[u64], rooks: usize, budget: &Budget) -> Result<Count> {
    let side = rows.len();
    let column = |col: usize| -> Sums {
        std::array::from_fn(|row| rows.get(row).map_or(0, |mask| (mask >> col & 1) as u8))
    };
    let columns: Vec<Sums> = (0..side).map(column).collect();
    // By the size s of the set: (−1)^(k − s) times the ways to fill it up to k columns.
    let weights: Vec<u128> = (0..=rooks)
        .map(|size| {
            let ways = (0..rooks - size)
                .fold(1, |ways, i| ways * (side - size - i) as i128 / (i as i128 + 1));
            (if (rooks - size).is_multiple_of(2) { ways } else { -ways }) as u128
        })
        .collect();

    let varied = side - side.saturating_sub(LEAST_VARIED).min(MOST_FIXED);
    let parts: Vec<u64> = (0..1 << (side - varied)).map(|fixed| fixed << varied).collect();
    let count = sum_parts(&parts, budget, |&fixed, meter, total| {
        let mut set = fixed;
        let mut sums: Sums = std::array::from_fn(|row| {
            rows.get(row).map_or(0, |mask| (mask & set).count_ones() as u8)
        });
        let mut size = set.count_ones() as usize;
        // In the order of the Gray code, each set differs from the last in one column.
        for step in 1..=1u64 << varied {
            meter.spend(1)?;
            if let Some(weight) = weights.get(size) {
                let ways = products(&sums[..side], rooks);
                *total = total.wrapping_add(ways.wrapping_mul(*weight));
            }
            let col = step.trailing_zeros() as usize;
            let Some(column) = columns.get(col) else { break };
            set ^= 1 << col;
            if set >> col & 1 == 1 {
                sums.iter_mut().zip(column).for_each(|(sum, free)| *sum += free);
                size += 1;
            } else {
                sums.iter_mut().zip(column).for_each(|(sum, free)| *sum -= free);
                size -= 1;
            }
        }
        Ok(())
    })?;
    // Part of an alternating sum says nothing about the whole.
    Ok(match count {
        Count::Partial(_, limit) => Count::Partial(BigUint::ZERO, limit),
        exact => exact,
    })
}

/// The sum of the products of every `taken` of the numbers, modulo 2¹²⁸.
#[inline]
fn products(numbers: &[u8], taken: usize) -> u128 {
    if taken == numbers.len() {
        let groups =
            numbers.chunks(GROUP).map(|group| group.iter().map(|&n| u64::from(n)).product());
        return groups.fold(1, |product: u128, group: u64| product.wrapping_mul(group.into()));
    }
    let mut sums = [0u128; MAX_ROWS + 1];
    sums[0] = 1;
    for (seen, &number) in numbers.iter().enumerate() {
        let least = (taken + seen + 1).saturating_sub(numbers.len()).max(1);
        for count in (least..taken.min(seen + 1) + 1).rev() {
            sums[count] = sums[count].wrapping_add(sums[count - 1].wrapping_mul(number.into()));
        }
    }
    sums[taken]
}
