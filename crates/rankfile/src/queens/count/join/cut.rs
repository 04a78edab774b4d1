//! Cuts narrowed lists into lanes, and orders those so that each 64 make a well-filled tile.
//!
//! A tile costs as much as its deepest lane, and narrowing leaves lists of very different lengths.
//! With a fixed lane for each set, more than half of every tile would be empty.

use super::limits::DEPTH;
use super::masks::Masks;
use crate::queens::count::memory::{Buffer, Memory};
use crate::queens::count::simd::Vector;
use crate::search::Limited;

/// Neighbouring placements of one list, which get the same byte of each layer of a tile.
#[derive(Clone, Copy, Default)]
pub(super) struct Lane {
    /// The place of the first among the narrowed masks.
    pub start: usize,
    pub set: u16,
    pub len: u8,
}

impl Lane {
    /// The layers that it reaches into.
    #[inline(always)]
    pub fn depth(self) -> usize {
        usize::from(self.len).div_ceil(8)
    }
}

/// For each depth, a number of lanes.
type ByDepth = [usize; DEPTH + 1];

/// The lanes of some lists. No lane is deeper than the depth that makes the tiles cheapest.
///
/// ```text
/// lists, in bytes    0: ■■■■■■■   1: ■   2: ■■■   3: ■■
/// cut at depth 3     0: ■■■   0: ■■■   2: ■■■   3: ■■   0: ■   1: ■
/// ```
#[derive(Default)]
pub(super) struct Cut {
    /// The deepest first.
    pub lanes: Buffer<Lane>,
    /// How many lists take each number of bytes, at eight placements to a byte.
    histogram: Buffer<usize>,
}

impl Cut {
    /// Makes the lanes of these lists, and returns the length of the longest list.
    pub fn cut(&mut self, masks: &Masks, memory: &Memory) -> Limited<usize> {
        let longest = masks.lists().map(|list| list.len()).max().unwrap_or(0);
        self.histogram.resize(longest.div_ceil(8) + 1, memory)?;
        let lists = &mut self.histogram[..];
        lists.fill(0);
        masks.lists().for_each(|list| lists[list.len().div_ceil(8)] += 1);
        let depths = 1..=(lists.len() - 1).clamp(1, DEPTH);
        let cuts = depths.map(|depth| (depth, lanes_by_depth(lists, depth)));
        let (depth, mut next) = cuts.min_by_key(|(_, lanes)| cost(lanes)).expect("1 is a depth");

        // A counting sort. Empty lists go last, which is quicker than to test for them.
        let all = next.iter_mut().rev().fold(0, |sum, lanes| sum + std::mem::replace(lanes, sum));
        self.lanes.resize(all, memory)?;
        let (lanes, not_empty) = (&mut self.lanes[..], next[0]);
        for (set, mut list) in (0..).zip(masks.lists()) {
            loop {
                let len = list.len().min(8 * depth);
                lanes[next[len.div_ceil(8)]] = Lane { start: list.start, set, len: len as u8 };
                next[len.div_ceil(8)] += 1;
                list.start += len;
                if list.is_empty() {
                    break;
                }
            }
        }
        self.lanes.resize(not_empty, memory).map(|()| longest)
    }
}

/// The lanes that come of cutting each list into lanes of this depth and a rest.
fn lanes_by_depth(lists: &[usize], depth: usize) -> ByDepth {
    let mut lanes = ByDepth::default();
    lanes[0] = lists[0];
    for (full, lists) in lists[1..].chunks(depth).enumerate() {
        for (rest, lists) in (1..).zip(lists) {
            lanes[rest] += lists;
            lanes[depth] += full * lists;
        }
    }
    lanes
}

/// The time of the tiles, in layers. Each tile takes as long as two more layers would.
fn cost(lanes: &ByDepth) -> usize {
    let (mut at_least, mut layers) = (0, 0);
    for lanes in lanes[1..].iter().rev() {
        at_least += lanes;
        layers += at_least.div_ceil(Vector::BYTES);
    }
    layers + 2 * at_least.div_ceil(Vector::BYTES)
}
