//! The lists of placements that the units of a series need, on the columns of one section.
//!
//! Both colours are sliced on the even columns and streamed on the odd ones. So white is sliced on
//! the even rows, and black on the odd ones. The lists on even rows serve the whole series, and
//! those on odd rows one unit.

use super::class::{Class, Half};
use super::columns::Columns;
use super::cost::Model;
use super::join::{Join, Masks, Stream};
use super::rows::{RowPlan, Rows};
use super::sections::Section;
use super::series::{Context, Series};
use crate::search::Limited;
use rayon::prelude::*;
use std::collections::{BTreeMap, BTreeSet};

/// The roles of the two colours, as indexes into what they have one each of.
pub(super) const MAJOR: usize = 0;
pub(super) const MINOR: usize = 1;

/// For each role, the lists that have been built, by their half of the rows.
pub(super) struct Lists<'a> {
    pub series: &'a Series<'a>,
    pub columns: Columns,
    /// With a list for each block of the columns.
    masks: [BTreeMap<Half, Vec<Masks>>; 2],
    streams: [BTreeMap<Half, Stream>; 2],
}

/// The half of the rows that a colour is sliced on, and the one that it is streamed on.
pub(super) fn halves(colour: usize, Rows { even, odd }: Rows) -> [Half; 2] {
    if colour == 0 { [even, odd] } else { [odd, even] }
}

/// Makes the `needed` lists that are not yet `built`.
fn fill<T: Send>(
    built: &mut BTreeMap<Half, T>,
    mut needed: BTreeSet<Half>,
    make: impl Fn(Half) -> Limited<T> + Sync,
) -> Limited {
    needed.retain(|rows| !built.contains_key(rows));
    let made = needed.into_par_iter().map(|rows| Ok((rows, make(rows)?)));
    made.collect::<Limited<Vec<_>>>().map(|made| built.extend(made))
}

impl<'a> Lists<'a> {
    /// A section's columns, with no lists on them yet.
    pub fn new(series: &'a Series, section: &Section) -> Limited<Self> {
        let Context { memory, meter, .. } = series.context;
        let columns = Columns::new(series.level.shape, series.evens.rank, section, memory, meter)?;
        Ok(Self { series, columns, masks: Default::default(), streams: Default::default() })
    }

    pub fn colour(&self, role: usize) -> usize {
        self.series.level.shape.colours()[role]
    }

    /// The halves that a colour needs masks on, and those that it needs streams on.
    pub fn needed(&self, role: usize, plans: &[RowPlan]) -> [BTreeSet<Half>; 2] {
        let mut needed = [BTreeSet::new(), BTreeSet::new()];
        for group in plans.iter().flat_map(|plan| &plan.chains).flatten() {
            for &(minor, _) in &group.minors {
                let [sliced, streamed] = halves(self.colour(role), [group.major, minor][role]);
                needed[0].insert(sliced);
                needed[1].insert(streamed);
            }
        }
        needed
    }

    /// Drops the lists on the odd rows of earlier units, and builds all that these plans lack.
    pub fn build(&mut self, plans: &[RowPlan]) -> Limited {
        let white = if self.colour(MAJOR) == 0 { MAJOR } else { MINOR };
        self.streams[white].clear();
        self.masks[1 - white].clear();
        [MAJOR, MINOR].into_iter().try_for_each(|role| {
            let [sliced, streamed] = self.needed(role, plans);
            self.build_masks(role, sliced)?;
            self.build_streams(role, streamed)
        })
    }

    pub fn build_masks(&mut self, role: usize, rows: BTreeSet<Half>) -> Limited {
        let Context { memory, meter, .. } = self.series.context;
        fill(&mut self.masks[role], rows, |rows| {
            let (class, blocks) = (class(self.series, role, 0, rows), &self.columns.blocks);
            blocks
                .iter()
                .map(|block| Masks::new(&class, &block.sliced[role], memory, meter))
                .collect()
        })
    }

    pub fn build_streams(&mut self, role: usize, rows: BTreeSet<Half>) -> Limited {
        let Context { board, kernel, memory, meter, .. } = self.series.context;
        let (shape, Columns { blocks, streamed, .. }) = (self.series.level.shape, &self.columns);
        let sliced: usize = blocks.iter().map(|block| block.sliced[role].len()).sum();
        let sets = [sliced, streamed[role].len()].map(|sets| sets as f64);
        let model = Model { shape, colour: self.colour(role), sets, open: board.open_share() };
        let (ending, _) = model.best_ending(*kernel);
        fill(&mut self.streams[role], rows, |rows| {
            let class = class(self.series, role, 1, rows);
            Stream::new(class, &self.columns.streamed[role], ending, memory, meter)
        })
    }

    /// The two classes of a colour on these rows, for one block of the columns.
    pub fn join(&self, role: usize, rows: Rows, block: usize) -> Join<'_> {
        let (Context { kernel, memory, meter, .. }, [sliced, streamed]) =
            (self.series.context, halves(self.colour(role), rows));
        let (sliced, stream) = (&self.masks[role][&sliced][block], &self.streams[role][&streamed]);
        Join { sliced, stream, kernel: *kernel, memory, meter }
    }
}

/// A colour's class on the columns of one parity, when white has `white_rows` of its rows.
fn class(series: &Series, role: usize, parity: usize, white_rows: Half) -> Class {
    let (shape, colour) = (series.level.shape, series.level.shape.colours()[role]);
    let rows = shape.lines(colour, parity ^ colour, white_rows);
    Class::new(&series.context.board, rows, parity ^ colour, parity)
}
