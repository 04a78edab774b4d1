//! The numbered units of a count, as docs/counting.md defines them.
//!
//! Saved work depends on their order and their values: a change of either needs a new [`SCHEME`].

use super::band::Unit;
use super::class::{Set, side};
use super::level::{Family, Half, Level, Shape};
use std::ops::Range;

/// The name of the way in which a count is cut into units.
pub(crate) const SCHEME: &str = "colour-split/1";

#[derive(Clone, Debug)]
pub(super) struct Scheme {
    pub size: usize,
    levels: Vec<Level>,
    pub bands: Vec<Numbered>,
}

/// The units that share a family of even rows.
#[derive(Clone, Debug)]
pub(super) struct Numbered {
    level: usize,
    evens: usize,
    pub units: Range<u64>,
}

impl Scheme {
    pub fn new(size: usize) -> Self {
        // On an even board a flip swaps the colours, so white can be the one with more queens.
        let least = if size.is_multiple_of(2) { size.div_ceil(4) } else { 0 };
        let shapes = (least..=size / 2).map(|odd_whites| Shape { size, odd_whites });
        let mut scheme = Self { size, levels: shapes.map(level).collect(), bands: Vec::new() };
        for (level, Level { rows: [evens, odds], .. }) in scheme.levels.iter().enumerate() {
            for (evens, family) in evens.iter().enumerate() {
                let (first, units) =
                    (scheme.len(), odds.partition_point(|odd| odd.rank <= family.rank));
                scheme.bands.push(Numbered { level, evens, units: first..first + units as u64 });
            }
        }
        scheme
    }

    pub fn len(&self) -> u64 {
        self.bands.last().map_or(0, |band| band.units.end)
    }

    /// A band's level, and its family of even rows.
    pub fn evens(&self, band: &Numbered) -> (&Level, &Family) {
        let level = &self.levels[band.level];
        (level, &level.rows[0][band.evens])
    }

    /// The units of a band whose numbers are in `numbers`.
    pub fn units<'a>(
        &'a self,
        band: &'a Numbered,
        numbers: &Range<u64>,
    ) -> impl Iterator<Item = Unit<'a>> + use<'a> {
        let (level, evens) = self.evens(band);
        let numbers = numbers.start.max(band.units.start)..numbers.end.min(band.units.end);
        let cost = level.unit_cost(evens);
        numbers.map(move |number| {
            let odds = &level.rows[1][(number - band.units.start) as usize];
            Unit { number, odds, cost: cost(odds) }
        })
    }
}

fn level(shape: Shape) -> Level {
    let is_odd = shape.size % 2 == 1;
    let rows = [0, 1].map(|parity| {
        let mut ranked: Vec<(Set, Set)> =
            shape.sets(parity).map(|set| (rank(shape, parity, set), set)).collect();
        ranked.sort_unstable();
        // No symmetry of an odd board swaps the halves, so the even one alone ranks them.
        let family = |members: &[(Set, Set)]| Family {
            rank: Some(members[0].0).filter(|_| parity == 0 || !is_odd),
            sets: members.iter().map(|&(_, set)| set).collect(),
        };
        ranked.chunk_by(|a, b| a.0 == b.0).map(family).collect::<Vec<_>>()
    });
    let columns = [0, 1].map(|parity| {
        // An odd board's mirror leaves the rows and the ranks alone, so half the columns will do.
        let is_mirrored = is_odd && parity == 0;
        let half = |rank, set| {
            let image = if is_mirrored { shape.reversed(parity, set) } else { set };
            (set <= image).then_some(Half { set, rank, doubled: set < image })
        };
        let families = rows[parity].iter();
        families
            .flat_map(|family| family.sets.iter().filter_map(|&set| half(family.rank, set)))
            .collect()
    });
    Level { shape, rows, columns, is_symmetric: true }
}

/// The least number that a half becomes when it is turned as a ring, reversed, or, if the colours
/// are tied, swapped for black's.
fn rank(shape: Shape, parity: usize, set: Set) -> Set {
    let (lines, swapped) =
        (side(shape.size, parity), shape.lines(shape.is_tied().into(), parity, set));
    let turned = |set: Set, by| {
        ((u32::from(set) << lines | u32::from(set)) >> by & ((1 << lines) - 1)) as Set
    };
    let images = [set, swapped].into_iter().flat_map(|set| [set, shape.reversed(parity, set)]);
    images.flat_map(|set| (0..lines).map(move |by| turned(set, by))).fold(set, Set::min)
}
