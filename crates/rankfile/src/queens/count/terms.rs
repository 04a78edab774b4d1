//! The sum of the products of the two colours' tables.

use super::simd::{Places, Simd, Task};

/// Which cells of the two tables make up each term, and how many times the term counts.
pub(super) enum Terms {
    /// The tables have the same layout, and a term counts as often as its cell of this one says.
    Alike(Vec<u8>),
    /// The major and the minor cell of the terms that count once, and of those that count twice.
    Folded([Places; 2]),
}

pub(super) struct Sum<'a> {
    pub terms: &'a Terms,
    pub major: &'a [u32],
    pub minor: &'a [u32],
}

impl Task for Sum<'_> {
    type Output = u128;

    #[inline(always)]
    fn run<S: Simd>(self, _: S) -> u128 {
        let Self { terms, major, minor } = self;
        match terms {
            Terms::Alike(times) => {
                // The halves of the products are summed apart, since vectors have no carries.
                // Each term adds under 2³⁴, and a table has under 2²³ cells.
                let (mut low, mut high) = (0, 0);
                for ((&major, &minor), &times) in major.iter().zip(minor).zip(times) {
                    let product = u64::from(major) * u64::from(minor);
                    low += u64::from(product as u32) * u64::from(times);
                    high += (product >> 32) * u64::from(times);
                }
                (u128::from(high) << 32) + u128::from(low)
            }
            Terms::Folded([once, twice]) => {
                once.sum_of_products(major, minor) + 2 * twice.sum_of_products(major, minor)
            }
        }
    }
}
