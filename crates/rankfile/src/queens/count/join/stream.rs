//! The class that is read one placement at a time, as a tree.

use super::branch::{Branch, Draft};
use super::limits::MAX_ENDING;
use crate::queens::count::class::{Class, Half, TAIL};
use crate::queens::count::memory::{Lease, Memory};
use crate::queens::count::placements::Placements;
use crate::search::{Limited, Meter};

/// Every placement of a class, in branches that share the queens of the most central rows.
///
/// ```text
///         most central rows -----------> outermost rows
///         | prefix  |               ending              |     each number is a queen's column
/// branch  [ 4  7  1 ] head [ 9  0  3 ] tail [ 5  8 ] → a set of columns
///                                      tail [ 8  2 ] → another
///                     head [ 9  2  6 ] tail [ 0  5 ] → ...
/// branch  [ 4  7  3 ] head ...
/// ```
pub(in super::super) struct Stream {
    pub(super) class: Class,
    /// How many sets of columns it has.
    pub sets: usize,
    /// The rows of an ending. The others are those of the prefix.
    pub(super) ending: usize,
    /// In ascending order of their prefixes, so that neighbours begin alike.
    pub(super) branches: Vec<Branch>,
    _lease: Lease,
}

impl Stream {
    /// The placements on these sets of columns, with endings of at most this many rows.
    pub fn new(
        class: Class,
        sets: &[Half],
        ending: usize,
        memory: &Memory,
        meter: &Meter,
    ) -> Limited<Self> {
        let ending = ending.clamp(TAIL + 1, class.rows.len().min(MAX_ENDING));
        let (mut branches, mut lease) = (Vec::new(), memory.lease());
        let mut draft = Draft::new(&class, ending, sets.len(), memory)?;
        let mut finish = |draft: &mut Draft| {
            lease.reserve(&mut branches, 1)?;
            draft.finish(&mut lease).map(|branch| branches.push(branch))
        };
        Placements::new(&class, sets, memory, meter)?.visit(|head, tails| {
            if draft.prefix().is_some_and(|prefix| (prefix ^ head.columns) >> (4 * ending) != 0) {
                finish(&mut draft)?;
            }
            draft.push(head, tails)
        })?;
        if draft.prefix().is_some() {
            finish(&mut draft)?;
        }
        Ok(Self { class, sets: sets.len(), ending, branches, _lease: lease })
    }
}
