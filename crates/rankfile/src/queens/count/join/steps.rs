//! The inner loop, which tests each ending of a branch against 512 placements at a time.

use super::branch::{Branch, NumberedHead};
use super::cut::Lane;
use super::limits::{DEPTH, LANE};
use super::tally::{CarryLanes, Tally};
use crate::queens::count::simd::{Simd, Slots, Task, Vector};
use crate::queens::count::table::Table;

/// Tests each ending against each placement of a tile, and adds those that fit to the tally.
///
/// ```text
/// for each head:
///     left = the placements that each queen of the head leaves standing
///     for each tail of the head:
///         tally[tail.set] += the ones in each byte of (left & standing[tail.pair])
/// ```
///
/// The last line, for one layer, is a step: a load, an AND, a count of ones and an addition.
pub(super) struct TestEndings<'a> {
    /// The deepest first.
    pub lanes: &'a [Lane],
    pub standing: &'a mut [Slots; DEPTH],
    pub branch: &'a Branch,
    /// Whether the heads have a fourth square, and do not just repeat their third.
    pub has_long_heads: bool,
    pub tally: &'a mut Tally,
    pub table: &'a mut Table,
}

impl Task for TestEndings<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        match self.lanes[0].depth() {
            1 => simd.run(OfDepth::<1>(self)),
            2 => simd.run(OfDepth::<2>(self)),
            3 => simd.run(OfDepth::<3>(self)),
            4 => simd.run(OfDepth::<4>(self)),
            5 => simd.run(OfDepth::<5>(self)),
            6 => simd.run(OfDepth::<6>(self)),
            7 => simd.run(OfDepth::<7>(self)),
            _ => simd.run(OfDepth::<DEPTH>(self)),
        }
    }
}

/// A tile whose depth the compiler knows, so that `left` stays in registers for all its layers.
struct OfDepth<'a, const LAYERS: usize>(TestEndings<'a>);

impl<const LAYERS: usize> Task for OfDepth<'_, LAYERS> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let TestEndings { lanes, standing, branch, has_long_heads, tally, table } = self.0;
        for (pair, &[a, b]) in (branch.squares.len()..).zip(&branch.pairs) {
            for layer in &mut standing[..LAYERS] {
                let both = simd.and(simd.load(&layer[a]), simd.load(&layer[b]));
                layer.0[pair] = simd.store(both);
            }
        }
        let (by_lane, mut tails) = (&mut tally.by_lane[..], &branch.tails[..]);
        for &NumberedHead { squares: [a, b, c, d], tails: count } in &branch.heads {
            let mut left = [simd.load(&Vector::ZERO); LAYERS];
            for (left, layer) in left.iter_mut().zip(&*standing) {
                let two = simd.and(simd.load(&layer[a]), simd.load(&layer[b]));
                *left = simd.and(two, simd.load(&layer[c]));
            }
            if has_long_heads {
                for (left, layer) in left.iter_mut().zip(&*standing) {
                    *left = simd.and(*left, simd.load(&layer[d]));
                }
            }
            let own = tails.split_off(..usize::from(count)).expect("a head has its tails");
            let mut touched = simd.load(&Vector::ZERO);
            for tail in own {
                let tally = tail.set.of(by_lane);
                let mut fitting = left;
                for (fitting, layer) in fitting.iter_mut().zip(&*standing) {
                    *fitting = simd.and(*fitting, simd.load(&layer[tail.pair]));
                }
                let sum = simd.add_ones_of_all(simd.load(tally), fitting);
                *tally = simd.store(sum);
                touched = simd.or(touched, sum);
            }
            // At most two tails of a head fill the same columns, so a byte below 128 has room for
            // all that the next head can add.
            const { assert!(2 * LANE <= 128) };
            if simd.any_half_full(touched) {
                simd.run(CarryLanes { by_lane, tails: own, lanes, branch, table });
            }
        }
    }
}
