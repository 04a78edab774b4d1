//! Backtracking, a row at a time: the check on the fast count, and the unit of its speed.

use crate::bits::ones;
use crate::search::{Limited, Meter, count_tree};
use crate::{Budget, Count};

/// A board in mid-search.
pub(super) trait Node: Copy + Send + Sync {
    fn is_solution(&self) -> bool;

    /// The boards with one more row filled.
    fn children(&self) -> impl Iterator<Item = Self>;
}

/// The rows that are left, as masks of their allowed squares, and the attacks on the first.
#[derive(Clone, Copy)]
pub(super) struct RowsLeft<'a> {
    rest: &'a [u64],
    attacks: [u64; 3],
}

impl<'a> RowsLeft<'a> {
    pub fn new(allowed: &'a [u64]) -> Self {
        Self { rest: allowed, attacks: [0; 3] }
    }
}

impl Node for RowsLeft<'_> {
    fn is_solution(&self) -> bool {
        self.rest.is_empty()
    }

    fn children(&self) -> impl Iterator<Item = Self> {
        let (row, rest) = self.rest.split_first().unwrap_or((&0, &[]));
        let [cols, left, right] = self.attacks;
        ones(row & !(cols | left | right)).map(move |col| {
            let queen = 1 << col;
            Self { rest, attacks: [cols | queen, (left | queen) << 1, (right | queen) >> 1] }
        })
    }
}

/// The solutions below `root`.
pub(super) fn search<N: Node>(root: N, budget: &Budget) -> crate::Result<Count> {
    fn below(node: impl Node, meter: &mut Meter, found: &mut u128) -> Limited {
        meter.spend(1)?;
        if node.is_solution() {
            *found += 1;
        }
        for child in node.children() {
            below(child, meter, found)?;
        }
        Ok(())
    }
    let children = |node: &N| (!node.is_solution()).then(|| node.children().collect());
    count_tree(root, budget, children, |&node, meter, found| below(node, meter, found))
}

/// The textbook count: three bit masks and the mirror, on one thread. Speeds are stated as ratios
/// to its time for size 16. It takes no budget, so sizes past 17, which take minutes, are refused.
///
/// ```
/// assert_eq!(rankfile::queens::count::textbook(8)?, 92);
/// # Ok::<(), rankfile::Error>(())
/// ```
pub fn textbook(size: u32) -> crate::Result<u64> {
    #[inline(always)]
    fn row(all: u32, [cols, left, right]: [u32; 3], next: impl Fn([u32; 3]) -> u64) -> u64 {
        if cols == all {
            return 1;
        }
        let (mut open, mut total) = (all & !(cols | left | right), 0);
        while open != 0 {
            let queen = open & open.wrapping_neg();
            total += next([cols | queen, (left | queen) << 1, (right | queen) >> 1]);
            open &= open - 1;
        }
        total
    }
    // Four rows a call, as a C compiler inlines it: a slower unit would flatter every ratio.
    fn below(all: u32, cols: u32, left: u32, right: u32) -> u64 {
        let fourth =
            |attacks| row(all, attacks, |[cols, left, right]| below(all, cols, left, right));
        row(all, [cols, left, right], |second| row(all, second, |third| row(all, third, fourth)))
    }
    super::size::check_size(size as usize, 17)?;
    let from = |col: u32| below((1 << size) - 1, 1 << col, 2 << col, 1 << col >> 1);
    Ok((0..size.div_ceil(2)).map(|col| from(col) * if 2 * col + 1 == size { 1 } else { 2 }).sum())
}
