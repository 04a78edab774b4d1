//! The sets of columns that each colour is counted on, and the cells that make up each term.
//!
//! An even board *folds* its columns. A colour that leaves column 0 empty can be flipped within the
//! other columns, and so can one that leaves the last empty. The first flip pairs up even halves
//! and the second odd ones, and a colour keeps only the lesser half of each pair.
//!
//! To find the count for a dropped half, flip. That may make the other half a dropped one, which
//! calls for the other flip. The two flips together slide the queens by two columns, always the
//! same way, so this ends before the edge of the board, at two kept halves with the same count.

use super::class::Half;
use super::level::{ColumnHalf, Rank, Shape};
use super::memory::{Lease, Memory};
use super::sections::Section;
use super::simd::Places;
use super::table::Table;
use super::terms::Terms;
use crate::search::{Limited, Meter};
use rustc_hash::FxHashMap;

/// A section's sets of columns. Each pair of lists is for the major colour and the minor one.
pub(super) struct Columns {
    pub streamed: [Vec<Half>; 2],
    pub blocks: Vec<Block>,
    _lease: Lease,
}

/// The sliced sets of columns that one table has, and the terms that they are in.
pub(super) struct Block {
    pub sliced: [Vec<Half>; 2],
    pub terms: Terms,
}

impl Columns {
    /// The columns for even rows of this rank.
    pub fn new(
        shape: Shape,
        rank: Rank,
        section: &Section,
        memory: &Memory,
        meter: &Meter,
    ) -> Limited<Self> {
        let folded = |parity, halves: &[ColumnHalf]| {
            shape.colours().map(|colour| Folded::new(shape, colour, parity, halves, section.folds))
        };
        let (streamed, mut lease) = (folded(1, section.streamed), memory.lease());
        let block = |&halves: &&[ColumnHalf]| {
            let sliced = folded(0, halves);
            meter.check()?;
            let halves = [halves, section.streamed];
            let terms = if section.folds {
                folded_terms(halves, [&sliced, &streamed], rank, &mut lease)?
            } else {
                alike_terms(halves, rank, &mut lease)?
            };
            Ok(Block { sliced: sliced.map(|folded| folded.kept), terms })
        };
        let blocks = section.blocks.iter().map(block).collect::<Limited<_>>()?;
        Ok(Self { streamed: streamed.map(|folded| folded.kept), blocks, _lease: lease })
    }
}

/// How often a term counts. One whose columns rank below its rows stands for its transpose too.
fn times(sliced: &ColumnHalf, streamed: &ColumnHalf, rank: Rank) -> u8 {
    (1 + u8::from(sliced.rank.max(streamed.rank) < rank)) * (1 + u8::from(sliced.doubled))
}

fn alike_terms(
    [sliced, streamed]: [&[ColumnHalf]; 2],
    rank: Rank,
    lease: &mut Lease,
) -> Limited<Terms> {
    let width = Table::width(sliced.len());
    let mut cells = lease.list(streamed.len() * width)?;
    for b in streamed {
        cells.extend(sliced.iter().map(|a| times(a, b, rank)));
        cells.resize(cells.len().next_multiple_of(width), 0);
    }
    Ok(Terms::Alike(cells))
}

/// Only even boards fold, and only odd ones have doubled halves, so a term counts once or twice.
fn folded_terms(
    halves: [&[ColumnHalf]; 2],
    [sliced, streamed]: [&[Folded; 2]; 2],
    rank: Rank,
    lease: &mut Lease,
) -> Limited<Terms> {
    let below = halves.map(|halves| halves.iter().filter(|half| half.rank < rank).count());
    let (all, twice) = (halves[0].len() * halves[1].len(), below[0] * below[1]);
    let mut terms = [lease.list(all - twice)?, lease.list(twice)?];
    for (row, b) in halves[1].iter().enumerate() {
        for (cell, a) in halves[0].iter().enumerate() {
            let cells = [0, 1].map(|role| kept_cell(&sliced[role], &streamed[role], cell, row));
            terms[usize::from(times(a, b, rank) - 1)].push(cells);
        }
    }
    Ok(Terms::Folded(terms.map(Places::new)))
}

/// One colour's view of a list of halves.
struct Folded {
    kept: Vec<Half>,
    fates: Vec<Fate>,
    /// Where in the list each half goes when the other parity's flip reverses it.
    reversed: Vec<usize>,
}

#[derive(Clone, Copy)]
enum Fate {
    /// Its place among the kept halves.
    Kept(usize),
    /// The place in the list of the half that it flips to.
    Dropped(usize),
}

impl Folded {
    fn new(shape: Shape, colour: usize, parity: usize, halves: &[ColumnHalf], folds: bool) -> Self {
        let sets: Vec<Half> =
            halves.iter().map(|half| shape.lines(colour, parity, half.set)).collect();
        let places: FxHashMap<Half, usize> = sets.iter().copied().zip(0..).collect();
        // Only a folded section follows these places, and it holds whole families.
        let place = |set| places.get(&set).copied().unwrap_or_default();
        let mut folded = Self { kept: Vec::new(), fates: Vec::new(), reversed: Vec::new() };
        for set in sets {
            let reversed = shape.reversed(parity, set);
            let flipped = match parity {
                0 if folds && set & 1 == 0 => reversed << 1,
                1 if folds && reversed & 1 == 0 => reversed >> 1,
                _ => set,
            };
            folded.reversed.push(place(reversed));
            if flipped < set {
                folded.fates.push(Fate::Dropped(place(flipped)));
            } else {
                folded.fates.push(Fate::Kept(folded.kept.len()));
                folded.kept.push(set);
            }
        }
        folded
    }
}

/// The cell of a colour's table that holds the count for these two halves.
fn kept_cell(sliced: &Folded, streamed: &Folded, mut a: usize, mut b: usize) -> u32 {
    loop {
        (a, b) = match (sliced.fates[a], streamed.fates[b]) {
            (Fate::Kept(cell), Fate::Kept(row)) => {
                return (row * Table::width(sliced.kept.len()) + cell) as u32;
            }
            (Fate::Dropped(flipped), _) => (flipped, streamed.reversed[b]),
            (_, Fate::Dropped(flipped)) => (sliced.reversed[a], flipped),
        };
    }
}
