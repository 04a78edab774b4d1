//! The sets of rows in a unit, in an order that computes each colour's counts once.
//!
//! Queens of one colour can slide up or down by two rows, or be flipped, and their counts stay the
//! same. So neighbouring sets of rows share the counts of one colour or the other:
//!
//! ```text
//! W B B W W B     flip rows 0 to 4:   W W B B W B     white's counts are the same
//! W W B B W B     flip rows 1 to 5:   W B W B B W     black's counts are the same
//! ```

use super::class::Half;
use super::level::{Family, Level, Shape};
use crate::bits::ones;
use std::collections::{BTreeMap, BTreeSet};

/// White's rows. Of several that give the same counts the least is used, and since `odd` is
/// compared first, few odd halves need lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rows {
    pub odd: Half,
    pub even: Half,
}

/// The sets of rows that share the major colour's counts.
#[derive(Clone, Debug)]
pub(super) struct RowGroup {
    pub major: Rows,
    /// Rows that give the minor colour's counts, and how many sets of rows each stands for.
    pub minors: Vec<(Rows, u32)>,
}

/// Groups of which each begins with the minor counts that the one before it ended with.
pub(super) type Chain = Vec<RowGroup>;

/// A unit's sets of rows.
pub(super) struct RowPlan {
    pub chains: Vec<Chain>,
    /// How many units this one stands for.
    pub weight: u32,
}

impl RowPlan {
    pub fn new(level: &Level, evens: &Family, odds: &Family) -> Self {
        let shape = level.shape;
        let with_odd = |&odd| {
            let all = evens.sets.iter().map(move |&even| Rows { odd, even });
            all.filter(|rows| shape.is_possible_on([rows.even, rows.odd]))
        };
        if !level.is_symmetric {
            let alone = |rows| RowGroup { major: rows, minors: vec![(rows, 1)] };
            let chains = odds.sets.iter().map(|odd| with_odd(odd).map(alone).collect());
            return Self { chains: chains.collect(), weight: 1 };
        }
        let mut groups: BTreeMap<u32, RowGroup> = BTreeMap::new();
        let mut least_minors = BTreeMap::new();
        for rows in odds.sets.iter().flat_map(with_odd) {
            let times =
                if shape.size % 2 == 1 { 1 } else { images(shape, rows, evens.rank == odds.rank) };
            if times > 0 {
                let [major, minor] = shape.colours().map(|colour| outline(shape, colour, rows));
                let minor = *least_minors.entry(minor).or_insert(rows);
                let minors = &mut groups
                    .entry(major)
                    .or_insert(RowGroup { major: rows, minors: Vec::new() })
                    .minors;
                match minors.iter_mut().find(|(known, _)| *known == minor) {
                    Some((_, sum)) => *sum += times,
                    None => minors.push((minor, times)),
                }
            }
        }
        let doubled = |is_so: bool| if is_so && shape.size.is_multiple_of(2) { 2 } else { 1 };
        let weight = doubled(evens.rank != odds.rank) * doubled(!shape.is_tied());
        Self { chains: chained(groups.into_values().collect()), weight }
    }

    /// The groups of one of several `rounds`, which share out the major colour's odd halves.
    pub fn round(&self, round: usize, rounds: usize) -> Self {
        let odds: BTreeSet<Half> = self.chains.iter().flatten().map(|it| it.major.odd).collect();
        let odds: BTreeSet<Half> = odds.into_iter().skip(round).step_by(rounds).collect();
        let part = |chain: &Chain| {
            chain.iter().filter(|group| odds.contains(&group.major.odd)).cloned().collect()
        };
        Self { chains: self.chains.iter().map(part).collect(), weight: self.weight }
    }
}

/// Links the groups that share minor counts, visiting dead ends first.
fn chained(mut groups: Vec<RowGroup>) -> Vec<Chain> {
    groups.sort_by_key(|group| group.major);
    let mut users: BTreeMap<Rows, Vec<usize>> = BTreeMap::new();
    for (index, group) in groups.iter().enumerate() {
        group.minors.iter().for_each(|&(rows, _)| users.entry(rows).or_default().push(index));
    }
    let mut groups: Vec<Option<RowGroup>> = groups.into_iter().map(Some).collect();
    let mut chains = Vec::new();
    for first in 0..groups.len() {
        let (mut chain, mut next) = (Chain::new(), groups[first].take());
        while let Some(mut group) = next {
            let links = group
                .minors
                .iter()
                .flat_map(|&(rows, _)| users[&rows].iter().map(move |&user| (rows, user)));
            let links = links
                .filter_map(|(rows, user)| Some((groups[user].as_ref()?.minors.len(), user, rows)));
            next = links.min().and_then(|(_, user, shared)| {
                let mut next = groups[user].take()?;
                group.minors.sort_by_key(|&(rows, _)| rows == shared);
                next.minors.sort_by_key(|&(rows, _)| rows != shared);
                Some(next)
            });
            chain.push(group);
        }
        chains.extend((!chain.is_empty()).then_some(chain));
    }
    chains
}

/// A colour's rows, one bit for each.
fn mask(shape: Shape, colour: usize, rows: Rows) -> u32 {
    let lines =
        |parity, set| ones(shape.lines(colour, parity, set)).map(move |i| 1 << (2 * i + parity));
    lines(0, rows.even).chain(lines(1, rows.odd)).sum()
}

/// What is left of a colour's rows when slides and flips that keep each row's parity are ignored.
fn outline(shape: Shape, colour: usize, rows: Rows) -> u32 {
    let slid = |mask: u32| mask.unbounded_shr(mask.trailing_zeros() & !1);
    let mask = mask(shape, colour, rows);
    slid(mask).min(slid(mask.reverse_bits() >> 1))
}

/// How many of a unit's sets of rows these stand for on an even board: 0 if others stand for them.
///
/// Read the rows round a circle. Their ring is all that they become by the turns and flips of that
/// circle that keep each row's parity: an even turn, or a reversal and an odd turn. No slide or
/// flip of one colour leaves the ring, and so neither does a chain. Of the rings that the board's
/// symmetries swap, the least stands for all, which drops whole chains.
fn images(shape: Shape, rows: Rows, halves_can_swap: bool) -> u32 {
    if !halves_can_swap && !shape.is_tied() {
        return 1;
    }
    let (size, all) = (shape.size, (1 << shape.size) - 1);
    let reversed = |mask: u32| mask.reverse_bits() >> (32 - size);
    let turned = |mask: u32, by| (mask >> by | mask << (size - by)) & all;
    let ring = |mask| {
        (0..size).map(|by| turned(if by % 2 == 0 { mask } else { reversed(mask) }, by)).min()
    };

    let white = mask(shape, 0, rows);
    let black = if shape.is_tied() { all ^ white } else { white };
    let swapped = |mask| if halves_can_swap { reversed(mask) } else { mask };
    let mut rings = [white, black, swapped(white), swapped(black)].map(ring);
    let own = rings[0];
    rings.sort_unstable();
    if own == rings[0] { rings.chunk_by(PartialEq::eq).count() as u32 } else { 0 }
}
