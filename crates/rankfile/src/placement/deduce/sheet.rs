//! The marks that a solver has made on a board.

use super::squares::{MAX_SIZE, SIDE, SquareSet};
use super::units::{Unit, UnitKind, UnitMap, Units};
use crate::Position;
use crate::bits::ones;

/// The areas that are covered with blocks: each unit, and then each two neighbouring lines. The
/// number is an area's mask of units, when its first unit is number 0.
pub(super) const AREAS: [(UnitKind, u32); 5] = [
    (UnitKind::Colour, 0b1),
    (UnitKind::Row, 0b1),
    (UnitKind::Column, 0b1),
    (UnitKind::Row, 0b11),
    (UnitKind::Column, 0b11),
];

/// A solver's marks: the pieces so far, and the squares that are still free.
#[derive(Clone)]
pub(super) struct Marks {
    queens: SquareSet,
    pub(super) free: SquareSet,
    /// The units of each kind that still need a piece.
    pub(super) open: [u32; 3],
    /// How many free squares each unit has, and how many pieces it needs.
    left: [[u16; SIDE]; 3],
    need: [[u8; SIDE]; 3],
    /// For each of the [`AREAS`], those that are worth covering with blocks again.
    pub(super) changed: [u32; AREAS.len()],
}

/// A board with a solver's marks on it.
#[derive(Clone)]
pub(crate) struct Sheet<'a> {
    pub(crate) grid: &'a UnitMap,
    pub(super) marks: Marks,
}

impl<'a> Sheet<'a> {
    pub(crate) fn new(grid: &'a UnitMap, free: SquareSet) -> Self {
        let all = u32::MAX >> (MAX_SIZE - grid.size());
        let mut left = [[0; SIDE]; 3];
        for square in free.iter() {
            for kind in UnitKind::ALL {
                left[kind as usize][grid.unit(kind, square).number] += 1;
            }
        }
        let (open, need) =
            ([if grid.coloured { all } else { 0 }, all, all], [[grid.per_line; SIDE]; 3]);
        let (queens, changed) = (SquareSet::default(), [all; AREAS.len()]);
        Self { grid, marks: Marks { queens, free, open, left, need, changed } }
    }

    pub(crate) fn queens(&self) -> SquareSet {
        self.marks.queens
    }

    pub(crate) fn free(&self) -> SquareSet {
        self.marks.free
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.open(UnitKind::Row).mask == 0
    }

    /// The units of a kind that still need a piece.
    pub(super) fn open(&self, kind: UnitKind) -> Units {
        Units { kind, mask: self.marks.open[kind as usize] }
    }

    pub(super) fn open_units(&self) -> impl Iterator<Item = Unit> {
        UnitKind::ALL.into_iter().flat_map(|kind| self.open(kind).iter())
    }

    /// How many free squares a unit has.
    pub(super) fn left(&self, unit: Unit) -> u16 {
        self.marks.left[unit.kind as usize][unit.number]
    }

    /// The pieces that a unit still needs.
    pub(crate) fn need(&self, unit: Unit) -> usize {
        self.marks.need[unit.kind as usize][unit.number].into()
    }

    pub(super) fn all_need(&self, units: Units) -> usize {
        units.iter().map(|unit| self.need(unit)).sum()
    }

    /// The first of the open units with the fewest free squares.
    pub(crate) fn tightest(&self) -> Option<Unit> {
        // One packed key makes the scan free of branches; it is the innermost loop of a what-if.
        let mut least = usize::MAX;
        for (kind, (&open, left)) in self.marks.open.iter().zip(&self.marks.left).enumerate() {
            for number in ones(open) {
                least = least.min(usize::from(left[number]) << 16 | kind << 8 | number);
            }
        }
        UnitKind::ALL.get(least >> 8 & 0xff).map(|&kind| Unit { kind, number: least & 0xff })
    }

    /// The free squares of a unit.
    pub(crate) fn options(&self, unit: Unit) -> SquareSet {
        self.marks.free & self.grid.members(unit)
    }

    /// The free squares of several units.
    pub(crate) fn all_options(&self, units: Units) -> SquareSet {
        units.iter().fold(SquareSet::default(), |all, unit| all | self.options(unit))
    }

    /// The squares that a piece on `square` takes or rules out: those in its reach, and the rest
    /// of each unit that it fills.
    #[inline]
    pub(super) fn covered(&self, square: Position) -> SquareSet {
        let units = UnitKind::ALL.into_iter().map(|kind| self.grid.unit(kind, square));
        // With one piece to a line, the reach has the row and the column already.
        let units = units.take(if self.grid.has_stars() { 3 } else { 1 });
        let filled = units.filter(|&unit| self.need(unit) == 1 && self.grid.coloured);
        filled.fold(self.grid.reach(square), |all, unit| all | self.grid.members(unit))
    }

    pub(crate) fn rule_out(&mut self, squares: SquareSet) {
        let (marks, mut changed) = (&mut self.marks, [0; 3]);
        for square in (squares & marks.free).iter() {
            for kind in UnitKind::ALL {
                let number = self.grid.unit(kind, square).number;
                marks.left[kind as usize][number] -= 1;
                changed[kind as usize] |= 1 << number;
            }
        }
        marks.free = marks.free - squares;
        // An area of two lines goes by its first, so it has also changed if the next line has.
        for (areas, (kind, shape)) in marks.changed.iter_mut().zip(AREAS) {
            *areas |= changed[kind as usize] | changed[kind as usize] >> (shape >> 1);
        }
    }

    /// Puts a piece on a free square.
    pub(crate) fn place(&mut self, square: Position) {
        debug_assert!(self.marks.free.contains(square));
        self.rule_out(self.covered(square));
        self.marks.queens.insert(square);
        for kind in UnitKind::ALL.into_iter().skip(usize::from(!self.grid.coloured)) {
            let number = self.grid.unit(kind, square).number;
            let need = &mut self.marks.need[kind as usize][number];
            *need -= 1;
            self.marks.open[kind as usize] &= !(u32::from(*need == 0) << number);
        }
    }
}
