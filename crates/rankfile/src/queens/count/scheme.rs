//! The numbered units of a count, as docs/counting.md defines them.
//!
//! Saved work depends on every choice in this file: a change of one needs a new [`SCHEME`].

use super::band::{BAND, Unit};
use super::class::{Set, others, side};
use super::level::{Half, Level, Shape};
use std::ops::Range;

/// The name of the way in which a count is cut into units.
pub(crate) const SCHEME: &str = "colour-split/1";

#[derive(Clone, Debug)]
pub(super) struct Scheme {
    pub size: usize,
    levels: Vec<Level>,
    bands: Vec<Numbered>,
}

/// A band and the numbers of its units.
#[derive(Clone, Debug)]
pub(super) struct Numbered {
    level: usize,
    evens: Range<usize>,
    pub units: Range<u64>,
    /// The cost of a unit that takes part from each even half on.
    costs: Vec<u64>,
}

impl Scheme {
    pub fn new(size: usize) -> Self {
        // On an even board a flip swaps the colours, so white can be the one with more queens.
        let least = if size % 2 == 0 { size.div_ceil(4) } else { 0 };
        let levels: Vec<_> =
            (least..=size / 2).map(|odd_whites| level(Shape { size, odd_whites })).collect();
        let mut bands: Vec<Numbered> = Vec::new();
        for (index, level) in levels.iter().enumerate() {
            for (nth, evens) in level.rows[0].chunks(BAND).enumerate() {
                let first = bands.last().map_or(0, |band| band.units.end);
                let units = first..first + evens[evens.len() - 1].cut(&level.rows[1]).len() as u64;
                let costs = level.unit_costs(evens);
                bands.push(Numbered {
                    level: index,
                    evens: nth * BAND..nth * BAND + evens.len(),
                    units,
                    costs,
                });
            }
        }
        Self { size, levels, bands }
    }

    pub fn len(&self) -> u64 {
        self.bands.last().map_or(0, |band| band.units.end)
    }

    pub fn bands(&self) -> &[Numbered] {
        &self.bands
    }

    /// A band's level, and its even halves.
    pub fn halves(&self, band: &Numbered) -> (&Level, &[Half]) {
        let level = &self.levels[band.level];
        (level, &level.rows[0][band.evens.clone()])
    }

    /// The units of a band whose numbers are in `numbers`.
    pub fn units<'a>(
        &'a self,
        band: &'a Numbered,
        numbers: &Range<u64>,
    ) -> impl Iterator<Item = Unit> + use<'a> {
        let (level, evens) = self.halves(band);
        (numbers.start.max(band.units.start)..numbers.end.min(band.units.end)).map(move |number| {
            let odd = level.rows[1][(number - band.units.start) as usize];
            Unit {
                number,
                odd,
                cost: band.costs[evens.partition_point(|even| even.rank < odd.rank)],
            }
        })
    }
}

fn level(shape: Shape) -> Level {
    let size = shape.size;
    let reversed =
        |set: Set, parity| (u32::from(set.reverse_bits()) >> (16 - side(size, parity))) as Set;
    // What a flip turns a half into, where that is a half of the same kind.
    let twin = |set, parity| match size % 2 {
        1 => reversed(set, parity),
        _ if 4 * shape.odd_whites == size => others(set, size, parity),
        _ => set,
    };
    let rank = |set: Set, parity| Some(set.min(twin(set, parity)));
    let ranked = |parity| {
        // Odd lines count from the far edge, so that a half turn keeps the number of each half.
        let half = |number| {
            let set = if parity == 1 { reversed(number, 1) } else { number };
            Half { set, rank: rank(number, parity), weight: 1 }
        };
        let mut halves: Vec<Half> = shape.sets(parity).map(half).collect();
        halves.sort_by_key(|half| half.rank);
        halves
    };
    let one_of_twins = |parity| {
        shape.sets(parity).filter(move |&set| set <= twin(set, parity)).map(move |set| {
            let weight = if size % 2 == 1 && set == twin(set, parity) { 1 } else { 2 };
            Half { set, rank: None, weight }
        })
    };
    let evens = one_of_twins(0).map(|half| Half { rank: Some(half.set), ..half }).collect();
    if size % 2 == 0 {
        return Level { shape, rows: [evens, ranked(1)], columns: [ranked(0), ranked(1)] };
    }
    // The mirror leaves the rows and the rank of the columns alone, so half the columns will do.
    let mut mirrored: Vec<Half> = one_of_twins(1).collect();
    mirrored.sort_by_key(|half| half.weight);
    let odds = shape.sets(1).map(|number| Half::plain(reversed(number, 1))).collect();
    Level { shape, rows: [evens, odds], columns: [ranked(0), mirrored] }
}
