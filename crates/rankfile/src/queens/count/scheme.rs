//! The numbered units of a count, as docs/counting.md defines them.
//!
//! Saved work depends on their order and their values: a change of either needs a new [`SCHEME`].

use super::class::{Half, side};
use super::level::{ColumnHalf, Family, Level, Shape};
use super::series::Unit;
use std::ops::Range;

/// The name of the way in which a count is cut into units.
pub(crate) const SCHEME: &str = "colour-split/1";

#[derive(Clone, Debug)]
pub(super) struct Scheme {
    pub size: usize,
    levels: Vec<Level>,
    pub series: Vec<NumberedSeries>,
}

/// The units that share a family of even rows.
#[derive(Clone, Debug)]
pub(super) struct NumberedSeries {
    level: usize,
    evens: usize,
    pub units: Range<u64>,
}

impl Scheme {
    pub fn new(size: usize) -> Self {
        // On an even board a flip swaps the colours, so white can be the one with more queens.
        let least = if size.is_multiple_of(2) { size.div_ceil(4) } else { 0 };
        let shapes = (least..=size / 2).map(|odd_whites| Shape { size, odd_whites });
        let mut scheme = Self { size, levels: shapes.map(level).collect(), series: Vec::new() };
        for (level, Level { rows: [evens, odds], .. }) in scheme.levels.iter().enumerate() {
            for (evens, family) in evens.iter().enumerate() {
                let (first, units) =
                    (scheme.len(), odds.partition_point(|odd| odd.rank <= family.rank));
                scheme.series.push(NumberedSeries {
                    level,
                    evens,
                    units: first..first + units as u64,
                });
            }
        }
        scheme
    }

    pub fn len(&self) -> u64 {
        self.series.last().map_or(0, |series| series.units.end)
    }

    /// The level of a series, and its family of even rows.
    pub fn evens(&self, series: &NumberedSeries) -> (&Level, &Family) {
        let level = &self.levels[series.level];
        (level, &level.rows[0][series.evens])
    }

    /// The units of a series whose numbers are in `numbers`.
    pub fn units<'a>(
        &'a self,
        series: &'a NumberedSeries,
        numbers: &Range<u64>,
    ) -> impl Iterator<Item = Unit<'a>> + use<'a> {
        let (level, evens) = self.evens(series);
        let numbers = numbers.start.max(series.units.start)..numbers.end.min(series.units.end);
        let cost = level.unit_cost(evens, 1.0);
        numbers.map(move |number| {
            let odds = &level.rows[1][(number - series.units.start) as usize];
            Unit { number, odds, cost: cost(odds) }
        })
    }
}

fn level(shape: Shape) -> Level {
    let is_odd = shape.size % 2 == 1;
    let rows = [0, 1].map(|parity| {
        let mut ranked: Vec<(Half, Half)> =
            shape.sets(parity).map(|set| (rank(shape, parity, set), set)).collect();
        ranked.sort_unstable();
        // No symmetry of an odd board swaps the halves, so the even one alone ranks them.
        let family = |members: &[(Half, Half)]| Family {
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
            (set <= image).then_some(ColumnHalf { set, rank, doubled: set < image })
        };
        let families = rows[parity].iter();
        families
            .flat_map(|family| family.sets.iter().filter_map(|&set| half(family.rank, set)))
            .collect()
    });
    Level::new(shape, rows, columns, true)
}

/// The least number that a half becomes when it is turned as a ring, reversed, or, if the colours
/// are tied, swapped for black's.
fn rank(shape: Shape, parity: usize, set: Half) -> Half {
    let (lines, swapped) =
        (side(shape.size, parity), shape.lines(shape.is_tied().into(), parity, set));
    let turned = |set: Half, by| {
        ((u32::from(set) << lines | u32::from(set)) >> by & ((1 << lines) - 1)) as Half
    };
    let images = [set, swapped].into_iter().flat_map(|set| [set, shape.reversed(parity, set)]);
    images.flat_map(|set| (0..lines).map(move |by| turned(set, by))).fold(set, Half::min)
}
