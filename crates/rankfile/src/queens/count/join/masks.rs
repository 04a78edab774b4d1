//! The class that is narrowed and sliced, held as a plain mask of diagonals for each placement.

use super::limits::LANE;
use crate::queens::count::class::{Class, Diagonals, Half};
use crate::queens::count::memory::{Buffer, Memory};
use crate::queens::count::placements::Placements;
use crate::search::{Limited, Meter};
use std::ops::Range;

/// A list of placements for each set of columns, one after the other.
///
/// ```text
///              set 0     set 1         set 3
/// diagonals  [ a  b  c | d  e  f  g || h  i | spare ... ]
/// ends                 3            7 7     9
/// ```
///
/// The spare values mean nothing. They let a whole lane be read from any placement on.
#[derive(Default)]
pub(in super::super) struct Masks {
    pub diagonals: Buffer<Diagonals>,
    pub ends: Buffer<usize>,
}

impl Masks {
    /// Every placement of a class on these sets of columns.
    pub fn new(class: &Class, sets: &[Half], memory: &Memory, meter: &Meter) -> Limited<Self> {
        let placements = Placements::new(class, sets, memory, meter)?;
        // A first walk measures the lists, so that they take no more memory than they need.
        let mut ends = Buffer::new(sets.len(), memory)?;
        let next = &mut ends[..];
        placements.visit(|_, tails| {
            tails.iter().for_each(|tail| next[usize::from(tail.set)] += 1);
            Ok(())
        })?;
        let len = next.iter_mut().fold(0, |sum, length| sum + std::mem::replace(length, sum));
        let mut diagonals = Buffer::new(len + LANE, memory)?;
        let masks = &mut diagonals[..];
        placements.visit(|_, tails| {
            for tail in tails {
                let next = &mut next[usize::from(tail.set)];
                masks[*next] = tail.diagonals;
                *next += 1;
            }
            Ok(())
        })?;
        Ok(Self { diagonals, ends })
    }

    /// Where the list of each set is.
    #[inline(always)]
    pub fn lists(&self) -> impl Iterator<Item = Range<usize>> {
        self.ends.iter().scan(0, |start, &end| Some(std::mem::replace(start, end)..end))
    }

    pub fn len(&self) -> usize {
        self.ends.last().map_or(0, |&end| end)
    }
}
