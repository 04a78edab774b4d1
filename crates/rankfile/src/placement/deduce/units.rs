//! The units of a board: its rows, its columns and its colours.

use super::squares::{SIDE, SquareSet, index};
use crate::Position;
use crate::bits::ones;
use crate::placement::{Family, Rules};

/// The three ways to divide a board into parts that hold equally many pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum UnitKind {
    Colour,
    Row,
    Column,
}

impl UnitKind {
    pub(super) const ALL: [Self; 3] = [Self::Colour, Self::Row, Self::Column];
}

/// One colour, row or column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Unit {
    pub(crate) kind: UnitKind,
    pub(crate) number: usize,
}

/// Some colours, some rows or some columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Units {
    pub(crate) kind: UnitKind,
    pub(crate) mask: u32,
}

impl Units {
    pub(crate) fn len(self) -> usize {
        self.mask.count_ones() as usize
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Unit> {
        ones(self.mask).map(move |number| Unit { kind: self.kind, number })
    }
}

impl From<Unit> for Units {
    fn from(unit: Unit) -> Self {
        Self { kind: unit.kind, mask: 1 << unit.number }
    }
}

/// A board's units, and the squares that a piece rules out.
#[derive(Clone)]
pub(crate) struct UnitMap {
    size: u32,
    pub(super) per_line: u8,
    /// Whether the board has colours, which N queens does not.
    pub(super) coloured: bool,
    colours: Vec<u8>,
    members: Box<[[SquareSet; SIDE]; 3]>,
    /// What a piece covers whatever the colours and the other pieces are.
    reach: Vec<SquareSet>,
}

impl UnitMap {
    /// The board of these rules, which is square. Where they give no regions yet, the
    /// caller [paints](Self::paint) them.
    pub(crate) fn new(rules: &Rules) -> Self {
        let (size, board) = (rules.rows, SquareSet::board(rules.rows));
        let mut members = Box::new([[SquareSet::default(); SIDE]; 3]);
        let mut reach = vec![SquareSet::default(); size as usize * SIDE];
        let is_filled_by_one =
            |&&family: &&Family| family != Family::Regions && rules.per_line == 1;
        for &family in rules.families.iter().filter(is_filled_by_one) {
            let mut lines = vec![SquareSet::default(); rules.lines_in(family)];
            board.iter().for_each(|square| lines[rules.line(family, square)].insert(square));
            for square in board.iter() {
                reach[index(square)] = reach[index(square)] | lines[rules.line(family, square)];
            }
        }
        for square in board.iter() {
            members[UnitKind::Row as usize][square.row as usize].insert(square);
            members[UnitKind::Column as usize][square.col as usize].insert(square);
            rules
                .leaps_from(square)
                .chain([square])
                .for_each(|other| reach[index(square)].insert(other));
        }
        let coloured = rules.families.contains(&Family::Regions);
        let per_line = rules.per_line as u8;
        let mut grid =
            Self { size, per_line, coloured, colours: vec![0; reach.len()], members, reach };
        board.iter().zip(&*rules.regions).for_each(|(at, &region)| grid.paint(at, region.into()));
        grid
    }

    pub(crate) fn size(&self) -> u32 {
        self.size
    }

    /// Whether a line takes more than one piece.
    pub(crate) fn has_stars(&self) -> bool {
        self.per_line > 1
    }

    pub(crate) fn paint(&mut self, square: Position, colour: usize) {
        let regions = &mut self.members[UnitKind::Colour as usize];
        regions[usize::from(self.colours[index(square)])].remove(square);
        regions[colour].insert(square);
        self.colours[index(square)] = colour as u8;
    }

    /// The unit of this kind that holds a square.
    pub(crate) fn unit(&self, kind: UnitKind, square: Position) -> Unit {
        let number = match kind {
            UnitKind::Colour => self.colours[index(square)].into(),
            UnitKind::Row => square.row as usize,
            UnitKind::Column => square.col as usize,
        };
        Unit { kind, number }
    }

    pub(crate) fn members(&self, unit: Unit) -> SquareSet {
        self.members[unit.kind as usize][unit.number]
    }

    #[inline]
    pub(super) fn reach(&self, square: Position) -> SquareSet {
        self.reach[index(square)]
    }
}
